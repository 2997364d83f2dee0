import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
import{styleText as s}from"node:util";var i=e=>e.replace(/[^\P{Cc}\t]|[\u202a-\u202e\u2066-\u2069\u2028\u2029]/gu," ").replace(/^(\s*:):/,"$1 :").replaceAll("##[","## ["),c=({colour:e})=>(n,t)=>e?s(n,t,{validateStream:!1}):t;function u(e,n,t,r){let l=t.length>r?[`and ${t.length-r} more; --format json lists them all`]:[],a=[...t.slice(0,r),...l].map(o=>`  ${i(o)}`.trimEnd());return t.length>0?[[e("bold",i(n)),...a].join(`
`)]:[]}export{i as a,c as b,u as c};
