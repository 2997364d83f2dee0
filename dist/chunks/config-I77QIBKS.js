import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
import{i as a}from"./chunk-LEJMJ554.js";import"./chunk-UJMUGMTV.js";import"./chunk-FRDACDR5.js";import"./chunk-4RRTDX6G.js";import"./chunk-XYBG64VH.js";export{a as Config};
