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

/** Every item of a REST list. */
export async function allItems<T>(read: (page: { page: number; per_page: number }) => Promise<T[]>): Promise<T[]> {
  const items: T[] = [];
  for (let page = 1; items.length === (page - 1) * 100; page++) items.push(...(await read({ page, per_page: 100 })));
  return items;
}
