import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
import{hash as i}from"node:crypto";var r=n=>i("sha256",n),o=n=>r(JSON.stringify(n));function c(n,s){let t=r(`${n}
${s}`);return"abcdef".charAt(Number.parseInt(t.slice(0,2),16)%6)+t.slice(2,11)}export{r as a,o as b,c};
