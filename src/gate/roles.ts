import type { FileChange } from "../contract/session.ts";
import { matcher } from "../source/globs.ts";
import type { Suite } from "./suites.ts";

/** Tests and their support stay when the fix is taken out. Prose goes with the fix, but is no fix by itself. */
export type Role = "test" | "support" | "prose" | "fix";

export const looksLikeTest = matcher([
  "**/*{.test,.spec}.{js,jsx,cjs,mjs,ts,tsx,cts,mts}",
  "**/*_{test,spec}.{go,py,rb,js,ts,rs,c,cc,cpp,exs,dart}",
  "**/test_*.py",
  "**/*{Test,Tests}.{cs,fs,vb,java,kt,swift,php,scala}",
]);

const looksLikeSupport = matcher([
  "**/{test,tests,Tests,fixtures,mocks,spec/support,spec/factories}/**",
  "**/__{test,tests,mocks,fixtures,testfixtures,snapshots,*_snapshots}__/**",
  "**/test{,-,_}{data,util,utils,helper,helpers,support}/**",
  "**/*{.Tests,.UnitTests,.IntegrationTests,TestCases}*/**",
  "**/{conftest.py,pytest.ini,spec_helper.rb,rails_helper.rb,*.snap,*.snapshot,*.golden,*.{verified,approved}.txt}",
  "**/{*.,}test{-,_,}{[uU]til,[uU]tils,[hH]elper,[hH]elpers,[sS]etup}.*",
  "**/{setupTests.*,*.{fixture,fixtures,mock,mocks}.*,mock_*.go,*_mock.go}",
  "**/{{jest,vitest}.{config,setup,workspace}.*,.mocharc.*,.rspec,*.runsettings}",
]);

export const isNamedForTests = (file: string) => looksLikeTest(file) || looksLikeSupport(file);

/** What declares packages, or how they are built: it serves the tests as much as the code. */
export const isManifest = matcher([
  "**/{package.json,package-lock.json,npm-shrinkwrap.json,pnpm-{lock,workspace}.yaml,bun.lockb,*.lock,.npmrc}",
  "**/{tsconfig*.json,{babel,vite}.config.*,.babelrc*,.swcrc,.yarn/cache/**}",
  "**/{pyproject.toml,setup.{py,cfg},tox.ini,Pipfile,*requirements*.{txt,in},requirements/*.{txt,in}}",
  "**/{go.{mod,sum,work,work.sum},vendor/**}",
  "**/{*.{cs,fs,vb}proj,Directory.*.props,packages.lock.json}",
  "**/{Gemfile,*.gemspec,Cargo.toml,pom.xml,*.gradle,*.gradle.kts,libs.versions.toml,composer.json}",
]);

const looksLikeProse = matcher([".github/**", "**/*.{md,mdx,rst,png,jpg,jpeg,gif}", "**/{LICENSE,CHANGELOG,NOTICE}"]);

export function roleOf(file: string, suites: readonly Suite[]): Role {
  if (suites.some((suite) => suite.isTest(file) && !suite.isSupport(file))) return "test";
  if (suites.some((suite) => suite.isSupport(file)) || isNamedForTests(file)) return "support";
  return looksLikeProse(file) ? "prose" : "fix";
}

/** Both ends of a rename, which may have different roles. */
export const pathsOf = (changes: readonly FileChange[]) =>
  changes.flatMap(({ file, from }) => (from === undefined ? [file] : [from, file]));

export const presentFiles = (changes: readonly FileChange[]) =>
  changes.filter(({ status }) => status !== "deleted").map(({ file }) => file);

/** Those of `files` that `suite` runs. */
export const testsOf = (suite: Suite, files: readonly string[]) =>
  files.filter((file) => roleOf(file, [suite]) === "test");
