import type { Finding } from "../contract/finding.ts";
import { replyMarker } from "../contract/marker.ts";
import { paragraphs } from "../markdown/sections.ts";
import { code, prose } from "../markdown/text.ts";
import { commitName, type Links, ruleLink, siteLink } from "./links.ts";

export const movedReply = (finding: Finding, head: string, links: Links) =>
  paragraphs(
    `At ${commitName(head)}, ${ruleLink(finding, links)} applies at ${siteLink(finding, links)}: ${prose(finding.message)} (id ${code(finding.id)})`,
    replyMarker.write({ says: "moved", id: finding.id }),
  );

export const thanksReply = (id: string, head: string, withdrawn: boolean) =>
  paragraphs(
    `Fixed at ${commitName(head)}${withdrawn ? ", where this code is no longer part of the change" : ""}. Thank you.`,
    replyMarker.write({ says: "fixed", id }),
  );

export const consentReply = (id: string, head: string) =>
  paragraphs(
    `This is no longer reported at ${commitName(head)}, and a maintainer has agreed to resolve it.`,
    replyMarker.write({ says: "fixed", id }),
  );
