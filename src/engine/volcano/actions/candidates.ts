import { getOrCreate } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { VictimFn, VictimHookName } from '../hooks.ts';
import type { JobInfo, TaskInfo } from '../model.ts';
import type { Session } from '../session.ts';

/** Which pods an action offers to the plugins as possible victims. */
export interface VictimRule {
  hookName: VictimHookName;
  /** Whether the pod may be evicted at all, for any preemptor. */
  isEvictable(other: TaskInfo): boolean;
  /** Whether it may be evicted for this preemptor. Must read nothing of `other` but its job and request. */
  isCandidateFor(other: TaskInfo, preemptor: TaskInfo): boolean;
}

/**
 * The pods of one job that have the same request and priority. A plugin that sets `victimsByEquivalenceClass` gives the
 * same answer for all of them, so it is asked only about `sample`.
 */
interface EquivalenceClass {
  readonly sample: TaskInfo;
  /** The query for which the two fields below were cached. */
  query: VictimQuery | undefined;
  isCandidate: boolean;
  /** By the index of a victim function: whether it allows `sample` to be evicted. Undefined until it is asked. */
  readonly verdicts: (boolean | undefined)[];
}

/** A search for victims for one preemptor. Its cached answers are valid until the cluster's revision changes. */
interface VictimQuery {
  readonly preemptor: TaskInfo;
  readonly revision: number;
  /** How many pods were on the nodes that this query has checked so far. */
  podsSeen: number;
  /** Whether any pod in the cluster could be a victim. Undefined until `mayHaveVictims` decides to check. */
  anyVictimPossible: boolean | undefined;
}

/** The hook of a plugin that sets `victimsByEquivalenceClass`, and its index in `EquivalenceClass.verdicts`. */
interface IndexedVictimFn {
  readonly index: number;
  readonly hook: VictimFn;
}

/** A node's evictable tasks. `classes[i]` is the equivalence class of `tasks[i]`. */
interface NodeCandidates {
  readonly revision: number;
  readonly tasks: readonly TaskInfo[];
  readonly classes: readonly EquivalenceClass[];
}

/**
 * Lists the possible victims on each node, and cheaply rules out the nodes that have none.
 *
 * In a full cluster nearly every search for victims fails, usually for a reason that applies to a whole job: its
 * priority is too high, or its gang is at its minimum. Asking every plugin about every pod would be slow. So pods are
 * grouped into equivalence classes, and each plugin is asked once per class and query. A node is ruled out if the
 * answers for its classes leave no victim.
 *
 * This is only a shortcut. On a node that is not ruled out, `Tiers.victims` still chooses the victims.
 */
export class VictimCandidates {
  private readonly session: Session;
  private readonly rule: VictimRule;
  /** One list for each tier. */
  private readonly victimFns: readonly (readonly IndexedVictimFn[])[];
  private readonly byNode: (NodeCandidates | undefined)[];
  private readonly classesByJob = new Map<JobInfo, EquivalenceClass[]>();
  private cachedClasses: EquivalenceClass[] | undefined = undefined;
  private query: VictimQuery | undefined = undefined;

  constructor(session: Session, rule: VictimRule) {
    let index = 0;
    this.session = session;
    this.rule = rule;
    this.victimFns = session.tiers
      .equivalenceClassVictimFns(rule.hookName)
      .map((tier) => tier.map((hook) => ({ index: index++, hook })));
    this.byNode = session.cluster.slots.map(() => undefined);
  }

  on(node: Node, preemptor: TaskInfo): TaskInfo[] {
    return this.candidatesOf(node).tasks.filter((other) => this.rule.isCandidateFor(other, preemptor));
  }

  /** False if the plugins are certain to allow no victim on the node. True means only that they might allow one. */
  mayHaveVictims(node: Node, preemptor: TaskInfo): boolean {
    const { jobs } = this.session;
    const query = this.queryFor(preemptor);
    if (query.anyVictimPossible === false) return false;
    const { classes } = this.candidatesOf(node);
    // Checking all classes at once can rule out every remaining node, but costs about one call per job. Do it only
    // after the search has seen more pods than there are jobs, so that a search that succeeds early never pays for it.
    if ((query.podsSeen += classes.length) > jobs.length)
      query.anyVictimPossible ??= this.someTierAllows(this.allClasses(), query);
    return this.someTierAllows(classes, query);
  }

  private queryFor(preemptor: TaskInfo): VictimQuery {
    const { revision } = this.session.cluster;
    if (this.query?.preemptor === preemptor && this.query.revision === revision) return this.query;
    return (this.query = { preemptor, revision, podsSeen: 0, anyVictimPossible: undefined });
  }

  /** A tier can return victims only if each of its plugins allows at least one of the classes to be evicted. */
  private someTierAllows(classes: readonly EquivalenceClass[], query: VictimQuery): boolean {
    return this.victimFns.some((tier) =>
      tier.every((victimFn) => classes.some((equivalenceClass) => this.allows(equivalenceClass, victimFn, query))),
    );
  }

  private allows(equivalenceClass: EquivalenceClass, { index, hook }: IndexedVictimFn, query: VictimQuery): boolean {
    if (equivalenceClass.query !== query) {
      equivalenceClass.query = query;
      equivalenceClass.isCandidate = this.rule.isCandidateFor(equivalenceClass.sample, query.preemptor);
      equivalenceClass.verdicts.fill(undefined);
    }
    return (
      equivalenceClass.isCandidate &&
      (equivalenceClass.verdicts[index] ??= hook(query.preemptor, [equivalenceClass.sample]).length > 0)
    );
  }

  /**
   * Built once, and never outdated. During an action a pod becomes evictable only when its eviction is undone, and such
   * a pod was given its class before it was evicted.
   */
  private allClasses(): readonly EquivalenceClass[] {
    if (!this.cachedClasses) {
      for (const node of this.session.cluster.nodes) this.candidatesOf(node);
      this.cachedClasses = [...this.classesByJob.values()].flat();
    }
    return this.cachedClasses;
  }

  private candidatesOf({ index, revision, pods }: Node): NodeCandidates {
    const known = this.byNode[index];
    if (known?.revision === revision) return known;
    const tasks: TaskInfo[] = [];
    for (const pod of pods) {
      const task = this.session.clusterInfo.tasks.get(pod);
      if (task && this.rule.isEvictable(task)) tasks.push(task);
    }
    return (this.byNode[index] = { revision, tasks, classes: tasks.map((task) => this.classOf(task)) });
  }

  private classOf(task: TaskInfo): EquivalenceClass {
    const known = getOrCreate(this.classesByJob, task.job, () => []);
    let equivalenceClass = known.find(
      ({ sample }) => sample.request === task.request && sample.priority === task.priority,
    );
    if (!equivalenceClass)
      known.push((equivalenceClass = { sample: task, query: undefined, isCandidate: false, verdicts: [] }));
    return equivalenceClass;
  }
}
