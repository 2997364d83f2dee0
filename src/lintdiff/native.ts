import { posix } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { lint, OpenApiTypes, type RulesObject } from "@microsoft.azure/openapi-validator-core";
import { nativeRulesets } from "@microsoft.azure/openapi-validator-rulesets";
import { type Engine, textForLinter } from "./engine.ts";

const all: RulesObject = { ...nativeRulesets.azCommon.rules, ...nativeRulesets.azArm.rules };
const armRules = Object.entries(all).filter(([, { openapiType }]) => openapiType & OpenApiTypes.arm);

/** The engine knows files by URL. The root is deep, because `check` may follow a `$ref` above it. */
const root = "/_".repeat(32);
const urlOf = (file: string) => `file://${posix.join(root, file).split("/").map(encodeURIComponent).join("/")}`;
const fileOf = (url: string) => posix.relative(root, percentDecode(url.replace(/^file:\/\//, "")));

export const nativeEngine: Engine = {
  severities: new Map(armRules.map(([name, { severity }]) => [name, severity])),
  async run(documents, files, names) {
    const rules = Object.fromEntries(armRules.filter(([name]) => names.includes(name)));
    const results = await lint(files.map(urlOf), {
      ruleSet: { documentationUrl: "", rules },
      openapiType: OpenApiTypes.arm,
      fileSystem: { read: (url) => textForLinter(documents, fileOf(url)) },
    });
    return results.map(({ code, type, sources: [url = ""] = [], jsonpath, message }) => ({
      rule: code,
      severity: type === "error" ? "error" : "warning",
      file: fileOf(url),
      path: jsonpath,
      message,
    }));
  },
};
