import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
import{c as g,d as r,e as d,f as l,g as u,i as k,j as L}from"./chunk-IVUDVHOT.js";import{e as f}from"./chunk-N4DHCIBV.js";import{a as c}from"./chunk-NYT4ECXN.js";import{d as m}from"./chunk-SWC5VBN2.js";import{H as a,a as s,c as p}from"./chunk-QP727UVX.js";var A=34e4;function C(t,h={}){let{links:n={},maxLength:y=Number.POSITIVE_INFINITY,sections:I=[]}=h,{gate:o}=t,S=[o,o?.deep].some(i=>i?.result==="FAILED")?"changes-requested":t.outcome,x=o?d(r(o)):[],e=s(u(S),k(t),...x,L(t));if(t.outcome==="invalidated")return`${e}
`;let b={items:t.findings.filter(c).sort(m).map(i=>`---

${f(i,t,n)}`),blocks:!0},O=o?l(r(o),""):[],M=[b,...I,...O,...g(t,n)];return`${s(e,p(M,y-e.length-3,a(n)))}
`}export{A as a,C as b};
