/** Await it for one page, or use `for await` to go through the items of every page. */
export type Paged<Page, Item> = Promise<Page> & AsyncIterable<Item>;

export function paged<Page extends { next_cursor: string | null }, Item>(
  readPage: (cursor?: string) => Promise<Page>,
  itemsOf: (page: Page) => Item[],
): Paged<Page, Item> {
  const first = readPage();
  return Object.assign(first, {
    async *[Symbol.asyncIterator](): AsyncGenerator<Item> {
      for (let page = await first; ; page = await readPage(page.next_cursor)) {
        yield* itemsOf(page);
        if (!page.next_cursor) return;
      }
    },
  });
}

/** Reads no more pages than it takes. */
export async function firstOf<Item>(items: AsyncIterable<Item>, limit: number): Promise<Item[]> {
  const taken: Item[] = [];
  for await (const item of items) if (taken.push(item) === limit) break;
  return taken;
}

export function allOf<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  return firstOf(items, Number.POSITIVE_INFINITY);
}
