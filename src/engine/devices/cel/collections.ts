// Matches pkg/cel/library/lists.go in k8s.io/apiserver, and the lists and sets of cel-go's ext.
import type { Environment } from '@marcbachmann/cel-js';
import type { CostMeter } from './cost.ts';
import { compare, equal } from './values.ts';

type List = readonly unknown[];

export function addCollections(env: Environment, meter: CostMeter): void {
  /** Each is charged for its list's length before it starts. */
  const method = (signature: string, run: (list: List, ...args: never[]) => unknown): void => {
    env.registerFunction(`list<A>.${signature}`, (list: List, ...args: never[]) => {
      meter.spend(list.length);
      return run(list, ...args);
    });
  };
  const indexIn = (list: List, item: unknown): number => {
    meter.spend(list.length);
    return list.findIndex((each) => equal(each, item, meter));
  };
  const flatten = (list: List, depth: bigint): List => {
    if (depth < 0n) throw new Error('level must be non-negative');
    meter.spend(list.length);
    return list.flatMap((item) => (Array.isArray(item) && depth > 0n ? flatten(item, depth - 1n) : [item]));
  };
  const extreme = (name: string, sign: number) => (list: List) => {
    if (list.length === 0) throw new Error(`${name} called on empty list`);
    return list.reduce((best, item) => (sign * compare(item, best) > 0 ? item : best));
  };

  method('isSorted(): bool', (list) => list.every((item, i) => i === 0 || compare(list[i - 1], item) <= 0));
  method('sum(): A', (list) => (list.length === 0 ? 0n : (list as bigint[]).reduce((sum, item) => sum + item)));
  method('min(): A', extreme('min', -1));
  method('max(): A', extreme('max', 1));
  method('_indexOf(A): int', (list, item) => BigInt(list.findIndex((each) => equal(each, item, meter))));
  method('_lastIndexOf(A): int', (list, item) => BigInt(list.findLastIndex((each) => equal(each, item, meter))));
  method('sort(): list<A>', (list) => list.toSorted(compare));
  method('reverse(): list<A>', (list) => list.toReversed());
  method('distinct(): list<A>', (list) => list.filter((item, i) => indexIn(list, item) === i));
  method('flatten(): list<dyn>', (list) => flatten(list, 1n));
  method('flatten(int): list<dyn>', flatten);
  method('slice(int, int): list<A>', (list, start: bigint, end: bigint) => {
    if (start < 0n || start > end || end > list.length) throw new Error(`cannot slice(${start}, ${end})`);
    return list.slice(Number(start), Number(end));
  });
  env.registerFunction('lists_range(int): list<int>', (length: bigint) => {
    meter.spend(Math.max(0, Number(length)));
    return Array.from({ length: Number(length) }, (_, i) => BigInt(i));
  });

  const contains = (list: List, items: List): boolean => items.every((item) => indexIn(list, item) >= 0);
  env.registerFunction('sets_contains(list, list): bool', contains);
  env.registerFunction('sets_equivalent(list, list): bool', (a: List, b: List) => contains(a, b) && contains(b, a));
  env.registerFunction('sets_intersects(list, list): bool', (a: List, b: List) =>
    a.some((item) => indexIn(b, item) >= 0),
  );
}
