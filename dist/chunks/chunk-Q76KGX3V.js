import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
var i={analyze:30,critic:15,propose:30},e=({repositoryUrl:t},r)=>`${t}/actions/runs/${r}`,s=(t,r)=>({rules:t.ownFilesUrl,files:`${t.repositoryUrl}/blob/${r}`,run:e(t,t.run)});export{i as a,e as b,s as c};
