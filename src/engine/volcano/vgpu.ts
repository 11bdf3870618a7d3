// The cards that Volcano's vGPU device plugin shares out. Matches pkg/scheduler/api/devices/nvidia/vgpu in Volcano.
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { namesIn } from '../../config/volcano/resolved.ts';
import type { Labels } from '../../kube/objects/meta.ts';
import { GROUP_ANNOTATION } from '../../kube/objects/volcano.ts';
import { nanosOf } from '../../kube/quantity.ts';
import { freeMigInstance, migInstanceOf, migSuffix, type MigInstance } from './mig.ts';
import { USUAL_VGPU_CONFIG, type MigGeometry, type VgpuConfig } from './vgpu-config.ts';

/** A node must offer these, whatever the ConfigMap calls the resources. */
const ADVERTISED = [
  USUAL_VGPU_CONFIG.resourceCountName,
  USUAL_VGPU_CONFIG.resourceMemoryName,
  USUAL_VGPU_CONFIG.resourceCoreName,
];
const MODE = 'volcano.sh/vgpu-mode';
/** On a node: its cards. On a pod: its shares of them. */
const [REGISTER, ASSIGNED] = ['volcano.sh/node-vgpu-register', 'volcano.sh/vgpu-ids-new'];
const VENDOR = 'NVIDIA';
export const ALL_CORES = 100;

export interface Card {
  id: string;
  type: string;
  /** Set if the node is in MIG mode. `allowed` is undefined without the ConfigMap, which lists the geometries. */
  mig: { allowed: readonly MigGeometry[] | undefined; taken: readonly MigInstance[] } | undefined;
  memory: number;
  maxSharers: number;
  sharers: number;
  usedMemory: number;
  usedCores: number;
  /** `namespace/name` of the groups whose pods use it. */
  groups: readonly string[];
}

/** What one container asks for. `memory` and `cores` are for each card. */
export interface VgpuRequest {
  cards: number;
  /** In the device plugin's unit, or as a percentage of the card's. */
  memory: { amount: number } | { percent: number };
  cores: number;
}

/** A container's part of one card. `card` is as it is after that. */
export interface Share {
  card: Card;
  memory: number;
  cores: number;
  instance?: MigInstance;
}

/** What decides between a node's cards for one pod, besides its requests. */
export interface CardRules {
  config: VgpuConfig;
  policy: unknown;
  selectsByUuid: boolean;
  /** The ids of the cards that `GPUExclusiveRules` keep from it. */
  excluded: readonly string[];
}

/** The request that found too few cards, and why it could not have each of the others. */
export interface CardShortage {
  request: VgpuRequest;
  refusals: { card: Card; reason: CardRefusal }[];
}

export type CardRefusal = 'mode' | 'type' | 'uuid' | 'exclusive' | 'spread' | 'sharers' | 'memory' | 'cores' | 'mig';

const wholeOf = (quantity: string | undefined): number => Number(nanosOf(quantity) / 1_000_000_000n);

/** One for each container that asks for a vGPU. */
export function vgpuRequestsOf({ spec }: Pod, config: VgpuConfig): VgpuRequest[] {
  const { resourceCountName: number, resourceMemoryName: memory, resourceMemoryPercentageName: percentage } = config;
  return spec.containers.flatMap(({ resources: { requests, limits } = {} }) => {
    if (limits?.[number] === undefined && limits?.[memory] === undefined) return [];
    const asked = { ...requests, ...limits };
    const amount = wholeOf(asked[memory]);
    return {
      cards: wholeOf(limits[number] ?? '1'),
      memory:
        asked[percentage] === undefined && amount > 0 ? { amount } : { percent: wholeOf(asked[percentage] ?? '100') },
      cores: wholeOf(asked[config.resourceCoreName]),
    };
  });
}

/** The node's cards, with what its pods hold of them. As in Volcano, a terminating pod holds nothing. */
export function cardsOf({ object, pods }: Node, config: VgpuConfig): Card[] {
  const register = object?.metadata.annotations?.[REGISTER];
  const isAdvertised = (name: string): boolean => wholeOf(object?.status?.allocatable?.[name]) > 0;
  if (!register?.includes(':') || !ADVERTISED.every(isAdvertised)) return [];
  const entries = entriesOf(register);
  if (entries.some(({ length }) => length < 6)) return [];
  const { knownMigGeometries: known } = config;
  const geometriesOf = ([, , , type = '', , mode]: readonly string[]): readonly MigGeometry[] | undefined =>
    known?.find(({ models }) => mode === 'mig' && models.some((model) => type.includes(model)))?.allowedGeometries;
  // The last card decides for the node. One of a model that the ConfigMap does not list is shared as without MIG.
  const last = entries.at(-1) ?? [];
  const isMig = known ? geometriesOf(last) !== undefined : last[5] === 'mig';
  const cards = entries.map(([id = '', maxSharers, memory, type = ''], at): Card => ({
    id,
    type,
    mig: isMig ? { allowed: known && (geometriesOf(entries[at]!) ?? []), taken: [] } : undefined,
    memory: Number(memory) || 0,
    maxSharers: Number(maxSharers) || 0,
    sharers: 0,
    usedMemory: 0,
    usedCores: 0,
    groups: [],
  }));
  for (const pod of pods) {
    for (const [id = '', , memory, cores] of pod.isTerminating ? [] : entriesOf(pod.annotations?.[ASSIGNED] ?? '')) {
      const at = cards.findIndex((card) => card.id === id.split('[')[0]);
      const card = cards[at];
      if (!card) continue;
      const instance = card.mig && migInstanceOf(id, card.mig.allowed ?? []);
      cards[at] = withShare({ card, memory: Number(memory) || 0, cores: Number(cores) || 0, instance }, pod, config);
    }
  }
  return cards;
}

/** `cardsOf`, which reads a node again only once its pods have changed. */
export function rememberingCards(config: VgpuConfig): (node: Node) => Card[] {
  const known = new Map<Node, { revision: number; cards: Card[] }>();
  return (node) => {
    if (known.get(node)?.revision !== node.revision)
      known.set(node, { revision: node.revision, cards: cardsOf(node, config) });
    return known.get(node)!.cards;
  };
}

export function cardIdsOf({ annotations }: Pod): string[] {
  return entriesOf(annotations?.[ASSIGNED] ?? '').map(([id = '']) => id);
}

/** Both annotations are lists of entries, whose fields are split by commas. */
function entriesOf(annotation: string): string[][] {
  return annotation
    .split(/[:;]/)
    .filter((entry) => entry.includes(','))
    .map((entry) => entry.split(','));
}

function groupOf({ namespace, annotations }: Pod): string | undefined {
  const name = annotations?.[GROUP_ANNOTATION] || annotations?.['scheduling.volcano.sh/group-name'];
  return name ? `${namespace}/${name}` : undefined;
}

/** A MIG instance counts whole, whatever was asked for. */
function withShare({ card, memory, cores, instance }: Share, pod: Pod, { gpuMemoryFactor }: VgpuConfig): Card {
  const group = groupOf(pod);
  return {
    ...card,
    sharers: card.sharers + 1,
    usedMemory: card.usedMemory + (instance ? Math.floor(instance.memory / (gpuMemoryFactor || 1)) : memory),
    mig: card.mig && instance ? { ...card.mig, taken: [...card.mig.taken, instance] } : card.mig,
    usedCores: card.usedCores + cores,
    groups: group ? [...card.groups, group] : card.groups,
  };
}

/** Chooses cards for each container in turn. */
export function chooseCards(
  pod: Pod,
  requests: readonly VgpuRequest[],
  before: readonly Card[],
  rules: CardRules,
): Share[][] | CardShortage {
  const { config } = rules;
  const cards = [...before];
  const chosen: Share[][] = [];
  for (const request of requests) {
    const shares: Share[] = [];
    const refusals: CardShortage['refusals'] = [];
    for (const at of orderOf(cards, rules.policy)) {
      if (shares.length === request.cards) break;
      const card = cards[at]!;
      const { cores } = request;
      const memory =
        'amount' in request.memory ? request.memory.amount : Math.floor((card.memory * request.memory.percent) / 100);
      const { mig } = card;
      const instance = mig && freeMigInstance(mig.allowed ?? [], mig.taken, memory * (config.gpuMemoryFactor || 1));
      const share = { card, memory, cores, instance };
      const reason = whyUnsuited(before[at]!, pod, rules) ?? whyNoRoom(share);
      if (reason) refusals.push({ card, reason });
      else shares.push({ ...share, card: (cards[at] = withShare(share, pod, config)) });
    }
    if (shares.length < request.cards) return { request, refusals };
    chosen.push(shares);
  }
  return chosen;
}

/** Equal for pods that would be given the same cards under the same rules. */
export function choiceKeyOf(pod: Pod, requests: readonly VgpuRequest[]): string {
  const wishes = Object.entries(pod.annotations ?? {}).filter(([key]) =>
    /^(volcano\.sh\/vgpu-|nvidia\.com\/)/.test(key),
  );
  return JSON.stringify([requests, wishes, wishes.length > 0 && groupOf(pod)]);
}

function orderOf(cards: readonly Card[], policy: unknown): number[] {
  const indexes = [...cards.keys()];
  if (policy === 'binpack') return indexes.sort((a, b) => cards[b]!.usedMemory - cards[a]!.usedMemory);
  return policy === 'spread' ? indexes.sort((a, b) => cards[a]!.sharers - cards[b]!.sharers) : indexes.reverse();
}

function whyUnsuited(card: Card, pod: Pod, { selectsByUuid, excluded }: CardRules): CardRefusal | undefined {
  const { annotations } = pod;
  const mode = card.mig ? 'mig' : 'hami-core';
  if ((annotations?.[MODE] ?? mode) !== mode) return 'mode';
  if (!isOfWantedType(card, annotations)) return 'type';
  if (selectsByUuid && !hasWantedUuid(card, annotations)) return 'uuid';
  if (!card.mig && excluded.includes(card.id)) return 'exclusive';
  const isSpread = annotations?.['volcano.sh/vgpu-podgroup-policy'] === 'spread';
  return isSpread && card.groups.includes(groupOf(pod) ?? '') ? 'spread' : undefined;
}

/** All of the cores means a card to itself. A card whose cores are all taken admits nobody. */
function whyNoRoom({ card, memory, cores, instance }: Share): CardRefusal | undefined {
  if (card.sharers >= card.maxSharers) return 'sharers';
  if (card.usedMemory + memory > card.memory) return 'memory';
  if (card.usedCores + Math.max(1, cores) > ALL_CORES || (cores === ALL_CORES && card.sharers > 0)) return 'cores';
  return card.mig && !instance ? 'mig' : undefined;
}

function isOfWantedType({ type }: Card, annotations: Labels | undefined): boolean {
  const isIn = (list: string): boolean =>
    list.split(',').some((part) => type.toUpperCase().includes(part.toUpperCase()));
  const [wanted, unwanted] = [annotations?.['nvidia.com/use-gputype'], annotations?.['nvidia.com/nouse-gputype']];
  return type.includes(VENDOR) && (wanted === undefined ? unwanted === undefined || !isIn(unwanted) : isIn(wanted));
}

function hasWantedUuid({ id }: Card, annotations: Labels | undefined): boolean {
  const [wanted, unwanted] = ['use', 'nouse'].map((word) => namesIn(annotations?.[`volcano.sh/vgpu-${word}-gpuuuid`]));
  return (wanted!.length === 0 || wanted!.includes(id)) && !unwanted!.includes(id);
}

/** What the device plugin reads to give each container its cards. `now` is in epoch milliseconds. */
export function assignmentAnnotations(chosen: readonly Share[][], node: Node, now: number): Labels {
  const encode = ({ card, memory, cores, instance }: Share): string =>
    `${card.id}${instance ? migSuffix(instance) : ''},${VENDOR},${memory},${cores}:`;
  const assigned = chosen.map((shares) => shares.map(encode).join('')).join(';');
  const seconds = String(Math.floor(now / 1000));
  return {
    [ASSIGNED]: assigned,
    'volcano.sh/devices-to-allocate': assigned,
    'volcano.sh/vgpu-node': node.name,
    'volcano.sh/vgpu-time': seconds,
    'volcano.sh/bind-phase': 'allocating',
    'volcano.sh/bind-time': seconds,
  };
}
