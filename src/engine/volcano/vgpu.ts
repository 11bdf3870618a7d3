// The cards that Volcano's vGPU device plugin shares out. Matches pkg/scheduler/api/devices/nvidia/vgpu in Volcano.
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { namesIn } from '../../config/volcano/resolved.ts';
import type { Labels } from '../../kube/objects/meta.ts';
import { GROUP_ANNOTATION } from '../../kube/objects/volcano.ts';
import { nanosOf } from '../../kube/quantity.ts';

const [NUMBER, MEMORY, CORES] = ['volcano.sh/vgpu-number', 'volcano.sh/vgpu-memory', 'volcano.sh/vgpu-cores'];
const PERCENTAGE = 'volcano.sh/vgpu-memory-percentage';
/** On a node: its cards. On a pod: its shares of them. */
const [REGISTER, ASSIGNED] = ['volcano.sh/node-vgpu-register', 'volcano.sh/vgpu-ids-new'];
const VENDOR = 'NVIDIA';
const ALL_CORES = 100;

export interface Card {
  id: string;
  type: string;
  isMig: boolean;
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
}

const wholeOf = (quantity: string | undefined): number => Number(nanosOf(quantity) / 1_000_000_000n);

/** One for each container that asks for a vGPU. */
export function vgpuRequestsOf({ spec }: Pod): VgpuRequest[] {
  return spec.containers.flatMap(({ resources: { requests, limits } = {} }) => {
    if (limits?.[NUMBER] === undefined && limits?.[MEMORY] === undefined) return [];
    const asked = { ...requests, ...limits };
    const amount = wholeOf(asked[MEMORY]);
    return {
      cards: wholeOf(limits[NUMBER] ?? '1'),
      memory:
        asked[PERCENTAGE] === undefined && amount > 0 ? { amount } : { percent: wholeOf(asked[PERCENTAGE] ?? '100') },
      cores: wholeOf(asked[CORES]),
    };
  });
}

/** The node's cards, with what its pods hold of them. As in Volcano, a terminating pod holds nothing. */
export function cardsOf({ object, pods }: Node): Card[] {
  const register = object?.metadata.annotations?.[REGISTER];
  const isAdvertised = (name: string): boolean => wholeOf(object?.status?.allocatable?.[name]) > 0;
  if (!register?.includes(':') || ![NUMBER, MEMORY, CORES].every(isAdvertised)) return [];
  const entries = entriesOf(register);
  if (entries.some(({ length }) => length < 6)) return [];
  const cards = entries.map(([id = '', maxSharers, memory, type = '', , mode]): Card => ({
    id,
    type,
    isMig: mode === 'mig',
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
      if (at >= 0) cards[at] = withShare(cards[at]!, pod, Number(memory) || 0, Number(cores) || 0);
    }
  }
  return cards;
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

function withShare(card: Card, pod: Pod, memory: number, cores: number): Card {
  const group = groupOf(pod);
  return {
    ...card,
    sharers: card.sharers + 1,
    usedMemory: card.usedMemory + memory,
    usedCores: card.usedCores + cores,
    groups: group ? [...card.groups, group] : card.groups,
  };
}

/** Chooses cards for each container in turn. Undefined if one does not find enough. */
export function chooseCards(
  pod: Pod,
  requests: readonly VgpuRequest[],
  before: readonly Card[],
  policy: unknown,
  selectsByUuid: boolean,
): Share[][] | undefined {
  if ((pod.annotations?.['volcano.sh/vgpu-mode'] ?? 'hami-core') !== 'hami-core') return undefined;
  const avoided = pod.annotations?.['volcano.sh/vgpu-podgroup-policy'] === 'spread' ? groupOf(pod) : undefined;
  const cards = [...before];
  const chosen: Share[][] = [];
  for (const request of requests) {
    const shares: Share[] = [];
    for (const at of orderOf(cards, policy)) {
      if (shares.length === request.cards) break;
      const card = cards[at]!;
      const { cores } = request;
      const memory =
        'amount' in request.memory ? request.memory.amount : Math.floor((card.memory * request.memory.percent) / 100);
      if (!hasRoom(card, memory, cores) || !isOfWantedType(card, pod.annotations)) continue;
      if (selectsByUuid && !hasWantedUuid(card, pod.annotations)) continue;
      if (avoided !== undefined && before[at]!.groups.includes(avoided)) continue;
      shares.push({ card: (cards[at] = withShare(card, pod, memory, cores)), memory, cores });
    }
    if (shares.length < request.cards) return undefined;
    chosen.push(shares);
  }
  return chosen;
}

function orderOf(cards: readonly Card[], policy: unknown): number[] {
  const indexes = [...cards.keys()];
  if (policy === 'binpack') return indexes.sort((a, b) => cards[b]!.usedMemory - cards[a]!.usedMemory);
  return policy === 'spread' ? indexes.sort((a, b) => cards[a]!.sharers - cards[b]!.sharers) : indexes.reverse();
}

/** All of the cores means a card to itself. A card whose cores are all taken admits nobody. */
function hasRoom(card: Card, memory: number, cores: number): boolean {
  if (card.sharers >= (cores === ALL_CORES ? Math.min(1, card.maxSharers) : card.maxSharers)) return false;
  return card.usedMemory + memory <= card.memory && card.usedCores + Math.max(1, cores) <= ALL_CORES;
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
  const encode = ({ card, memory, cores }: Share): string => `${card.id},${VENDOR},${memory},${cores}:`;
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
