import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
import{c as a}from"./chunk-IZFG7OYY.js";import"./chunk-XYBG64VH.js";export default a();
