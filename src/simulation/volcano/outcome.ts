// Volcano's part of a simulation's results. These keys are the JSON of `simulate`, `plan` and `explain`.
import { compareText } from '../../base/collections.ts';
import { checkHeap, ENTRY_BYTES } from '../../base/memory.ts';
import { describeCause, plainResource, type Gate } from '../../engine/volcano/causes.ts';
import type { CycleResult, GroupState, PodGroupPhase, QueueShare } from '../../engine/volcano/result.ts';
import { formatAmount } from '../../kube/quantity.ts';

/** In cores for cpu. */
type Amounts = Record<string, number>;

export interface GroupOutcome {
  name: string;
  phase: PodGroupPhase;
  queue: string;
  minMember: number;
  pods: number;
  /** On nodes. */
  placed: number;
  /** What holds back the group, or the rest of its pods; null if nothing waits. */
  gate: Gate | null;
  /** The same in a sentence, with the numbers. */
  message: string | null;
}

export interface QueueOutcome {
  name: string;
  weight: number;
  isOpen: boolean;
  /** The queue above it, where that limits it. */
  parent: string | null;
  /** Null without proportion or capacity. */
  deserved: Amounts | null;
  allocated: Amounts;
  /** By all its pods, placed or not. */
  requested: Amounts;
  /** `allocated` over `deserved`, for the resource where that is highest. */
  share: number;
}

export interface VolcanoSummary {
  queues: QueueOutcome[];
  /** How many groups have their minimum, and those that wait for it. */
  gangs: { running: number; waiting: GroupOutcome[] };
}

/** Cores for cpu, as in every result. */
export function inResultUnits(resource: string, amount: number): number {
  return plainResource(resource) === 'cpu' ? amount / 1000 : amount;
}

/** For an amount in the units of a result. */
export function formatQueueAmount(resource: string, amount = 0): string {
  const name = plainResource(resource);
  return formatAmount(name, name === 'cpu' ? amount * 1000 : amount);
}

function amountsOf(amounts: Readonly<Amounts>): Amounts {
  return Object.fromEntries(Object.entries(amounts).map(([name, amount]) => [name, inResultUnits(name, amount)]));
}

export function groupOutcome({ key, phase, queue, minMember, pods, placed, cause }: GroupState): GroupOutcome {
  checkHeap(ENTRY_BYTES);
  return {
    name: key,
    phase,
    queue,
    minMember,
    pods,
    placed,
    gate: cause?.gate ?? null,
    message: cause ? describeCause(cause) : null,
  };
}

export function groupOutcomes({ groups }: CycleResult): GroupOutcome[] {
  return groups.map(groupOutcome).sort((a, b) => compareText(a.name, b.name));
}

function queueOutcome(queue: QueueShare): QueueOutcome {
  const { name, weight, isOpen, ancestors, deserved, allocated, request, share } = queue;
  return {
    name,
    weight,
    isOpen,
    parent: ancestors[0] ?? null,
    deserved: deserved ? amountsOf(deserved) : null,
    allocated: amountsOf(allocated),
    requested: amountsOf(request),
    share,
  };
}

/** Without the unused queues that vc-scheduler makes for itself. */
export function queueOutcomes({ queues }: CycleResult): QueueOutcome[] {
  return queues
    .filter(({ object, request }) => object ?? Object.keys(request).length > 0)
    .map(queueOutcome)
    .sort((a, b) => compareText(a.name, b.name));
}

export function volcanoSummary(result: CycleResult): VolcanoSummary {
  const groups = groupOutcomes(result).filter(({ phase }) => phase !== 'Completed');
  const waiting = groups.filter(({ phase }) => phase !== 'Running');
  return { queues: queueOutcomes(result), gangs: { running: groups.length - waiting.length, waiting } };
}
