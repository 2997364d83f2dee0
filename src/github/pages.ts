export interface Page<T> {
  nodes: (T | null)[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export const pageInfo = "pageInfo { hasNextPage endCursor }";

/** The nodes of `first` and of every page after it. */
export async function allNodes<T>(first: Page<T>, next: (after: string | null) => Promise<Page<T>>): Promise<T[]> {
  const nodes = [...first.nodes];
  for (let page = first; page.pageInfo.hasNextPage; ) {
    page = await next(page.pageInfo.endCursor);
    nodes.push(...page.nodes);
  }
  return nodes.filter((node) => node !== null);
}
