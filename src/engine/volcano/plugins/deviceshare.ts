// Matches pkg/scheduler/plugins/deviceshare/deviceshare.go in Volcano.
import { getOrCreate, sumOf } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Mapping } from '../../../documents/document.ts';
import { objectKey } from '../../../kube/objects/meta.ts';
import { resolvable, unresolvable } from '../../framework/node-filter.ts';
import { MAX_SCORE } from '../../framework/node-scorer.ts';
import { StaticFilter } from '../../framework/static-filter.ts';
import { NodeMemo } from '../node-memo.ts';
import { scorerOf } from '../node-scorer.ts';
import {
  assignmentAnnotations,
  cardIdsOf,
  choiceKeyOf,
  chooseCards,
  rememberingCards,
  vgpuRequestsOf,
  type Card,
  type CardShortage,
  type Share,
  type VgpuRequest,
} from '../vgpu.ts';
import { vgpuConfigMapOf, vgpuConfigOf } from '../vgpu-config.ts';
import { GPU_MEMORY, GPU_NUMBER, gpushareHooks } from './deviceshare-gpushare.ts';
import { nodeLockHooks } from './deviceshare-node-lock.ts';
import { cardObstacle } from './deviceshare-obstacles.ts';
import type { VolcanoPlugin } from './plugin.ts';

const NAME = 'deviceshare';
const NO_CARD = resolvable(NAME, 'hami-vgpuDeviceSharing error');
const NO_GEOMETRIES = unresolvable(
  NAME,
  "node(s) had cards in MIG mode, and the device plugin's ConfigMap was not read",
);

const VGPU_PREFIX = 'volcano.sh/vgpu-';
const MODES = { VGPU: VGPU_PREFIX, GPUSharing: GPU_MEMORY, GPUNumber: GPU_NUMBER };

/** How the names of the resources start that the plugin chooses cards for. Only one mode can be on. */
export function sharedResourceOf(args: Mapping | undefined): string | undefined {
  return Object.entries(MODES).find(([mode]) => args?.[`deviceshare.${mode}Enable`] === true)?.[1];
}

/** Shares GPUs card by card, by memory and cores. */
export const deviceshare: VolcanoPlugin = (session, plugin) => {
  const shared = sharedResourceOf(plugin.arguments);
  if (!shared) return {};
  return shared === VGPU_PREFIX ? vgpuHooks(session, plugin) : gpushareHooks(session, plugin, shared);
};

const vgpuHooks: VolcanoPlugin = (session, plugin) => {
  const { cluster, now, behaviour } = session;
  const { arguments: args } = plugin;
  const config = vgpuConfigOf(cluster.objects, args);
  const [policy, weight] = [args['deviceshare.SchedulePolicy'], Number(args['deviceshare.ScheduleWeight'])];
  const exclusiveRules = exclusiveRulesOf(args);
  const requestsBySpec = new Map<Pod['spec'], VgpuRequest[]>();
  const requestsOf = (pod: Pod): VgpuRequest[] =>
    getOrCreate(requestsBySpec, pod.spec, () => vgpuRequestsOf(pod, config));
  const cardsOn = rememberingCards(config);

  /** Empty on a node that has no registered cards: only the pod's plain requests are checked there. */
  function choose(node: Node, pod: Pod): Share[][] | CardShortage {
    if (cardsOn(node).length === 0) return [];
    const own = exclusiveRules.filter((matches) => matches(pod));
    const rivals = own.length > 0 ? node.pods.filter((other) => own.some((matches) => matches(other))) : [];
    const rules = { config, policy, selectsByUuid: behaviour.selectsCardsByUuid, excluded: rivals.flatMap(cardIdsOf) };
    return chooseCards(pod, requestsOf(pod), cardsOn(node), rules);
  }
  const sharesOn = (node: Node, pod: Pod): Share[][] | undefined => [choose(node, pod)].find(Array.isArray);
  const fullnesses = new NodeMemo(session);
  /** How full the cards would be that the pod gets on a node, as a score; -1 if it gets none. */
  function fullnessFor(pod: Pod): (node: Node) => number {
    const key = `${choiceKeyOf(pod, requestsOf(pod))} ${exclusiveRules.map((matches) => matches(pod)).join()}`;
    const answer = (node: Node): number => {
      const shares = sharesOn(node, pod)?.flat();
      return shares ? Math.round(sumOf(shares, ({ card }) => MAX_SCORE * (card.usedMemory / card.memory))) : -1;
    };
    return fullnesses.remembering(key, answer);
  }

  return {
    ...nodeLockHooks(session, plugin, (pod, node) => requestsOf(pod).length > 0 && cardsOn(node).length > 0),
    predicate({ pod }) {
      if (requestsOf(pod).length === 0) return [];
      const fullnessOn = fullnessFor(pod);
      const filter = new StaticFilter(cluster, {
        passes: (node) => fullnessOn(node) !== -1,
        rejection: (node) => (lacksGeometries(cardsOn(node)) ? NO_GEOMETRIES : NO_CARD),
        obstacles(node) {
          if (!lacksGeometries(cardsOn(node)))
            return [cardObstacle(node, cardsOn(node), choose(node, pod) as CardShortage)];
          const change = `give the ConfigMap ${objectKey(vgpuConfigMapOf(args))}`;
          return [{ problem: `the MIG geometries of the cards of ${node.name} are not known`, change, size: 0.5 }];
        },
      });
      return [filter];
    },
    // The spread policy scores a card that has no sharers, but counts the pod itself as one. So it never scores.
    nodeOrder({ pod }) {
      if (weight <= 0 || policy !== 'binpack' || requestsOf(pod).length === 0) return [];
      const fullnessOn = fullnessFor(pod);
      return [scorerOf(NAME, (node) => Math.max(0, fullnessOn(cluster.nodeAt(node))), weight)];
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

export function lacksGeometries([card]: readonly Card[]): boolean {
  return card?.mig !== undefined && card.mig.allowed === undefined;
}

/** Two pods that match one rule do not share a card. A rule is labels, and Volcano drops those that are not text. */
function exclusiveRulesOf(args: Mapping): ((pod: Pod) => boolean)[] {
  return ((args['deviceshare.GPUExclusiveRules'] ?? []) as Mapping[])
    .map((rule) => Object.entries(rule).filter(([, value]) => typeof value === 'string'))
    .filter((wanted) => wanted.length > 0)
    .map(
      (wanted) =>
        ({ labels }) =>
          wanted.every(([key, value]) => labels[key] === value),
    );
}
