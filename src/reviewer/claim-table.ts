import type { Claim } from "../contract/claim.ts";

/** Stores each claim once, however many findings and edges rest on it. */
export class ClaimTable {
  readonly claims: Claim[];
  private readonly indexes = new Map<string, number>();

  constructor(existing: readonly Claim[] = []) {
    this.claims = [...existing];
  }

  add(claims: readonly Claim[]): number[] {
    const indexes = claims.map((claim) => {
      const key = JSON.stringify(claim);
      let index = this.indexes.get(key);
      if (index === undefined) {
        index = this.claims.push(claim) - 1;
        this.indexes.set(key, index);
      }
      return index;
    });
    return [...new Set(indexes)];
  }
}
