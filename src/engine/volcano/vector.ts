// Amounts of every resource at once, in Volcano's own units so that rounding falls as it does there.
import type { ResourceList } from '../../kube/objects/meta.ts';
import { nanosOf, schedulerAmount } from '../../kube/quantity.ts';
import { isExtendedResource } from '../../kube/validation.ts';
import type { Shortage } from './causes.ts';

/** Indexed by `Dimensions`. */
export type Vector = number[];
export type ReadonlyVector = readonly number[];

/** Resource name to amount: millicores for cpu, whole units for the rest. */
export type Amounts = Readonly<Record<string, number>>;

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

/** The resources of one cycle. All but the first three are held in thousandths. */
export class Dimensions {
  readonly names: readonly string[];

  constructor(names: Iterable<string>) {
    this.names = [...FIRST, ...[...new Set(names)].filter(isCounted).sort()];
  }

  scale(dimension: number): number {
    return dimension > MEMORY ? 1000 : 1;
  }

  filled(amount = 0): Vector {
    return this.names.map(() => amount);
  }

  sum<T>(items: Iterable<T>, amountsOf: (item: T) => ReadonlyVector): Vector {
    const sum = this.filled();
    for (const item of items) addTo(sum, amountsOf(item));
    return sum;
  }

  /** Names a dimension, and turns its figures into the units of `Amounts`. */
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

  /** `absent` stands for the resources that the list leaves out. */
  parse(list: ResourceList | undefined, absent = 0): Vector {
    return this.names.map((name, d) => {
      if (!list || !Object.hasOwn(list, name)) return absent;
      return Number(schedulerAmount(d > MEMORY ? 'cpu' : name, nanosOf(list[name])));
    });
  }

  /** Without the resources of which there is less than `from`, or no limit. */
  amounts(vector: ReadonlyVector, from = EPSILON): Amounts {
    const amounts: Record<string, number> = {};
    vector.forEach((amount, d) => {
      if (amount >= from && amount < Infinity) amounts[this.names[d]!] = amount / this.scale(d);
    });
    return amounts;
  }
}

export function addTo(target: Vector, more: ReadonlyVector, times = 1): Vector {
  for (let d = 0; d < target.length; d++) target[d]! += times * more[d]!;
  return target;
}

export const minus = (a: ReadonlyVector, b: ReadonlyVector): Vector => addTo([...a], b, -1);
export const plus = (a: ReadonlyVector, b: ReadonlyVector): Vector => addTo([...a], b);
export const least = (a: ReadonlyVector, b: ReadonlyVector): Vector => a.map((each, d) => Math.min(each, b[d]!));
export const most = (a: ReadonlyVector, b: ReadonlyVector): Vector => a.map((each, d) => Math.max(each, b[d]!));
/** What `a` has past `b`. */
export const excess = (a: ReadonlyVector, b: ReadonlyVector): Vector => a.map((each, d) => Math.max(0, each - b[d]!));

export function isWithin(amounts: ReadonlyVector, limit: ReadonlyVector): boolean {
  for (let d = 0; d < amounts.length; d++) if (amounts[d]! - limit[d]! >= EPSILON) return false;
  return true;
}

/** The number of pods does not count. */
export function isEmpty(amounts: ReadonlyVector): boolean {
  return amounts.every((amount, d) => d === PODS || amount < EPSILON);
}

/** The largest fraction that is held of any resource in `whole`. */
export function dominantShare(held: ReadonlyVector, whole: ReadonlyVector): number {
  let share = 0;
  for (let d = 0; d < whole.length; d++) if (whole[d]! >= EPSILON) share = Math.max(share, held[d]! / whole[d]!);
  return share;
}

/** The first dimension that passes the test, with the number of pods last; -1 if none does. */
export function findDimension({ length }: ReadonlyVector, test: (dimension: number) => boolean): number {
  for (let d = 1; d <= length; d++) if (test(d % length)) return d % length;
  return -1;
}
