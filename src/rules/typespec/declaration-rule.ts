import type { Project } from "../../api/typespec/project.ts";
import type { Declaration, Decorator, Range } from "../../source/typespec.ts";
import type { Rule, Violation } from "../rule.ts";
import { isArm, projectFilesIn, rewritten, violationOn } from "./sources.ts";

export interface Fault extends Pick<Violation, "message" | "because" | "fix"> {
  /** The decorator at fault, if it is not the declaration as a whole. */
  on?: Decorator;
  /** A mechanical fix, on the lines of the comment. */
  rewrite?: [Range, string];
}

interface Description extends Omit<Rule, "profile" | "perspective"> {
  perspective?: Rule["perspective"];
  /** Resource Manager projects, unless given. */
  isFor?(project: Project): boolean;
  /** The TypeSpec linter's rule for the same fault. A `#suppress` of it is reviewed as a suppression instead. */
  excusedBy?: RegExp;
  judge(declaration: Declaration, project: Project): Fault | undefined;
}

/** A rule that looks at each declaration that a changed `.tsp` holds or augments. */
export const declarationRule = ({ judge, isFor = isArm, excusedBy, ...description }: Description): Rule => ({
  profile: "arm",
  perspective: "sdk",
  ...description,
  async checkFiles(files, report) {
    for (const { project, source } of await projectFilesIn(files)) {
      if (!source || !isFor(project)) continue;
      const augmented = source.augments.flatMap(({ target }) => project.resolve(target) ?? []);
      for (const declaration of new Set([...source.declarations, ...augmented])) {
        const fault = judge(declaration, project);
        if (!fault || project.sourceOf(fault.on ?? declaration) !== source) continue;
        const isExcused = source.suppressions.some(
          ({ code, target }) => excusedBy?.test(code) && `.${target}`.endsWith(`.${declaration.path}`),
        );
        if (isExcused) continue;
        const { on, rewrite, because, ...words } = fault;
        const violation = violationOn(project, declaration, on);
        const replacement = rewrite && rewritten(violation.at, ...rewrite);
        report({ ...violation, ...words, because: [violation.because, because], ...(replacement && { replacement }) });
      }
    }
  },
});
