import { getOrCreate, groupBy } from '../../base/collections.ts';
import { hideSecrets } from '../../base/secrets.ts';
import { plural } from '../../base/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { PodSignature } from '../../cluster/pod-signature.ts';
import { workloadOf } from '../../cluster/workloads.ts';
import type { NotModelled } from '../outcome.ts';

/** The pods that a result speaks for. A pod that merely stays where it is, is not among them. */
export interface JudgedPods {
  /** Those that need a node, whether or not they get one. */
  placed: readonly Pod[];
  /** Those of `placed` that `--add` creates. */
  added: readonly Pod[];
  /** Those evicted in a way that a disruption budget can refuse. */
  evicted: readonly Pod[];
  /** Those of `evicted` that the descheduler took. */
  descheduled: readonly Pod[];
  /** Those that the descheduler looks at. */
  evictable: readonly Pod[];
}

/**
 * The judged pods for which a gap could decide whether they are created, placed or evicted.
 * Text stands for a workload whose pods the simulation lacks.
 */
export type Touches = (judged: JudgedPods) => readonly (Pod | string)[];

/** Something that is not modelled, before it is known which pods are judged. */
export interface Gap extends Omit<NotModelled, 'touches'> {
  touches: Touches;
}

export const noPod: Touches = () => [];

export const everyPod: Touches = ({ placed, evicted, evictable }) => [...placed, ...evicted, ...evictable];

export function placedWith(test: (pod: Pod) => unknown): Touches {
  return ({ placed }) => placed.filter(test);
}

export function placedAmong(pods: readonly Pod[]): Touches {
  const keys = new Set(pods.map(({ key }) => key));
  return placedWith(({ key }) => keys.has(key));
}

/** A gap that counts the pods that it is about; none if there are none. */
export function gapAbout(
  pods: readonly Pod[],
  { kind, name, message }: Omit<Gap, 'touches'>,
  touches?: Touches,
): Gap[] {
  if (!pods[0]) return [];
  const counted = `${message} (${plural(pods.length, 'pod')}, such as ${pods[0].key})`;
  return [{ kind, name, message: counted, touches: touches ?? placedAmong(pods) }];
}

/** The gaps as a result lists them. An extender's is named by its URL, which may hold a password. */
export function judgeGaps({ objects }: Cluster, gaps: readonly Gap[], judged: JudgedPods): NotModelled[] {
  const known = new Map<PodSignature, string>();
  const nameOf = (pod: Pod | string): string => {
    if (typeof pod === 'string') return pod;
    const find = (): string => workloadOf(objects, pod);
    return pod.controller ? getOrCreate(known, pod.signature, find) : find();
  };
  return mergeGaps(
    gaps.map((gap) => ({
      ...gap,
      name: hideSecrets(gap.name),
      message: hideSecrets(gap.message),
      touches: gap.touches(judged).map(nameOf),
    })),
  );
}

/** Each gap once, with all that it touches in any of its entries. Those that touch something come first. */
export function mergeGaps(gaps: readonly NotModelled[]): NotModelled[] {
  const byTouch = (a: NotModelled, b: NotModelled): number => Number(!a.touches[0]) - Number(!b.touches[0]);
  return Array.from(groupBy(gaps.toSorted(byTouch), ({ kind, name }) => `${kind} ${name}`).values(), (same) => ({
    ...same[0]!,
    touches: [...new Set(same.flatMap(({ touches }) => touches))].sort(),
  }));
}
