import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
var t="Choose a part with `--only GLOB`, or all of it with `--all`.",e="breaking-change-approved",o="countersign";export{t as a,e as b,o as c};
