// What `explain` says of a node whose vGPU cards a pod cannot have.
import { groupBy } from '../../../base/collections.ts';
import { plural } from '../../../base/text.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Obstacle } from '../../framework/node-filter.ts';
import { ALL_CORES, type Card, type CardRefusal, type CardShortage, type VgpuRequest } from '../vgpu.ts';

type Words = (cards: readonly Card[], request: VgpuRequest) => [problem: string, change: string];

const most = (cards: readonly Card[], of: (card: Card) => number): number =>
  cards.reduce((highest, card) => Math.max(highest, of(card)), 0);
const memoryOf = ({ memory }: VgpuRequest): string => ('amount' in memory ? `${memory.amount}` : `${memory.percent}%`);

const WORDS: Record<CardRefusal, Words> = {
  mode: ([card]) => [`in ${card!.mig ? 'mig' : 'hami-core'} mode`, 'change or remove volcano.sh/vgpu-mode'],
  type: ([card]) => [`of a type that the pod rules out (${card!.type})`, 'allow more types of card'],
  uuid: () => ['ruled out by UUID', 'allow more cards by UUID'],
  exclusive: () => ['held by a pod under the same GPUExclusiveRules', 'change the rule, or the labels of the pod'],
  spread: () => ['held by a pod of the same group', 'remove volcano.sh/vgpu-podgroup-policy'],
  sharers: () => ['at the limit of sharers', "raise the device plugin's deviceSplitCount"],
  memory: (cards, request) => [
    `short of memory (${memoryOf(request)} wanted, at most ${most(cards, (card) => card.memory - card.usedMemory)} free)`,
    'ask for less memory of each card',
  ],
  cores: (cards, { cores }) => [
    cores === ALL_CORES
      ? 'in use, and the pod wants all cores'
      : `short of cores (${cores} wanted, at most ${most(cards, (card) => ALL_CORES - card.usedCores)} free)`,
    'ask for fewer cores of each card',
  ],
  mig: (_, request) => [
    `without a free MIG instance for ${memoryOf(request)} of memory`,
    'ask for less memory of each card',
  ],
};

export function cardObstacle({ name }: Node, cards: readonly Card[], { request, refusals }: CardShortage): Obstacle {
  const wants = `wants ${plural(request.cards, 'card')}`;
  if (request.cards > cards.length)
    return { problem: `${wants}; ${name} has ${cards.length}`, change: 'ask for fewer cards', size: 0.5 };
  const parts = Array.from(
    groupBy(refusals, ({ reason }) => reason),
    ([reason, some]) => {
      const [problem, change] = WORDS[reason](
        some.map(({ card }) => card),
        request,
      );
      return { count: some.length, problem, change };
    },
  ).sort((a, b) => b.count - a.count);
  const list = parts.map(({ count, problem }) => `${count} ${count === 1 ? 'is' : 'are'} ${problem}`).join('; ');
  return { problem: `${wants}; of the ${cards.length} on ${name}, ${list}`, change: parts[0]!.change, size: 0.5 };
}
