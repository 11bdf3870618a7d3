import { compareText } from '../../base/collections.ts';
import type { ResolvedPlugin } from '../../config/volcano/resolved.ts';
import type { SwitchName } from '../../config/volcano/switches.ts';
import { compareTimes } from '../../kube/time.ts';
import type { Behaviour } from './behaviour.ts';
import { firstCause, type Cause } from './causes.ts';
import type { GangEviction, Hooks, HyperNodeSearch, VictimFn, VictimHookName } from './hooks.ts';
import type { HyperNodeInfo } from './hyper-nodes.ts';
import type { JobInfo, QueueInfo, SubJobInfo, TaskInfo } from './model.ts';
import type { ReadonlyResourceVector } from './resource-vector.ts';

type Hook<Name extends keyof Hooks> = NonNullable<Hooks[Name]>;
type Tiered<Name extends keyof Hooks> = readonly (readonly Hook<Name>[])[];

/** For each hook, the plugin option that turns it on or off, such as `enableJobOrder`. Other hooks are always on. */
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
  victimTasks: 'victim',
  subJobOrder: 'subJobOrder',
  subJobReady: 'subJobReady',
  subJobPipelined: 'subJobPipelined',
  hyperNodeGradient: 'hyperNodeGradient',
  hyperNodeOrder: 'hyperNodeOrder',
};

export interface OpenPlugin {
  conf: ResolvedPlugin;
  hooks: Hooks;
}

/** Calls each hook on the plugins that enable it, and combines the results as Volcano's session_plugins.go does. */
export class Tiers {
  private readonly plugins: readonly (readonly OpenPlugin[])[];
  private readonly behaviour: Behaviour;
  private readonly hookCache = new Map<keyof Hooks, { tiered: unknown; flat: unknown }>();

  constructor(plugins: readonly (readonly OpenPlugin[])[], behaviour: Behaviour) {
    this.plugins = plugins;
    this.behaviour = behaviour;
  }

  /** The plugins' hooks of one name, in the conf's order. */
  all<Name extends keyof Hooks>(name: Name): readonly Hook<Name>[] {
    return this.gather(name).flat as Hook<Name>[];
  }

  readonly compareJobs = (a: JobInfo, b: JobInfo): number =>
    firstOrder(this.all('jobOrder'), a, b) || compareTimes(a.created, b.created) || compareText(a.key, b.key);

  readonly compareQueues = (a: QueueInfo, b: QueueInfo): number =>
    firstOrder(this.all('queueOrder'), a, b) || compareTimes(a.created, b.created) || compareText(a.name, b.name);

  readonly compareTasks = (a: TaskInfo, b: TaskInfo): number =>
    firstOrder(this.all('taskOrder'), a, b) || comparePods(a, b);

  readonly compareSubJobs = (a: SubJobInfo, b: SubJobInfo): number =>
    firstOrder(this.all('subJobOrder'), a, b) || a.index - b.index || compareText(a.id, b.id);

  /** Negative when `a` is evicted first: the reverse of the order in which they would be placed. */
  compareVictims(a: TaskInfo, b: TaskInfo, preemptor: TaskInfo): number {
    if (a.job === b.job) return this.compareTasks(b, a);
    const [first, second] = [a.job.queue, b.job.queue];
    if (first !== second && this.behaviour.ordersVictimsByQueue)
      return this.compareVictimQueues(first, second, preemptor.job.queue);
    if (!this.behaviour.ordersTiedVictimsByTask) return this.compareJobs(b.job, a.job);
    return firstOrder(this.all('jobOrder'), b.job, a.job) || this.compareTasks(b, a);
  }

  /** Negative when `a` gives up pods first. */
  compareVictimQueues(a: QueueInfo, b: QueueInfo, preemptor: QueueInfo): number {
    return (
      this.all('victimQueueOrder').reduce((order, hook) => order || hook(a, b, preemptor), 0) ||
      this.compareQueues(b, a)
    );
  }

  whyInvalid(job: JobInfo): Cause | undefined {
    return firstCause(this.all('jobValid'), (hook) => hook(job));
  }

  whyNotAllocatable(queue: QueueInfo, amounts: ReadonlyResourceVector, task?: TaskInfo): Cause | undefined {
    return firstCause(this.all('allocatable'), (hook) => hook(queue, amounts, task));
  }

  whyNotEnqueueable(job: JobInfo, minimum: ReadonlyResourceVector): Cause | undefined {
    return vote(this.tiered('jobEnqueueable'), (hook) => hook(job, minimum));
  }

  isPipelined(job: JobInfo): boolean {
    return vote(this.tiered('jobPipelined'), (hook) => hook(job)) === undefined;
  }

  isReady(job: JobInfo): boolean {
    return this.all('jobReady').every((hook) => hook(job));
  }

  /** A job without subgroups answers for itself, here and in `isSubJobPipelined`. */
  isSubJobReady(job: JobInfo, subJob: SubJobInfo | undefined): boolean {
    return subJob && job.hasSubGroups ? this.all('subJobReady').every((hook) => hook(subJob)) : this.isReady(job);
  }

  isSubJobPipelined(job: JobInfo, subJob: SubJobInfo | undefined): boolean {
    return subJob && job.hasSubGroups
      ? this.all('subJobPipelined').every((hook) => hook(subJob))
      : this.isPipelined(job);
  }

  /** Without a plugin for it, the search is not narrowed: so a hard network topology then has no effect. */
  hyperNodeGradient(search: HyperNodeSearch): HyperNodeInfo[][] {
    return this.all('hyperNodeGradient')[0]?.(search) ?? [[search.within]];
  }

  /** Only the first tier with a `jobStarving` hook is asked. The job is starving if all of that tier's hooks say so. */
  isStarving(job: JobInfo): boolean {
    return this.tiered('jobStarving')[0]?.every((hook) => hook(job)) ?? false;
  }

  isOverused(queue: QueueInfo): boolean {
    return this.all('overused').some((hook) => hook(queue));
  }

  isPreemptive(queue: QueueInfo, amounts: ReadonlyResourceVector): boolean {
    return this.all('preemptive').every((hook) => hook(queue, amounts));
  }

  /**
   * Returns the candidates that all plugins of a tier allow to be evicted. If a tier allows none, that is not a veto:
   * the next tier is asked. See `restartsVictims` for how releases differ.
   */
  victims(hookName: VictimHookName, preemptor: TaskInfo, candidates: readonly TaskInfo[]): readonly TaskInfo[] {
    return this.commonVictims(this.tiered(hookName), (hook) => hook(preemptor, candidates));
  }

  gangVictims(action: GangEviction, job: JobInfo, candidates: readonly TaskInfo[]): readonly TaskInfo[] {
    return this.commonVictims(this.tiered('gangEvictable'), (hook) => hook(action, job, candidates));
  }

  /** Those of the first tier that names any. */
  victimTasks(): Set<TaskInfo> {
    for (const tier of this.tiered('victimTasks')) {
      const victims = new Set(tier.flatMap((hook) => hook()));
      if (victims.size > 0) return victims;
    }
    return new Set();
  }

  private commonVictims<H>(
    tiers: readonly (readonly H[])[],
    ask: (hook: H) => readonly TaskInfo[] | undefined,
  ): readonly TaskInfo[] {
    let victims: readonly TaskInfo[] = [];
    let hasStarted = false;
    for (const tier of tiers) {
      for (const hook of tier) {
        const allowed = ask(hook);
        if (!allowed) continue;
        const replaces: boolean = this.behaviour.restartsVictims ? victims.length === 0 : !hasStarted;
        victims = replaces ? allowed : intersection(victims, allowed);
        if (allowed.length === 0) break;
        hasStarted = true;
      }
      if (victims.length > 0) break;
    }
    return victims;
  }

  /** For each tier that `victims` asks, the hooks of its plugins that set `victimsByEquivalenceClass`. */
  equivalenceClassVictimFns(hookName: VictimHookName): VictimFn[][] {
    const byClass = this.plugins
      .flat()
      .flatMap(({ hooks }) => (hooks.victimsByEquivalenceClass ? hooks[hookName] : []));
    return this.tiered(hookName).map((tier) => tier.filter((hook): hook is VictimFn => byClass.includes(hook)));
  }

  private tiered<Name extends keyof Hooks>(name: Name): Tiered<Name> {
    return this.gather(name).tiered as Tiered<Name>;
  }

  private gather(name: keyof Hooks): { tiered: unknown; flat: unknown } {
    let found = this.hookCache.get(name);
    if (!found) {
      const option = SWITCHES[name];
      // Every cycle gathers a dozen hooks, and `flatMap` would make that a large part of a small one.
      const [tiered, flat]: [unknown[][], unknown[]] = [[], []];
      for (const tier of this.plugins) {
        const own: unknown[] = [];
        for (const { conf, hooks } of tier)
          if (hooks[name] && (!option || conf.enabled.has(option))) own.push(hooks[name]);
        if (own.length > 0) tiered.push(own);
        flat.push(...own);
      }
      // A plugin that is listed twice is one instance. Drop its repeated hooks, or it would count each change twice.
      this.hookCache.set(name, (found = { tiered, flat: option ? flat : [...new Set(flat)] }));
    }
    return found;
  }
}

function intersection<T>(a: readonly T[], b: readonly T[]): T[] {
  const kept = new Set(b);
  return a.filter((each) => kept.has(each));
}

function firstOrder<T>(hooks: readonly ((a: T, b: T) => number)[], a: T, b: T): number {
  for (const hook of hooks) {
    const order = hook(a, b);
    if (order) return order;
  }
  return 0;
}

/**
 * Asks the plugins tier by tier, and returns the first rejection. If a plugin permits and no other in its tier rejects,
 * later tiers are not asked. Returns undefined if the vote passes, which it also does when all abstain.
 */
function vote<H, Rejected>(
  tiers: readonly (readonly H[])[],
  ask: (hook: H) => Rejected | true | undefined,
): Rejected | undefined {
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

function comparePods(a: TaskInfo, b: TaskInfo): number {
  return a.index - b.index || compareTimes(a.pod.created, b.pod.created) || compareUids(a, b);
}

/** Pods without a uid, as in a manifest, come last, in the order in which they were read. */
export function compareUids({ pod: a }: TaskInfo, { pod: b }: TaskInfo): number {
  return compareText(a.uid ?? '~', b.uid ?? '~') || a.sequence - b.sequence;
}
