import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
var s=e=>e.replace(/\s+/g," ").trim();function f(e,d){let i=s(d),r=e.split(`
`).map(n=>n.trim()?`${s(n)} `:""),t=i.length<12?-1:r.join("").indexOf(i);if(!(t<0))return r.findIndex(({length:n})=>(t-=n,t<0))+1}export{f as a};
