/** The places of names that an earlier item already has. */
export function repeatedNames(items: readonly { name: string }[]): { name: string; index: number }[] {
  const seen = new Set<string>();
  return items.flatMap(({ name }, index) => {
    const isRepeat = seen.has(name);
    seen.add(name);
    return isRepeat ? [{ name, index }] : [];
  });
}
