import { statSync } from "node:fs";
import { join } from "node:path";
import { Api } from "../api/api.ts";
import { differencesOf } from "../api/compatibility/differences.ts";
import { isExample } from "../api/file-names.ts";
import { listOf } from "../api/phrases.ts";
import { closureOf } from "../api/reference.ts";
import { exceededReferenceLimit } from "../api/reference-limits.ts";
import { referencesIn } from "../api/references-in.ts";
import { looksLikeSpec, Spec } from "../api/spec.ts";
import type { ChangelogEntry } from "../contract/draft.ts";
import { InputError } from "../contract/errors.ts";
import { groupBy } from "../contract/maps.ts";
import type { Session } from "../contract/session.ts";
import { draftOf } from "../reviewer/draft.ts";
import type { Scope } from "../reviewer/scope.ts";
import { isArm } from "../reviewer/units.ts";
import { compatibilityRules } from "../rules/compatibility/index.ts";
import { configuredRules } from "../rules/configured.ts";
import type { Comparison } from "../rules/rule.ts";
import { type Documents, isDataFile } from "../source/documents.ts";
import { lineIn, loneCrNotes } from "../source/encoding.ts";
import { filesUnder, problemText } from "../source/tree.ts";
import { openWorkspace } from "../source/workspace.ts";
import { critiqueInRounds } from "./critique.ts";
import { checkSession } from "./local.ts";
import type { Reviewing } from "./review.ts";

/** Both sides are the folder that `check` would use, so files keep the names that they have there. */
export async function diffSession(request: {
  cwd: string;
  before: string;
  after: string;
  configFile?: string | undefined;
}): Promise<Session> {
  const session = await checkSession({ ...request, paths: [request.before, request.after], options: {} });
  return { ...session, command: "diff", base: { ...session.head } };
}

export async function runDiff(session: Session): Promise<Reviewing & { comparison: Comparison }> {
  const workspace = openWorkspace(session);
  const { head, base } = workspace;
  const [oldPath, newPath] = session.options.paths ?? [];
  if (!base || session.head.kind === "commit" || oldPath === undefined || newPath === undefined)
    throw new InputError("A diff needs two files or folders.");
  const [olds, news] = [specsAt(base, session.head.path, oldPath), specsAt(head, session.head.path, newPath)];
  const arm = isArm([...olds, ...news], session.config.profile);
  const [before, after] = [new Api(base, olds, arm), new Api(head, news, arm)];
  // The two are compared as they are given, whatever their folders are called.
  const comparison: Comparison = { before, after, relation: "same-version" };
  const scope: Scope = {
    track: "full",
    units: [{ api: after, previous: [{ api: before, relation: comparison.relation }] }],
    changes: [],
    broken: [],
    others: [],
    counterparts: undefined,
    reviewed: news.map(({ file }) => ({ file })),
    unreviewed: [],
    notes: [
      ...[before, after].flatMap(unresolvedIn),
      ...news.flatMap(({ file, root }) => loneCrNotes(file, root.document.content)),
    ],
  };
  const rules = compatibilityRules.filter(({ breaking }) => breaking);
  const draft = await draftOf(session, workspace, scope, configuredRules(session.config, rules));
  const changelog = draft.failures.length > 0 ? [] : changelogOf(comparison);
  const critique = await critiqueInRounds(session, { ...draft, changelog }, { rules, cache: head.cache });
  return { workspace, comparison, ...critique };
}

function specsAt(documents: Documents, root: string, path: string): Spec[] {
  const isFolder = statSync(join(root, path)).isDirectory();
  const files = isFolder
    ? filesUnder(documents.tree, path).filter((file) => isDataFile(file) && !isExample(file.slice(path.length)))
    : [path];
  const specs = files.flatMap((file) => {
    const text = documents.tree.read(file);
    if (typeof text !== "string") throw new InputError(`${file} ${problemText[text.problem]}.`);
    const document = documents.get(file);
    const spec = document && Spec.of(document);
    if (!document || (isFolder && !spec && !looksLikeSpec(text))) return [];
    // Left out, a spec that cannot be read would look like one that was removed.
    const { content } = document;
    if (content.fault)
      throw new InputError(
        `${lineIn(file, content, content.placeAt(content.fault.offset).line)}: ${content.fault.message}`,
      );
    const limit = spec ? exceededReferenceLimit(spec) : content.exceeds;
    if (limit) throw new InputError(`${file} ${limit}.`);
    return spec ?? [];
  });
  if (specs.length > 0) return specs;
  throw new InputError(
    `There is no API spec in ${path || "."}. A spec has a \`swagger\` or \`openapi\` version and an \`info\`.`,
  );
}

function unresolvedIn({ specs }: Api): string[] {
  const documents = closureOf(
    specs.map(({ document }) => document),
    ({ file }) => !isExample(file),
  );
  return [...documents].flatMap((document) => {
    const [first, ...others] = referencesIn(document).filter(
      (it) => it.parent?.key !== "x-ms-examples" && !it.follow(),
    );
    const more = others.length > 0 ? ` and ${others.length} more` : "";
    return first
      ? [`${document.file}: \`${first.ref}\`${more} cannot be followed, so what stands there was not compared.`]
      : [];
  });
}

function changelogOf(comparison: Comparison): ChangelogEntry[] {
  const compatible = differencesOf(comparison).filter(({ breaks }) => !breaks);
  return Array.from(
    groupBy(compatible, ({ message }) => message),
    ([message, group]) => {
      const [{ kind, at, name }] = group;
      const labels =
        name.within && !name.isScopeEnough ? group.flatMap((it) => it.operations()).map(({ label }) => label) : [];
      const where = labels.length > 0 ? `${listOf([...new Set(labels)])}: ` : "";
      return { kind, file: at.document.file, message: where + message };
    },
  );
}
