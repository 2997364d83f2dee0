import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
var r=n=>`<!-- ${n} -->`;function e(n=""){let t=/^<!-- (.*) -->$/s.exec(n.trimEnd())?.[1];return t?.includes("-->")?void 0:t}var o=n=>e(n.split(`
`,1)[0]);function i(n){let t=n.trimEnd();return e(t.slice(t.lastIndexOf(`
`)+1))}var s=n=>JSON.stringify(n).replace(/[<>|@#`\u007f-\u009f\u2028\u2029]|(?<=-)-/g,t=>`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`);function u(n=""){try{return JSON.parse(n)}catch{return}}export{r as a,o as b,i as c,s as d,u as e};
