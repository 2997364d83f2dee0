import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Session } from "../../src/contract/session.ts";
import { checkSession, folderSession } from "../../src/stages/local.ts";
import { corpus, hasCorpus } from "./corpus.ts";

const foldersIn = (folder: string) =>
  hasCorpus
    ? readdirSync(join(corpus, folder), { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map(({ name }) => `${folder}/${name}`)
    : [];

export const historyCases = foldersIn("history");
export const services = hasCorpus ? [...foldersIn("arm/specification"), "arm/radius"] : [];

/** A review of a history case, or a check of a service. */
export const sessionFor = (name: string): Promise<Session> =>
  name.startsWith("history/")
    ? folderSession({ cwd: join(corpus, name), before: "base", after: "head", options: {} })
    : checkSession({ cwd: corpus, paths: [name], options: {} });
