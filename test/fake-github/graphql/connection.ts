import { NotModelled } from "../rest/call.ts";
import { Refusal } from "../state/refusal.ts";

export interface Paging {
  first?: number | null;
  last?: number | null;
  after?: string | null;
  before?: string | null;
}

const PAGE_LIMIT = 100;

const cursorAt = (index: number) => btoa(`cursor:${index}`);
const indexAt = (cursor: string) => Number(atob(cursor).replace("cursor:", ""));

/** The resolver of a paged field. As on GitHub, items cannot be had without `first` or `last`. */
export function connection<T>(list: () => readonly T[], node: (item: T) => object) {
  return ({ first, last, after, before, ...filters }: Paging) => {
    const size = first ?? last;
    if ((size ?? 0) > PAGE_LIMIT)
      throw new Refusal(400, `Requesting ${size} records exceeds the limit of 100 records.`);
    if (Object.values(filters).some((value) => value !== undefined && value !== false))
      throw new NotModelled(`the arguments ${Object.keys(filters)}`);
    const items = list();
    let [start, end] = [after ? indexAt(after) + 1 : 0, before ? indexAt(before) : items.length];
    if (typeof first === "number") end = Math.min(end, start + first);
    if (typeof last === "number") start = Math.max(start, end - last);
    const nodes = () => {
      if (typeof size !== "number") throw new Refusal(400, "You must provide a `first` or `last` value to paginate.");
      return items.slice(start, end).map((item) => node(item));
    };
    return {
      totalCount: items.length,
      nodes,
      edges: () => nodes().map((each, offset) => ({ node: each, cursor: cursorAt(start + offset) })),
      pageInfo: {
        hasNextPage: end < items.length,
        hasPreviousPage: start > 0,
        startCursor: start < end ? cursorAt(start) : null,
        endCursor: start < end ? cursorAt(end - 1) : null,
      },
    };
  };
}
