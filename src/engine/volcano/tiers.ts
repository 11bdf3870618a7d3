import { compareText } from '../../base/collections.ts';
import type { ResolvedPlugin } from '../../config/volcano/resolved.ts';
import type { SwitchName } from '../../config/volcano/switches.ts';
import { compareTimes } from '../../kube/time.ts';
import type { Behaviour } from './behaviour.ts';
import { firstCause, type Cause } from './causes.ts';
import type { Hooks, VictimHook, VictimStep } from './hooks.ts';
import type { Job, QueueState, Task } from './model.ts';
import type { ReadonlyVector } from './vector.ts';

type Hook<Name extends keyof Hooks> = NonNullable<Hooks[Name]>;
type Tiered<Name extends keyof Hooks> = readonly (readonly Hook<Name>[])[];

/** The switch in the conf that governs each hook. The others are always on. */
const SWITCHES: Partial<Record<keyof Hooks, SwitchName>> = {
  jobOrder: 'jobOrder',
  taskOrder: 'taskOrder',
  queueOrder: 'queueOrder',
  jobReady: 'jobReady',
  jobPipelined: 'jobPipelined',
  jobStarving: 'jobStarving',
  jobEnqueueable: 'jobEnqueued',
  jobEnqueued: 'jobEnqueued',
  overused: 'overused',
  allocatable: 'allocatable',
  preemptive: 'preemptive',
  preemptable: 'preemptable',
  reclaimable: 'reclaimable',
  predicate: 'predicate',
  nodeOrder: 'nodeOrder',
};

export interface OpenPlugin {
  conf: ResolvedPlugin;
  hooks: Hooks;
}

/** Puts each question to the plugins that have it switched on, and combines their answers as Volcano does. */
export class Tiers {
  private readonly plugins: readonly (readonly OpenPlugin[])[];
  private readonly behaviour: Behaviour;
  private readonly asked = new Map<keyof Hooks, { tiered: unknown; flat: unknown }>();

  constructor(plugins: readonly (readonly OpenPlugin[])[], behaviour: Behaviour) {
    this.plugins = plugins;
    this.behaviour = behaviour;
  }

  /** The plugins' hooks of one name, in the conf's order. */
  all<Name extends keyof Hooks>(name: Name): readonly Hook<Name>[] {
    return this.gather(name).flat as Hook<Name>[];
  }

  readonly compareJobs = (a: Job, b: Job): number =>
    firstOrder(this.all('jobOrder'), a, b) || compareTimes(a.created, b.created) || compareText(a.key, b.key);

  readonly compareQueues = (a: QueueState, b: QueueState): number =>
    firstOrder(this.all('queueOrder'), a, b) || compareTimes(a.created, b.created) || compareText(a.name, b.name);

  readonly compareTasks = (a: Task, b: Task): number => firstOrder(this.all('taskOrder'), a, b) || comparePods(a, b);

  /** Negative when `a` is evicted first: the reverse of the order in which they would be placed. */
  compareVictims(a: Task, b: Task, preemptor: Task): number {
    if (a.job === b.job) return this.compareTasks(b, a);
    const [first, second] = [a.job.queue, b.job.queue];
    if (first === second || !this.behaviour.ordersVictimsByQueue) return this.compareJobs(b.job, a.job);
    return (
      this.all('victimQueueOrder').reduce((order, hook) => order || hook(first, second, preemptor.job.queue), 0) ||
      this.compareQueues(second, first)
    );
  }

  whyInvalid(job: Job): Cause | undefined {
    return firstCause(this.all('jobValid'), (hook) => hook(job));
  }

  whyNotAllocatable(queue: QueueState, amounts: ReadonlyVector): Cause | undefined {
    return firstCause(this.all('allocatable'), (hook) => hook(queue, amounts));
  }

  whyNotEnqueueable(job: Job, minimum: ReadonlyVector): Cause | undefined {
    return vote(this.tiered('jobEnqueueable'), (hook) => hook(job, minimum));
  }

  isPipelined(job: Job): boolean {
    return vote(this.tiered('jobPipelined'), (hook) => hook(job)) === undefined;
  }

  isReady(job: Job): boolean {
    return this.all('jobReady').every((hook) => hook(job));
  }

  /** The first tier that has a view decides, and must be of one mind. */
  isStarving(job: Job): boolean {
    return this.tiered('jobStarving')[0]?.every((hook) => hook(job)) ?? false;
  }

  isOverused(queue: QueueState): boolean {
    return this.all('overused').some((hook) => hook(queue));
  }

  isPreemptive(task: Task): boolean {
    return this.all('preemptive').every((hook) => hook(task));
  }

  /** What the plugins of a tier agree on. A tier that names nobody is no veto: the next one is asked. */
  victims(step: VictimStep, preemptor: Task, candidates: readonly Task[]): readonly Task[] {
    let victims: readonly Task[] = [];
    let hasStarted = false;
    for (const tier of this.tiered(step)) {
      for (const hook of tier) {
        const named = hook(preemptor, candidates);
        const isFresh: boolean = this.behaviour.restartsVictims ? victims.length === 0 : !hasStarted;
        victims = isFresh ? named : victims.filter((task) => named.includes(task));
        if (named.length === 0) break;
        hasStarted = true;
      }
      if (victims.length > 0) break;
    }
    return victims;
  }

  /** For each tier that `victims` asks, the hooks of its plugins that judge peers alike. */
  judgesOfPeers(step: VictimStep): VictimHook[][] {
    const alike = this.plugins.flat().flatMap(({ hooks }) => (hooks.judgesPeersAlike ? hooks[step] : []));
    return this.tiered(step).map((tier) => tier.filter((hook) => alike.includes(hook)));
  }

  private tiered<Name extends keyof Hooks>(name: Name): Tiered<Name> {
    return this.gather(name).tiered as Tiered<Name>;
  }

  private gather(name: keyof Hooks): { tiered: unknown; flat: unknown } {
    let found = this.asked.get(name);
    if (!found) {
      const step = SWITCHES[name];
      const hooksOf = (tier: readonly OpenPlugin[]): unknown[] =>
        tier.flatMap(({ conf, hooks }) => (!step || conf.enabled.has(step) ? (hooks[name] ?? []) : []));
      const tiered = this.plugins.map(hooksOf).filter((tier) => tier.length > 0);
      // A plugin that is listed twice is one instance, and must hear of each change once.
      this.asked.set(name, (found = { tiered, flat: step ? tiered.flat() : [...new Set(tiered.flat())] }));
    }
    return found;
  }
}

function firstOrder<T>(hooks: readonly ((a: T, b: T) => number)[], a: T, b: T): number {
  for (const hook of hooks) {
    const order = hook(a, b);
    if (order) return order;
  }
  return 0;
}

/** The first refusal. A permit ends the vote after its tier, and if all abstain there is no refusal. */
function vote<H, Refusal>(
  tiers: readonly (readonly H[])[],
  ask: (hook: H) => Refusal | true | undefined,
): Refusal | undefined {
  for (const tier of tiers) {
    let isPermitted = false;
    for (const hook of tier) {
      const answer = ask(hook);
      if (answer === true) isPermitted = true;
      else if (answer !== undefined) return answer;
    }
    if (isPermitted) break;
  }
  return undefined;
}

function comparePods(a: Task, b: Task): number {
  return a.index - b.index || compareTimes(a.pod.created, b.pod.created) || a.pod.sequence - b.pod.sequence;
}
