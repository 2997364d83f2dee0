import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
var t="Choose a part with `--only GLOB`, or all of it with `--all`.",o="breaking-change-approved",e="github-actions[bot]",a="countersign";export{t as a,o as b,e as c,a as d};
