/** Compares by code unit, so that every machine sorts alike whatever its language. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** A last tie-break for values whose fields are always made in the same order. */
export function compareContent(a: unknown, b: unknown): number {
  return compareText(JSON.stringify(a), JSON.stringify(b));
}

export function sortedByKey<Value>(pairs: Iterable<[string, Value]>): Map<string, Value> {
  return new Map([...pairs].sort(([a], [b]) => compareText(a, b)));
}

export function groupBy<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return sortedByKey(groups);
}

export function firstOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const seen = new Set<unknown>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}
