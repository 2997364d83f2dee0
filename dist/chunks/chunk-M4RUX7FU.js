import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
var s=class extends Error{},n=e=>e instanceof Error?e.message:String(e),t="The draft cannot be used:";export{s as a,n as b,t as c};
