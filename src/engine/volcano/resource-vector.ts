// Volcano's `Resource`, as an array with one amount per resource. The units are Volcano's, so that rounding matches.
import type { ResourceList } from '../../kube/objects/meta.ts';
import { nanosOf, schedulerAmount } from '../../kube/quantity.ts';
import { isExtendedResource } from '../../kube/validation.ts';
import type { Shortage } from './causes.ts';

/** Indexed by `Dimensions`. */
export type ResourceVector = number[];
export type ReadonlyResourceVector = readonly number[];

/** Resource name to amount: millicores for cpu, whole units for the rest. */
export type ResourceAmounts = Readonly<Record<string, number>>;

export const PODS = 0;
export const CPU = 1;
export const MEMORY = 2;
/** A smaller amount counts as none. */
export const EPSILON = 0.1;

const FIRST = ['pods', 'cpu', 'memory'];

function isCounted(name: string): boolean {
  if (name.startsWith('count/')) return false;
  return isExtendedResource(name) || /^(ephemeral-storage$|hugepages-|attachable-volumes-)|kubernetes\.io\//.test(name);
}

/**
 * Gives each resource of a cycle its index in a vector, called its dimension (`d`). The first three are pods, cpu in
 * millicores and memory in bytes. All others are stored in thousandths of a unit.
 */
export class Dimensions {
  readonly names: readonly string[];
  /** Vectors are copies of this, so that V8 stores them all as doubles, and none changes its kind as it grows. */
  private readonly zeros: ReadonlyResourceVector;

  constructor(names: Iterable<string>) {
    this.names = [...FIRST, ...[...new Set(names)].filter(isCounted).sort()];
    this.zeros = Array.from(this.names, () => 0.5).fill(0);
  }

  scale(dimension: number): number {
    return dimension > MEMORY ? 1000 : 1;
  }

  filled(): ResourceVector {
    return this.zeros.slice();
  }

  sum<T>(items: Iterable<T>, amountsOf: (item: T) => ReadonlyResourceVector): ResourceVector {
    const sum = this.filled();
    for (const item of items) addTo(sum, amountsOf(item));
    return sum;
  }

  /** Builds a `Shortage` from amounts in the vector's units. */
  shortage(dimension: number, { wanted, held, reserved, limit }: Omit<Shortage, 'resource'>): Shortage {
    const scale = this.scale(dimension);
    return {
      resource: this.names[dimension]!,
      wanted: wanted / scale,
      held: held / scale,
      reserved: reserved / scale,
      limit: limit / scale,
    };
  }

  /** Resources that the list omits get the amount `absent`. */
  parse(list: ResourceList | undefined, absent = 0): ResourceVector {
    const amounts = this.filled().fill(absent);
    this.names.forEach((name, d) => {
      if (list && Object.hasOwn(list, name))
        amounts[d] = Number(schedulerAmount(d > MEMORY ? 'cpu' : name, nanosOf(list[name])));
    });
    return amounts;
  }

  /** Converts a vector to named amounts. Leaves out amounts that are below `from` or infinite. */
  amounts(vector: ReadonlyResourceVector, from = EPSILON): ResourceAmounts {
    const amounts: Record<string, number> = {};
    vector.forEach((amount, d) => {
      if (amount >= from && amount < Infinity) amounts[this.names[d]!] = amount / this.scale(d);
    });
    return amounts;
  }
}

export function addTo(target: ResourceVector, more: ReadonlyResourceVector, times = 1): ResourceVector {
  for (let d = 0; d < target.length; d++) target[d]! += times * more[d]!;
  return target;
}

export const minus = (a: ReadonlyResourceVector, b: ReadonlyResourceVector): ResourceVector => addTo(a.slice(), b, -1);
export const plus = (a: ReadonlyResourceVector, b: ReadonlyResourceVector): ResourceVector => addTo(a.slice(), b);

// These run for every queue in every cycle. With `map`, each amount would be boxed on its way through the callback.
export function minOf(a: ReadonlyResourceVector, b: ReadonlyResourceVector): ResourceVector {
  const least = a.slice();
  for (let d = 0; d < least.length; d++) least[d] = Math.min(a[d]!, b[d]!);
  return least;
}

export function maxOf(a: ReadonlyResourceVector, b: ReadonlyResourceVector): ResourceVector {
  const most = a.slice();
  for (let d = 0; d < most.length; d++) most[d] = Math.max(a[d]!, b[d]!);
  return most;
}

/** For each resource, by how much `a` exceeds `b`, or 0. */
export function excess(a: ReadonlyResourceVector, b: ReadonlyResourceVector): ResourceVector {
  const over = a.slice();
  for (let d = 0; d < over.length; d++) over[d] = Math.max(0, a[d]! - b[d]!);
  return over;
}

export function isLessEqual(amounts: ReadonlyResourceVector, limit: ReadonlyResourceVector): boolean {
  for (let d = 0; d < amounts.length; d++) if (amounts[d]! - limit[d]! >= EPSILON) return false;
  return true;
}

/** Whether every amount is zero, apart from the number of pods. */
export function isEmpty(amounts: ReadonlyResourceVector): boolean {
  return amounts.every((amount, d) => d === PODS || amount < EPSILON);
}

/** The largest fraction of any resource of `whole` that `held` amounts to. */
export function dominantShare(held: ReadonlyResourceVector, whole: ReadonlyResourceVector): number {
  let share = 0;
  for (let d = 0; d < whole.length; d++) if (whole[d]! >= EPSILON) share = Math.max(share, held[d]! / whole[d]!);
  return share;
}

/** The first dimension that passes the test, or -1. The number of pods is tested last. */
export function findDimension({ length }: ReadonlyResourceVector, test: (dimension: number) => boolean): number {
  for (let d = 1; d <= length; d++) if (test(d % length)) return d % length;
  return -1;
}
