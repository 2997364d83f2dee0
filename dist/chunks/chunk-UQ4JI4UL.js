import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
var m=/^(\s*(\[[^\]]*\]:?|\((wip|draft|dnm|do not merge)\):?|(wip|draft|dnm|do not merge|revert|backport)(:|\s-)|(wip|dnm|revert|backport)(?=\s)))+/i,k=/(?:[\w.-]+\/[\w.-]+)?#\d+|\bgh-\d+/.source,P=/(?:\b[a-z][a-z+.-]{0,20}:\/\/|\bwww\.)[^\s<>()[\]"']*[^\s<>()[\]"'.,;:!?]/.source,a=new RegExp(`(?<![\\w.-])(?:(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\\s+)?(?:${k}|${P})|(?<![\\w/])@[a-z0-9][\\w/-]*`,"gi"),x=/^[ \t]*(?:[-*+]|\d+[.)]) \[[ x]\] .*\S/gim,g=/<!--[\s\S]*?-->/g,d=/^(`{3,}|~{3,}).*\n[\s\S]*?\n\1/gm,h=/`[^`\n]+`/g,S=/\]\([^)]*\)?|^ {0,3}\[[^\]\n]+\]:.*|<[a-z!/][^>]*>?|&#?\w+;|\[(?:skip|no) \w+\]|\[\w+ skip\]/gim,$=new RegExp("[^\\P{Cc}\\t\\n]|\\p{Default_Ignorable_Code_Point}","gu"),o=(t,e)=>t.match(e)??[],w=t=>t.replace(/\r\n?/g,`
`),f=t=>t.replace(g,"").replace(d,"").replace(h,""),v=(t,e)=>t.title===e.title&&t.body===e.body;function C(t,e){let[s,i]=[t,e].map(({title:n,body:l})=>w(`${n}

${l}`)),r=[...o(s,g),...o(s,d),...o(s,h)].reduce((n,l)=>n.replaceAll(l," "),i),p=o(f(s),a).flatMap(n=>[n,n.replace(/^\S+\s+/,"")]);return[...o(r,a).filter(n=>!p.some(l=>l.toLowerCase()===n.toLowerCase())),...[S,x,$].flatMap(n=>o(r,n)).filter(n=>!s.includes(n))]}function z(t,e){let s=w(t.body).trim(),[i,c]=[e.title.trim(),w(e.body).trim()];if(!i.replace(m,"")||/[\r\n]/.test(i)||!c||c.length>s.length+4e3)return;let r={title:j(t.title,i),body:c===s?t.body:y(s,c)};return v(t,r)||r.title.length>256||C(t,r).length>0?void 0:r}function j(t,e){let i=`${m.exec(t)?.[0].trim()??""} ${e.replace(m,"").trim()}`.trim(),c=o(t,a).filter(r=>!o(i,a).includes(r));return c.length>0?`${i} (${c.join(", ")})`:i}function y(t,e){let s=u=>T=>!u.includes(T),i=t.replace(g,""),c=/^>.*(\n>.*)*/.exec(i.trim())?.[0]??"",r=o(i.replace(d,""),x).filter(s(e)).join(`
`),p=[...o(i,d),...o(i,/!\[[^\]]*\]\([^)]*\)|<img [^>]*>/g)],n=[...[c].filter(s(e)),e,...p.filter(s(e)),r].filter(Boolean).join(`

`),l=new Set(o(f(n),a)),b=[...new Set(o(f(t),a))].filter(u=>!l.has(u));return[n,b.join(`
`),...o(t,g).filter(s(n))].filter(Boolean).join(`

`)}export{v as a,C as b,z as c};
