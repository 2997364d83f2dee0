import type { Finding, Site } from "../contract/finding.ts";
import { code, link, prose } from "../markdown/text.ts";

/** Web addresses for a report. Each that is left out gives plain text in place of a link. */
export interface Links {
  /** Countersign's own files at the running ref, such as `https://github.com/OWNER/countersign/blob/v1`. */
  rules?: string;
  /** The files under review, such as `https://github.com/OWNER/REPO/blob/SHA`. */
  files?: string;
  /** The run, which has the job summary and the full report. */
  run?: string;
}

const under = (base: string | undefined, path: string) =>
  base && `${base.replace(/\/$/, "")}/${path.replace(/[%#?]/g, encodeURIComponent)}`;

export const ruleLink = ({ rule }: Pick<Finding, "rule">, links: Links) =>
  link(prose(rule, 100), under(links.rules, `docs/rules/${rule}.md`));

/** With a link to carry the folders, the file's name is enough. */
export function siteLink({ side, file, line }: Pick<Site, "side" | "file" | "line">, links: Links): string {
  if (side === "base") return `${code(`${file}:${line}`)} (deleted)`;
  const url = under(links.files, file);
  const label = url ? file.split("/").slice(-2).join("/") : file;
  return link(code(`${label}:${line}`), url && `${url}#L${line}`);
}

export const commitName = (sha: string) => code(sha.slice(0, 7));

export const fullReport = ({ run }: Links) => `The full report is in ${link("the run's artifact", run)}.`;
