export function indexBy<Item, Key extends keyof Item>(items: readonly Item[], key: Key): Map<Item[Key], Item> {
  return new Map(items.map((item) => [item[key], item]));
}
