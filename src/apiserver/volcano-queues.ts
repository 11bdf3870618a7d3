// Matches pkg/webhooks/admission/queues in Volcano, with the default flags, and the limits in the Queue's CRD.
import { getOrCreate, groupBy, ownValue } from '../base/collections.ts';
import type { ObjectStore } from '../cluster/object-store.ts';
import type { ResourceList } from '../kube/objects/meta.ts';
import type { Queue } from '../kube/objects/volcano.ts';
import { formatQuantity, nanosIn, nanosOf } from '../kube/quantity.ts';
import type { Release } from '../kube/release.ts';
import { isExtendedResource, isScalarResource } from '../kube/validation.ts';
import type { Problem } from './written-fields.ts';

const [PATH, WEIGHTS] = ['volcano.sh/hierarchy', 'volcano.sh/hierarchy-weights'];
const MOST_WEIGHT = 65_535;
const MOST_DEPTH = 5;
/** 1.12 judges no amounts, and 1.15 does. */
export const FIRST_TO_JUDGE_AMOUNTS = 15;

const amountsOf = ({ spec }: Queue): Record<'guarantee' | 'deserved' | 'capability', ResourceList> => ({
  guarantee: spec.guarantee?.resource ?? {},
  deserved: spec.deserved ?? {},
  capability: spec.capability ?? {},
});
const annotationOf = (queue: Queue | undefined, key: string): string => queue?.metadata.annotations?.[key] ?? '';
const parentOf = ({ spec: { parent } }: Queue): string | undefined => (parent === 'root' ? undefined : parent);
/** Only these count between a queue and its parent. */
const isCounted = (name: string): boolean =>
  /^(cpu|memory|pods|ephemeral-storage)$/.test(name) || (isScalarResource(name) && !name.startsWith('count/'));

/** The first that the webhook would refuse. They are judged by the tree that they make together, in any order. */
export function findRefusedQueue(
  applied: readonly Queue[],
  stored: ObjectStore,
  release: Release,
): { queue: Queue; problem: Problem } | undefined {
  const tree = new QueueTree(stored, applied, release >= FIRST_TO_JUDGE_AMOUNTS);
  for (const queue of applied) for (const problem of tree.problemsOf(queue)) return { queue, problem };
  return undefined;
}

/** What the webhook does to a new queue. */
export function underRoot(queue: Queue): Queue {
  const [path, weights] = [annotationOf(queue, PATH), annotationOf(queue, WEIGHTS)];
  if (!path || !weights || path.startsWith('root')) return queue;
  const annotations = { ...queue.metadata.annotations, [PATH]: `root/${path}`, [WEIGHTS]: `1/${weights}` };
  return { ...queue, metadata: { ...queue.metadata, annotations } };
}

function isSameList(a: ResourceList, b: ResourceList): boolean {
  return Object.keys({ ...a, ...b }).every((key) => key in a && key in b && nanosIn(a, key) === nanosIn(b, key));
}

class QueueTree {
  private readonly stored: ObjectStore;
  private readonly judgesAmounts: boolean;
  private readonly byName: ReadonlyMap<string, Queue>;
  private readonly children: ReadonlyMap<string | undefined, Queue[]>;
  private readonly formerParents: ReadonlySet<string | undefined>;
  /** Each inner path of the annotations' hierarchy, with the queues below it that are there so far. */
  private readonly below = new Map<string, Set<string>>();
  private readonly summed = new Set<Queue>();

  constructor(stored: ObjectStore, added: readonly Queue[], judgesAmounts: boolean) {
    this.stored = stored;
    this.judgesAmounts = judgesAmounts;
    this.byName = new Map([...stored.list('Queue'), ...added].map((queue) => [queue.metadata.name, queue]));
    this.children = groupBy(this.byName.values(), ({ spec }) => spec.parent);
    this.formerParents = new Set(stored.list('Queue').map(parentOf));
    for (const { metadata } of stored.list('Queue')) this.notePath(this.byName.get(metadata.name)!);
  }

  /** Take only the first: the later checks rely on the earlier. */
  *problemsOf(queue: Queue): Generator<Problem> {
    const { name } = queue.metadata;
    if (this.byName.get(name) !== queue) return;
    const old = this.stored.get('Queue', name);
    yield* problemsOfFields(queue, this.judgesAmounts);
    if ([PATH, WEIGHTS].some((key) => annotationOf(old, key) !== annotationOf(queue, key)))
      yield* this.problemsOfPath(queue);
    const isMoved = !old || parentOf(old) !== parentOf(queue);
    if (isMoved) yield* this.problemsOfParent(queue);
    if (!this.judgesAmounts) return;

    const amounts = amountsOf(queue);
    const changed = (['guarantee', 'deserved', 'capability'] as const).filter(
      (field) => !old || !isSameList(amountsOf(old)[field], amounts[field]),
    );
    if (!isMoved && changed.length === 0) return;
    yield* problemsOfAmounts(queue);
    if (name === 'root') {
      // kubectl leaves alone what a manifest does not give.
      const field = old && changed.find((each) => Object.keys(amounts[each]).length > 0);
      if (field) yield [`the root queue's ${field} cannot be changed`, 'Set it on a queue below root.'];
      return;
    }
    yield* this.problemsOfCapability(queue);
    for (const parent of [...this.ancestorsOf(queue).slice(0, 1), queue]) yield* this.problemsOfSums(parent);
  }

  private notePath(queue: Queue): void {
    const path = annotationOf(queue, PATH);
    for (const { index } of path.matchAll(/\//g))
      getOrCreate(this.below, path.slice(0, index), () => new Set()).add(queue.metadata.name);
  }

  private *problemsOfPath(queue: Queue): Generator<Problem> {
    const [path, written] = [annotationOf(queue, PATH), annotationOf(queue, WEIGHTS)];
    if (!path && !written) return;
    const weights = written.split('/');
    if (weights.length !== path.split('/').length || !weights.every((weight) => Number(weight) > 0))
      yield [`${WEIGHTS} needs a number above 0 for each part of ${PATH}`, 'Write them as root/a/b and 1/2/3.'];
    const other = [...(this.below.get(path) ?? [])].find((name) => name !== queue.metadata.name);
    if (other) yield [`the queue ${other} is below its ${PATH}`, 'Give it a path that no other continues.'];
    this.notePath(queue);
  }

  /** Nearest first, and without root. A stored tree may have a loop. */
  private ancestorsOf(queue: Queue): Queue[] {
    const found = new Set<Queue>();
    const above = (each: Queue): Queue | undefined => this.byName.get(parentOf(each) ?? '');
    for (let next = above(queue); next && !found.has(next); next = above(next)) found.add(next);
    return [...found];
  }

  private *problemsOfParent(queue: Queue): Generator<Problem> {
    const parent = parentOf(queue);
    if (!parent) return;
    const ancestors = this.ancestorsOf(queue);
    if (ancestors.includes(queue)) yield ['it is its own ancestor', 'Correct spec.parent.'];
    if (ancestors.length === 0)
      yield [`its parent ${parent} does not exist`, 'Add that queue, or correct spec.parent.'];
    if (this.judgesAmounts && ancestors.length >= MOST_DEPTH)
      yield [`it is more than ${MOST_DEPTH} levels below root`, 'Give it a higher parent.'];
    if (!this.formerParents.has(parent) && nanosIn(this.stored.get('Queue', parent)?.status?.allocated, 'pods') > 0n)
      yield [`its parent ${parent} is a leaf with pods`, 'Move their jobs to another queue first.'];
  }

  private *problemsOfCapability(queue: Queue): Generator<Problem> {
    for (const name of Object.keys(queue.spec.capability ?? {}).filter(isCounted)) {
      const limitOf = ({ spec }: Queue): bigint => nanosIn(spec.capability, name);
      const [own, hint] = [limitOf(queue), 'Lower the one below, or raise the one above.'];
      if (own === 0n) continue;
      const above = this.ancestorsOf(queue).find(limitOf);
      if (above && own > limitOf(above))
        yield [`its capability of ${name} is more than that of ${above.metadata.name}, above it`, hint];
      const open = new Set([queue]);
      for (const { metadata } of open) {
        for (const child of this.children.get(metadata.name) ?? []) {
          if (limitOf(child) > own)
            yield [`its capability of ${name} is less than that of ${child.metadata.name}, below it`, hint];
          if (limitOf(child) === 0n) open.add(child);
        }
      }
    }
  }

  private *problemsOfSums(parent: Queue): Generator<Problem> {
    if (this.summed.has(parent)) return;
    this.summed.add(parent);
    for (const field of ['guarantee', 'deserved'] as const) {
      const sums = new Map<string, bigint>();
      for (const child of this.children.get(parent.metadata.name) ?? [])
        for (const [name, amount] of Object.entries(amountsOf(child)[field]))
          if (isCounted(name)) sums.set(name, (sums.get(name) ?? 0n) + nanosOf(amount));
      const own = amountsOf(parent)[field];
      for (const [name, sum] of sums) {
        // Even none of a resource other than these two is too much for a parent that does not list it.
        if (sum > nanosIn(own, name) || (!(name in own) && name !== 'cpu' && name !== 'memory'))
          yield [
            `the children of ${parent.metadata.name} have ${formatQuantity(name, sum)} ${name} as ${field}, and it has ${ownValue(own, name) ?? 'none'}`,
            `Lower theirs, or raise that of ${parent.metadata.name}.`,
          ];
      }
    }
  }
}

function* problemsOfFields({ spec: { weight = 1, priority = 0 } }: Queue, judgesAmounts: boolean): Generator<Problem> {
  if (weight > MOST_WEIGHT) yield [`spec.weight is over ${MOST_WEIGHT}`, 'Lower it.'];
  if (judgesAmounts && priority < 0)
    yield ['spec.priority is below 0', 'Raise the priority of the other queues instead.'];
}

function* problemsOfAmounts(queue: Queue): Generator<Problem> {
  const amounts = amountsOf(queue);
  const { guarantee, deserved, capability } = amounts;
  const hint = 'Keep guarantee ≤ deserved ≤ capability. For a release that does not ask this, give --volcano-version.';
  for (const [field, list] of Object.entries(amounts))
    for (const name of Object.keys(list))
      if ((name === 'pods' || isExtendedResource(name)) && nanosIn(list, name) % nanosOf('1') !== 0n)
        yield [`its ${field} of ${name} is no whole number`, 'Round it.'];
  for (const name of Object.keys(guarantee))
    if (!(name in deserved) || nanosIn(deserved, name) < nanosIn(guarantee, name))
      yield [`spec.deserved needs at least the ${guarantee[name]!} ${name} of its guarantee`, hint];
  for (const name of Object.keys(deserved))
    if (name in capability && nanosIn(deserved, name) > nanosIn(capability, name))
      yield [`spec.deserved has more than the ${capability[name]!} ${name} of its capability`, hint];
}
