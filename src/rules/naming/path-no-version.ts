import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { providerPath } from "../sample.ts";

export const pathNoVersion: Rule = {
  id: "PATH-NO-VERSION",
  title: "A path holds no version",
  statement:
    "No segment of a path is a version such as `v1`. The path is the resource's identity, which must outlast versions; `api-version` chooses among them.",
  fix: "Remove the segment.",
  severity: "blocking",
  category: "naming",
  perspective: "operations",
  profile: "arm",
  heuristic: true,
  example: [
    { at: ["paths", `${providerPath}/v2/sizes`], bad: {} },
    { at: ["paths", `${providerPath}/sizes`], good: {} },
  ],
  check(api, report) {
    for (const at of api.specs.flatMap(({ paths }) => paths)) {
      const version = /\/(v\d+(?:\.\d+)?)(?:\/|$)/i.exec(at.key)?.[1];
      if (version)
        report({ at, element: `segment ${version}`, message: `This path has the version ${code(version)} in it.` });
    }
  },
};
