// Matches pkg/scheduler/plugins/deviceshare/deviceshare.go in Volcano.
import { getOrCreate, sumOf } from '../../../base/collections.ts';
import { plural } from '../../../base/text.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Mapping } from '../../../documents/document.ts';
import { resolvable, unresolvable, type Obstacle } from '../../framework/node-filter.ts';
import { MAX_SCORE } from '../../framework/node-scorer.ts';
import { StaticFilter } from '../../framework/static-filter.ts';
import { scorerOf } from '../node-scorer.ts';
import {
  assignmentAnnotations,
  cardsOf,
  chooseCards,
  vgpuRequestsOf,
  type Card,
  type Share,
  type VgpuRequest,
} from '../vgpu.ts';
import { GPU_MEMORY, GPU_NUMBER, gpushareHooks } from './deviceshare-gpushare.ts';
import type { VolcanoPlugin } from './plugin.ts';

const NAME = 'deviceshare';
const NO_CARD = resolvable(NAME, 'hami-vgpuDeviceSharing error');
const MIG = unresolvable(NAME, 'node(s) had cards in MIG mode, which Stowage does not implement');

const VGPU_PREFIX = 'volcano.sh/vgpu-';
const MODES = { VGPU: VGPU_PREFIX, GPUSharing: GPU_MEMORY, GPUNumber: GPU_NUMBER };

/** How the names of the resources start that the plugin chooses cards for. Only one mode can be on. */
export function sharedResourceOf(args: Mapping | undefined): string | undefined {
  return Object.entries(MODES).find(([mode]) => args?.[`deviceshare.${mode}Enable`] === true)?.[1];
}

/** Shares GPUs card by card, by memory and cores. */
export const deviceshare: VolcanoPlugin = (session, { arguments: args }) => {
  const { cluster, now } = session;
  const shared = sharedResourceOf(args);
  if (shared !== VGPU_PREFIX) return shared ? gpushareHooks(session, NAME, shared) : {};
  const [policy, weight] = [args['deviceshare.SchedulePolicy'], Number(args['deviceshare.ScheduleWeight'])];
  const requestsBySpec = new Map<Pod['spec'], VgpuRequest[]>();
  const requestsOf = (pod: Pod): VgpuRequest[] => getOrCreate(requestsBySpec, pod.spec, () => vgpuRequestsOf(pod));
  const known = new Map<Node, { revision: number; cards: Card[] }>();

  function cardsOn(node: Node): Card[] {
    if (known.get(node)?.revision !== node.revision) known.set(node, { revision: node.revision, cards: cardsOf(node) });
    return known.get(node)!.cards;
  }
  const hasMig = (node: Node): boolean => cardsOn(node).some(({ isMig }) => isMig);
  /** Empty on a node that has no registered cards: only the pod's plain requests are checked there. */
  function sharesOn(node: Node, pod: Pod): Share[][] | undefined {
    if (cardsOn(node).length === 0) return [];
    return hasMig(node)
      ? undefined
      : chooseCards(pod, requestsOf(pod), cardsOn(node), policy, session.behaviour.selectsCardsByUuid);
  }

  return {
    predicate({ pod }) {
      if (requestsOf(pod).length === 0) return [];
      const filter = new StaticFilter(cluster, {
        passes: (node) => sharesOn(node, pod) !== undefined,
        rejection: (node) => (hasMig(node) ? MIG : NO_CARD),
        obstacles: (node) => [obstacleOn(node, cardsOn(node))],
      });
      return [filter];
    },
    // The spread policy scores a card that has no sharers, but counts the pod itself as one. So it never scores.
    nodeOrder({ pod }) {
      if (weight <= 0 || policy !== 'binpack' || requestsOf(pod).length === 0) return [];
      const fullness = ({ card }: Share): number => MAX_SCORE * (card.usedMemory / card.memory);
      const score = (node: number): number =>
        Math.round(sumOf(sharesOn(cluster.nodeAt(node), pod)?.flat() ?? [], fullness));
      return [scorerOf(NAME, score, weight)];
    },
    reserve({ pod }, node) {
      const shares = requestsOf(pod).length > 0 ? sharesOn(node, pod) : [];
      if (!shares) return false;
      return shares.length > 0
        ? { plugin: NAME, objects: [], annotations: assignmentAnnotations(shares, node, now) }
        : undefined;
    },
  };
};

function obstacleOn({ name }: Node, cards: readonly Card[]): Obstacle {
  const open = cards.filter(({ sharers, maxSharers }) => sharers < maxSharers);
  const [best] = open.sort((a, b) => b.memory - b.usedMemory - (a.memory - a.usedMemory));
  const room = best
    ? `the emptiest, ${best.type}, has ${best.memory - best.usedMemory} of memory and ${100 - best.usedCores} cores free`
    : 'each has all the sharers that it may';
  return {
    problem: `too few of the ${plural(cards.length, 'card')} of ${name} suit the pod: ${room}`,
    change: 'ask for less of each card, or allow more types of card',
    size: 0.5,
  };
}
