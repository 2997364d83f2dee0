import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
var c=r=>String(r).replace(/\B(?=(\d{3})+$)/g,","),g=(r,e,t=`${e}s`)=>`${c(r)} ${r===1?e:t}`;export{c as a,g as b};
