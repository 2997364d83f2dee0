const { execFileSync } = require("node:child_process");
const { mkdirSync } = require("node:fs");
const { resolve } = require("node:path");

const input = (name) => process.env[`INPUT_${name.toUpperCase()}`];
const cwd = resolve(process.env.GITHUB_WORKSPACE, input("path"));
const git = (...args) => execFileSync("git", args, { cwd, stdio: ["ignore", "inherit", "inherit"] });

const header = `http.${process.env.FAKE_GIT_URL}/.extraheader`;
const whole = input("fetch-depth") === "0";

mkdirSync(cwd, { recursive: true });
git("init", "--quiet", "--initial-branch=main");
git("remote", "add", "origin", `${process.env.FAKE_GIT_URL}/${input("repository")}`);
git("config", header, `AUTHORIZATION: basic ${btoa(`x-access-token:${input("token")}`)}`);
git(
  "fetch",
  "--quiet",
  "--no-tags",
  ...(input("filter") ? [`--filter=${input("filter")}`] : []),
  ...(whole ? [] : [`--depth=${input("fetch-depth")}`]),
  "origin",
  input("ref") || process.env.GITHUB_SHA,
  ...(whole ? ["+refs/heads/*:refs/remotes/origin/*"] : []),
);
git("checkout", "--quiet", "--detach", "FETCH_HEAD");
if (input("persist-credentials") !== "true") git("config", "--unset", header);
