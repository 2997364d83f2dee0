import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
import{h as a}from"./chunk-OKET34MR.js";import"./chunk-3N3DLOXM.js";import"./chunk-FRDACDR5.js";import"./chunk-4RRTDX6G.js";import"./chunk-XYBG64VH.js";export{a as Config};
