import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
import{c as r}from"./chunk-R5DUNLNK.js";async function c(t,o){let e=[],n=t.entries(),s=async()=>{for(let[a,i]of n)e[a]=await o(i)};return await Promise.all(Array.from({length:r},s)),e}export{c as a};
