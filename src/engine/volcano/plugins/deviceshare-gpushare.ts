// Matches pkg/scheduler/api/devices/nvidia/gpushare/share.go in Volcano.
// The modes before vGPUs: a pod takes part of one card's memory, or whole cards.
import { sumOf } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { ResolvedPlugin } from '../../../config/volcano/resolved.ts';
import { nanosOf } from '../../../kube/quantity.ts';
import { resolvable } from '../../framework/node-filter.ts';
import { StaticFilter } from '../../framework/static-filter.ts';
import type { Hooks } from '../hooks.ts';
import type { Session } from '../session.ts';
import { nodeLockHooks } from './deviceshare-node-lock.ts';

export const [GPU_MEMORY, GPU_NUMBER] = ['volcano.sh/gpu-memory', 'volcano.sh/gpu-number'];
const INDEX = 'volcano.sh/gpu-index';
/** More than any node has. It bounds the work for one that reports nonsense. */
const MAX_CARDS = 1024;

const wholeOf = (quantity: string | undefined): number => Number(nanosOf(quantity)) / 1e9;
const indexesIn = (list: string | undefined): number[] => (list ? list.split(',').map(Number) : []);

function limitOf({ spec }: Pod, resource: string): number {
  const [own, init] = [spec.containers, spec.initContainers ?? []].map((all) =>
    all.map(({ resources }) => wholeOf(resources?.limits?.[resource])),
  );
  return Math.max(
    sumOf(own!, (amount) => amount),
    ...init!,
  );
}

/** Undefined if the node has too few. Empty if it reports no cards: only the pod's plain requests are checked there. */
function cardsFor(pod: Pod, resource: string, { object, pods }: Node): number[] | undefined {
  const capacity = object?.status?.capacity ?? object?.status?.allocatable;
  const count = Math.min(MAX_CARDS, wholeOf(capacity?.[GPU_NUMBER]));
  if (count < 1 || capacity?.[GPU_MEMORY] === undefined) return [];
  const unhealthy = indexesIn(object!.metadata.annotations?.['volcano.sh/gpu-unhealthy-ids']);
  const cards = Array.from({ length: count }, (_, card) => card).filter((card) => !unhealthy.includes(card));
  const usersOf = (card: number): Pod[] =>
    pods.filter(({ annotations, isTerminating }) => !isTerminating && indexesIn(annotations?.[INDEX]).includes(card));
  const wanted = limitOf(pod, resource);
  if (resource === GPU_NUMBER) {
    const idle = cards.filter((card) => usersOf(card).length === 0);
    return idle.length >= wanted ? idle.slice(0, wanted) : undefined;
  }
  const each = Math.floor(wholeOf(capacity[GPU_MEMORY]) / count);
  const first = cards.find((card) => sumOf(usersOf(card), (other) => limitOf(other, GPU_MEMORY)) + wanted <= each);
  return first === undefined ? undefined : [first];
}

export function gpushareHooks(session: Session, conf: ResolvedPlugin, resource: string): Hooks {
  const [{ cluster, now }, plugin] = [session, conf.name];
  const rejection = resolvable(plugin, `no enough gpu ${resource === GPU_MEMORY ? 'memory' : 'number'} on node`);
  const lack = resource === GPU_MEMORY ? 'no card with that much memory free' : 'too few idle cards';
  return {
    ...nodeLockHooks(
      session,
      conf,
      (pod, node) => limitOf(pod, resource) > 0 && cardsFor(pod, resource, node)?.length !== 0,
    ),
    predicate({ pod }) {
      if (limitOf(pod, resource) <= 0) return [];
      const filter = new StaticFilter(cluster, {
        passes: (node) => cardsFor(pod, resource, node) !== undefined,
        rejection: () => rejection,
        obstacles: ({ name }) => [
          {
            problem: `wants ${limitOf(pod, resource)} ${resource}; ${name} has ${lack}`,
            change: `ask for less ${resource}`,
            size: 0.5,
          },
        ],
      });
      return [filter];
    },
    reserve({ pod }, node) {
      const cards = limitOf(pod, resource) > 0 ? cardsFor(pod, resource, node) : [];
      if (!cards) return false;
      const annotations = { [INDEX]: cards.join(), 'volcano.sh/predicate-time': `${now}000000` };
      return cards.length > 0 ? { plugin, objects: [], annotations } : undefined;
    },
  };
}
