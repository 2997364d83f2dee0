import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
import{d as r}from"./chunk-JOP3NMB7.js";import{d as o}from"./chunk-XG3OJXFK.js";function m({head:n,base:i},s){return o(e=>{let{previous:t}=s.find(d=>d.file===e)??{previous:e},c=t===void 0?void 0:i?.get(t);return r(c?.content,n.get(e)?.content)})}export{m as a};
