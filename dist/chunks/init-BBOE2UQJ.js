import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;
import{k}from"./chunk-JURCTGMV.js";import"./chunk-CVJATS5O.js";import{a as v,b}from"./chunk-HGTPZ6Z4.js";import{b as m}from"./chunk-TQNYKB56.js";import"./chunk-SWC5VBN2.js";import{a as f,b as y}from"./chunk-7XFKUEHA.js";import{a as S,b as $}from"./chunk-FX6FLGPW.js";import{a as w}from"./chunk-GR37LXLR.js";import{a as x}from"./chunk-UCEXTYMI.js";import"./chunk-C5RR22C7.js";import"./chunk-Y6J2QLS4.js";import"./chunk-OSRFMOQN.js";import{f as d}from"./chunk-JFKIC2GX.js";import"./chunk-DHFOMGVE.js";import{c as l}from"./chunk-RP6OUUPU.js";import"./chunk-XG3OJXFK.js";import"./chunk-VEQ2YPYQ.js";import{a as p,b as h}from"./chunk-M4RUX7FU.js";import"./chunk-XYBG64VH.js";import{mkdirSync as G,writeFileSync as H}from"node:fs";import{dirname as M,join as F}from"node:path";var D=[["pnpm-lock.yaml","corepack pnpm install --frozen-lockfile"],["yarn.lock","corepack yarn install --frozen-lockfile"],["package-lock.json","npm ci"]];function j(e,t){let r=s=>t.some(n=>s.test(n));return[N(e),r(/(^|\/)(test_[^/]*|[^/]*_test)\.py$/)&&_(e),r(/(^|\/)go\.mod$/)&&r(/_test\.go$/)&&{runner:"go"},r(/Tests?\.(cs|fs|vb)proj$/)&&{runner:"dotnet"}].filter(s=>!!s)}function N(e){let t=e.get("package.json")?.content.data,r=String(l(l(t,"scripts"),"test")),o=["dependencies","devDependencies"].flatMap(i=>Object.keys(l(t,i)??{})),s=["vitest","jest"],n=s.find(i=>r.includes(i))??(/\bnode\b.* --test\b/.test(r)?"node":s.find(i=>o.includes(i)));if(n)return o.length===0?{runner:n}:{runner:n,setup:D.find(([i])=>e.get(i))?.[1]??"npm install"}}function _(e){let t=["requirements.txt","requirements-dev.txt"].filter(s=>e.get(s)),r=e.get("setup.py")||/^\[(project|build-system)\]/m.test(e.get("pyproject.toml")?.content.text??"");return{runner:"pytest",setup:`python3 -m venv .venv && .venv/bin/pip install ${["pytest",...t.map(s=>`-r ${s}`),...r?["-e ."]:[]].join(" ")}`}}function C(e){let t=new $(new m(e.folder,!0)),r=e.text(["ls-files","-z","--cached","--others","--exclude-standard"]).split("\0"),o=new Set;for(let s of r){let[n=""]=s.split("/");!o.has(n)&&A(t,s)&&o.add(n)}return{defaultBranch:b(e)?.replace(/^(origin|upstream)\//,""),specFolders:[...o].sort(),suites:j(t,r)}}function A(e,t){if(t.endsWith(".tsp"))return!0;let r=S(t)?e.get(t):void 0;return!!r&&!!k.of(r)}var E=`# Save as .github/workflows/countersign.yml on the default branch. A maintainer can then comment /review.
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
`;var O=`# Save as .github/workflows/countersign-check.yml. It writes nothing, so it works for forks too.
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
`;var T=`# Save as .github/workflows/countersign-reruns.yml, beside countersign.yml.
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
`;var z=[["countersign.yml","/review comments and manual runs",E],["countersign-reruns.yml","the hourly rerun scanner",T],["countersign-check.yml","a check on every pull request and merge group",O]];function q(e,t){return[...z.map(([r,o,s])=>({file:`.github/workflows/${r}`,purpose:o,text:s.replace(/^# Save as .*\n/,`# Countersign: ${o}.
`).replace(/OWNER\/countersign(\S*)@\S+/g,(n,i)=>`${e.repository}${i}@${e.ref}`)})),{file:x,purpose:"settings",text:P(e,t)}]}var R=e=>d(e,{flowLevel:1,lineWidth:-1}).trim();function P({repository:e,ref:t},{specFolders:r,suites:o}){let s=o.length>1?o:o[0],n=R({specs:{include:r.length>0?r:["api"]}});return`# yaml-language-server: $schema=https://raw.githubusercontent.com/${e}/${t}/schemas/config.schema.json
# Read from the default branch, never from a pull request. Every key is optional.

# With \`approval\`, comments wait for a maintainer's \`/review apply\`.
posting: auto

# Specs are recognised by their content, in any folder. To look only in some:
# ${n}

# How to run the tests, for the proof that a fix's tests fail without it.
${s?d({tests:s},{lineWidth:-1}).trim():`# ${R({tests:{run:"make test",report:"junit.xml"}})}`}
`}async function K({from:e}){let t=U(e),{git:r,isBare:o}=v(process.cwd());if(o)throw new p("Run `countersign init` in a work tree of the repository that is to be reviewed.");let[s,n]=[r.folder,C(r)],i=new m(s,!1),a=c=>console.log(w(c));J(n).forEach(a);let g=!1;for(let c of q(t,n)){let u=V(c,i);u||Y(s,c),a(u?`Kept  ${u}, which is already there`:`Wrote ${c.file}: ${c.purpose}`),g||=!u}return(g?Q(t,n):["","Nothing was changed."]).forEach(a),0}function U(e){let[,t,r]=/^(\w[\w-]*\/[\w.-]+)@(\w[\w./+-]*)$/.exec(e)??[];if(t&&r)return{repository:t,ref:r};throw new p(`--from takes OWNER/REPO@REF: Countersign's repository on GitHub, and a commit, tag or branch. \`${e}\` is not that.`)}var W=e=>Array.from(e.matchAll(/^[ \t-]*uses: *["']?([^\s@"']+)@/gm),([,t=""])=>t.toLowerCase());function V({file:e,text:t},r){let o=r.list(f(e)).map(({name:n})=>n);if(o.some(n=>n.toLowerCase()===y(e)))return e;let s=W(t);return o.filter(n=>/\.ya?ml$/.test(n)).map(n=>`${f(e)}/${n}`).find(n=>{let i=r.read(n);return typeof i=="string"&&W(i).some(a=>s.includes(a))})}function Y(e,{file:t,text:r}){try{G(M(F(e,t)),{recursive:!0}),H(F(e,t),r,{flag:"wx"})}catch(o){throw new p(`${t} cannot be written: ${h(o)}`)}}var J=({specFolders:e,suites:t})=>[`Specs: ${e.join(", ")||"none yet"}`,`Tests: ${t.map(({runner:r})=>r).join(", ")||"no known runner"}`,""];function Q({repository:e,ref:t},{defaultBranch:r,suites:o}){return["","Next:",...[o.length>0&&"Check `tests` in the config: /review runs those commands, in a job that has no secret.",!/^[0-9a-f]{40}$/.test(t)&&`A tag or branch can move. To pin ${e}, put a commit's SHA for ${t}.`,`Merge these files into ${r??"the default branch"}: comments and schedules start workflows only from there.`,"Comment /review on a pull request, or run `countersign review` here before you push."].filter(Boolean).map((n,i)=>`${i+1}. ${n}`)]}export{K as default};
