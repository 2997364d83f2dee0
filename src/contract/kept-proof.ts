import { Type } from "@sinclair/typebox";
import { Claim } from "./claim.ts";
import type { Finding } from "./finding.ts";
import { inertJson } from "./html-comment.ts";
import { fits } from "./validate.ts";

/** A finding as its comment remembers it. */
export interface KeptProof {
  id: string;
  file?: string;
  /** Its claims about the head, the deciding one first, as many as there was room for. Each held when it was posted. */
  claims: Claim[];
  /** A model raised it, so silence about it proves nothing. */
  model?: boolean;
}

const Stored = Type.Object({
  id: Type.String(),
  file: Type.Optional(Type.String()),
  claims: Type.Optional(Type.Array(Type.Object({}))),
  model: Type.Optional(Type.Boolean()),
});

/** At most `limit` characters in a marker. A claim leaves out its side, and its file where that is the finding's. */
export function packProof({ id, file, origin, evidence }: Finding, table: readonly Claim[], limit: number): object {
  const least = { id, ...(origin === "model" && { model: true }) };
  const claims: object[] = [];
  const hasRoomFor = (...more: object[]) => inertJson({ ...least, file, claims: [...claims, ...more] }).length <= limit;
  if (!hasRoomFor()) return least;
  const short = ({ side, ...claim }: Claim) => ({ ...claim, file: claim.file === file ? undefined : claim.file });
  for (const claim of evidence.flatMap((index) => table[index] ?? []).filter(({ side }) => side === "head")) {
    const form = [claim, ...implied(claim)].map(short).find((candidate) => hasRoomFor(candidate));
    if (form) claims.push(form);
  }
  return { ...least, file, claims };
}

/** A shorter claim that follows from this one: when it is false, so is this one. */
function implied(claim: Claim): Claim[] {
  const { side, file } = claim;
  if (claim.kind === "value" || claim.kind === "keys") return [{ kind: "present", side, file, pointer: claim.pointer }];
  return claim.kind === "lines" ? [{ ...claim, lines: claim.lines.slice(0, 1) }] : [];
}

/** A claim of a kind that this release does not know is left out. */
export function unpackProof(stored: unknown): KeptProof | undefined {
  if (!fits(Stored, stored)) return undefined;
  const claims: unknown[] = (stored.claims ?? []).map((claim) => ({ file: stored.file, ...claim, side: "head" }));
  return { ...stored, claims: claims.filter((claim) => fits(Claim, claim)) };
}
