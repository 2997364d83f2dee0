import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
import{d as k,e as S}from"./chunk-YC56SRIL.js";import"./chunk-AJJ4KZOU.js";import{a as v,b}from"./chunk-HGTPZ6Z4.js";import{b as m}from"./chunk-TQNYKB56.js";import"./chunk-SWC5VBN2.js";import{a as f,b as y}from"./chunk-7XFKUEHA.js";import{a as $,b as x}from"./chunk-UCPHFDMN.js";import{a as w}from"./chunk-GR37LXLR.js";import{a as j}from"./chunk-USYF6CXQ.js";import"./chunk-C5RR22C7.js";import"./chunk-Y6J2QLS4.js";import"./chunk-OSRFMOQN.js";import{f as d}from"./chunk-6DDJKUXE.js";import"./chunk-DHFOMGVE.js";import{c as l}from"./chunk-RP6OUUPU.js";import"./chunk-WP5UN5UI.js";import"./chunk-VEQ2YPYQ.js";import{a as p,b as h}from"./chunk-M4RUX7FU.js";import"./chunk-XYBG64VH.js";import{mkdirSync as H,writeFileSync as M}from"node:fs";import{dirname as K,join as W}from"node:path";var N=[["pnpm-lock.yaml","corepack pnpm install --frozen-lockfile"],["yarn.lock","corepack yarn install --frozen-lockfile"],["package-lock.json","npm ci"]];function C(e,t){let n=s=>t.some(r=>s.test(r));return[_(e),n(/(^|\/)(test_[^/]*|[^/]*_test)\.py$/)&&A(e),n(/(^|\/)go\.mod$/)&&n(/_test\.go$/)&&{runner:"go"},n(/Tests?\.(cs|fs|vb)proj$/)&&{runner:"dotnet"}].filter(s=>!!s)}function _(e){let t=e.get("package.json")?.content.data,n=String(l(l(t,"scripts"),"test")),o=["dependencies","devDependencies"].flatMap(i=>Object.keys(l(t,i)??{})),s=["vitest","jest"],r=s.find(i=>n.includes(i))??(/\bnode\b.* --test\b/.test(n)?"node":s.find(i=>o.includes(i)));if(r)return o.length===0?{runner:r}:{runner:r,setup:N.find(([i])=>e.get(i))?.[1]??"npm install"}}function A(e){let t=["requirements.txt","requirements-dev.txt"].filter(s=>e.get(s)),n=e.get("setup.py")||/^\[(project|build-system)\]/m.test(e.get("pyproject.toml")?.content.text??"");return{runner:"pytest",setup:`python3 -m venv .venv && .venv/bin/pip install ${["pytest",...t.map(s=>`-r ${s}`),...n?["-e ."]:[]].join(" ")}`}}function E(e){let t=new x(new m(e.folder,!0)),n=e.text(["ls-files","-z","--cached","--others","--exclude-standard"]).split("\0"),o=new Set;for(let s of n){let[r=""]=s.split("/");!o.has(r)&&L(t,s)&&o.add(r)}return{defaultBranch:b(e)?.replace(/^(origin|upstream)\//,""),specFolders:[...o].sort(),suites:C(t,n)}}function L(e,t){if(t.endsWith(".tsp"))return!0;let n=$(t)?e.get(t):void 0;return!!n&&k(n.content.text)&&!!S.of(n)}var O=`# Save as .github/workflows/countersign.yml on the default branch. A maintainer can then comment /review.
name: Countersign

on:
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of the pull request
        required: true
      options:
        description: What would follow /review in a comment
      comment:
        description: Leave empty; Countersign sets it
      rerun:
        description: Leave empty; Countersign sets it

permissions: {}

jobs:
  review:
    # The most that any job gets. Each takes only its own part.
    permissions:
      actions: write # for \`/review -b BRANCH\`; read is enough without it
      checks: read
      contents: write # to resolve threads; read is enough without it
      issues: write
      pull-requests: write
      statuses: write
    uses: OWNER/countersign/.github/workflows/review.yml@v1
    # To have a model judge design, your guidelines and source code too:
    # with:
    #   model: PROVIDER:NAME # openai, anthropic, azure or openai-compatible
    # secrets:
    #   model-key: \${{ secrets.COUNTERSIGN_MODEL_KEY }}
`;var T=`# Save as .github/workflows/countersign-check.yml. It writes nothing, so it works for forks too.
name: Countersign check

on:
  pull_request:
    # A label can waive breaking changes.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/countersign@v1
`;var R=`# Save as .github/workflows/countersign-reruns.yml, beside countersign.yml.
name: Countersign reruns

on:
  schedule:
    - cron: "23 * * * *"
  workflow_dispatch:
    inputs:
      dry-run:
        description: Only say what would be done
        type: boolean
        default: true

permissions: {}

jobs:
  rescan:
    permissions:
      actions: write
      contents: read
      issues: write
      pull-requests: write
    uses: OWNER/countersign/.github/workflows/rescan.yml@v1
    with:
      dry-run: \${{ github.event.inputs.dry-run == 'true' }}
`;var P=[["countersign.yml","/review comments and manual runs",O],["countersign-reruns.yml","the hourly rerun scanner",R],["countersign-check.yml","a check on every pull request and merge group",T]];function F(e,t){return[...P.map(([n,o,s])=>({file:`.github/workflows/${n}`,purpose:o,text:s.replace(/^# Save as .*\n/,`# Countersign: ${o}.
`).replace(/OWNER\/countersign(\S*)@\S+/g,(r,i)=>`${e.repository}${i}@${e.ref}`)})),{file:j,purpose:"settings",text:G(e,t)}]}var q=e=>d(e,{flowLevel:1,lineWidth:-1}).trim();function G({repository:e,ref:t},{specFolders:n,suites:o}){let s=o.length>1?o:o[0],r=q({specs:{include:n.length>0?n:["api"]}});return`# yaml-language-server: $schema=https://raw.githubusercontent.com/${e}/${t}/schemas/config.schema.json
# Read from the default branch, never from a pull request. Every key is optional.

# With \`approval\`, comments wait for a maintainer's \`/review apply\`.
posting: auto

# Specs are recognised by their content, in any folder. To look only in some:
# ${r}

# How to run the tests, for the proof that a fix's tests fail without it.
${s?d({tests:s},{lineWidth:-1}).trim():`# ${q({tests:{run:"make test",report:"junit.xml"}})}`}
`}async function U({from:e}){let t=V(e),{git:n,isBare:o}=v(process.cwd());if(o)throw new p("Run `countersign init` in a work tree of the repository that is to be reviewed.");let[s,r]=[n.folder,E(n)],i=new m(s,!1),a=c=>console.log(w(c));Q(r).forEach(a);let g=!1;for(let c of F(t,r)){let u=Y(c,i);u||J(s,c),a(u?`Kept  ${u}, which is already there`:`Wrote ${c.file}: ${c.purpose}`),g||=!u}return(g?X(t,r):["","Nothing was changed."]).forEach(a),0}function V(e){let[,t,n]=/^(\w[\w-]*\/[\w.-]+)@(\w[\w./+-]*)$/.exec(e)??[];if(t&&n)return{repository:t,ref:n};throw new p(`--from takes OWNER/REPO@REF: Countersign's repository on GitHub, and a commit, tag or branch. \`${e}\` is not that.`)}var D=e=>Array.from(e.matchAll(/^[ \t-]*uses: *["']?([^\s@"']+)@/gm),([,t=""])=>t.toLowerCase());function Y({file:e,text:t},n){let o=n.list(f(e)).map(({name:r})=>r);if(o.some(r=>r.toLowerCase()===y(e)))return e;let s=D(t);return o.filter(r=>/\.ya?ml$/.test(r)).map(r=>`${f(e)}/${r}`).find(r=>{let i=n.read(r);return typeof i=="string"&&D(i).some(a=>s.includes(a))})}function J(e,{file:t,text:n}){try{H(K(W(e,t)),{recursive:!0}),M(W(e,t),n,{flag:"wx"})}catch(o){throw new p(`${t} cannot be written: ${h(o)}`)}}var Q=({specFolders:e,suites:t})=>[`Specs: ${e.join(", ")||"none yet"}`,`Tests: ${t.map(({runner:n})=>n).join(", ")||"no known runner"}`,""];function X({repository:e,ref:t},{defaultBranch:n,suites:o}){return["","Next:",...[o.length>0&&"Check `tests` in the config: /review runs those commands, in a job that has no secret.",!/^[0-9a-f]{40}$/.test(t)&&`A tag or branch can move. To pin ${e}, put a commit's SHA for ${t}.`,`Merge these files into ${n??"the default branch"}: comments and schedules start workflows only from there.`,"Comment /review on a pull request, or run `countersign review` here before you push."].filter(Boolean).map((r,i)=>`${i+1}. ${r}`)]}export{U as default};
