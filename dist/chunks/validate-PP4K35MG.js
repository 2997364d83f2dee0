import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
import{a,b,c}from"./chunk-KMDTSBSU.js";import"./chunk-GAJ56RX7.js";import"./chunk-AM7IHBR7.js";import"./chunk-M4RUX7FU.js";import"./chunk-XYBG64VH.js";export{b as fits,c as parseValid,a as validate};
