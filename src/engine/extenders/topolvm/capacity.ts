// Matches internal/scheduler/predicate.go in TopoLVM.
// topolvm-scheduler's decisions, for both the simulation and the server.
import { compareText } from '../../../base/collections.ts';
import type { TopolvmNames } from '../../../config/topolvm/names.ts';
import type { TopolvmSettings } from '../../../config/topolvm/settings.ts';
import type { Labels } from '../../../kube/objects/meta.ts';
import { MAX_EXTENDER_SCORE } from '../extender.ts';

/** Bytes by device class, as the text of an annotation. The text may not be a valid number. */
export type Capacities = ReadonlyMap<string, string>;

export interface DeviceClassShortage {
  deviceClass: string;
  /** In upstream's words. */
  reason: string;
}

/** Reads the capacity annotations, sorted by device class. On a node they give free space, and on a pod its request. */
export function capacitiesOf(annotations: Labels | undefined, { capacityPrefix }: TopolvmNames): Capacities {
  return new Map(
    Object.entries(annotations ?? {})
      .filter(([key]) => key.startsWith(capacityPrefix))
      .map(([key, value]) => [key.slice(capacityPrefix.length), value] as const)
      .sort(([a], [b]) => compareText(a, b)),
  );
}

/** A node's annotation, as Go's ParseUint reads it. */
export function parseFree(text: string): bigint | undefined {
  return /^0*\d{1,20}$/.test(text) && BigInt(text) < 2n ** 64n ? BigInt(text) : undefined;
}

/** A pod's annotations, as Go's ParseInt reads them. What is not a whole number is skipped. */
export function parseWanted(wanted: Capacities): Map<string, bigint> {
  const bytes = new Map<string, bigint>();
  for (const [deviceClass, text] of wanted) {
    if (/^[+-]?0*\d{1,19}$/.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text))
      bytes.set(deviceClass, BigInt(text));
  }
  return bytes;
}

/** The first device class that the node lacks space for. As in Go, a negative request becomes a huge unsigned one. */
export function findShortage(wanted: ReadonlyMap<string, bigint>, free: Capacities): DeviceClassShortage | undefined {
  for (const [deviceClass, bytes] of wanted) {
    const text = free.get(deviceClass);
    if (text === undefined) return { deviceClass, reason: 'no capacity annotation' };
    const capacity = parseFree(text);
    if (capacity === undefined) return { deviceClass, reason: `bad capacity annotation: ${text}` };
    if (capacity < BigInt.asUintN(64, bytes)) return { deviceClass, reason: 'out of VG free space' };
  }
  return undefined;
}

/**
 * The node's lowest score among the requested device classes that it has, as in prioritize.go. The size of the request
 * does not matter.
 */
export function scoreCapacity(wanted: Capacities, free: Capacities, settings: TopolvmSettings): number {
  const { divisors, 'default-divisor': fallback } = settings;
  let lowest = Infinity;
  for (const [deviceClass, text] of free) {
    const divisor = Object.hasOwn(divisors, deviceClass) ? divisors[deviceClass]! : fallback;
    if (wanted.has(deviceClass)) lowest = Math.min(lowest, scoreBytes(parseFree(text) ?? 0n, divisor));
  }
  return lowest === Infinity ? 0 : lowest;
}

function scoreBytes(bytes: bigint, divisor: number): number {
  if (bytes === 0n) return 0;
  const score = Math.trunc(Math.log2(Number(bytes >> 30n) / divisor));
  // Go on amd64 turns an infinity or a NaN into the least integer.
  return Number.isFinite(score) ? Math.min(MAX_EXTENDER_SCORE, Math.max(1, score)) : 1;
}
