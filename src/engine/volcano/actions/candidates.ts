import { getOrCreate } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { VictimHook, VictimStep } from '../hooks.ts';
import type { Job, Task } from '../model.ts';
import type { Session } from '../session.ts';

/** Whom an action puts before the plugins. */
export interface VictimRule {
  step: VictimStep;
  /** Whether the pod could go at all, whoever asks. */
  isExposed(other: Task): boolean;
  /** Whether the preemptor may ask for it. Only the other's job and demand count. */
  isRival(other: Task, preemptor: Task): boolean;
}

/** The pods of one job that have one demand and one priority, and what was last found out about them. */
interface Peers {
  readonly sample: Task;
  /** The question that the other two fields answer. */
  question: Question | undefined;
  areRivals: boolean;
  /** By judge: whether it would give up one of them. */
  readonly verdicts: (boolean | undefined)[];
}

/** One preemptor, in one state of the cluster. */
interface Question {
  readonly preemptor: Task;
  readonly revision: number;
  podsSeen: number;
  /** Whether any node could have victims; undefined until that is worth finding out. */
  hasHope: boolean | undefined;
}

/** A plugin whose verdict on one pod holds for its peers. */
interface Judge {
  readonly id: number;
  readonly hook: VictimHook;
}

/** A node's exposed pods, and in the same order the peers of each. */
interface Residents {
  readonly revision: number;
  readonly tasks: readonly Task[];
  readonly peers: readonly Peers[];
}

/**
 * The pods that a rule puts at risk, node by node. In a full cluster nearly every search for victims fails, mostly
 * for a reason that holds for a whole job. So the plugins are asked once about each set of peers, and most nodes are
 * ruled out without a look at their pods.
 */
export class Candidates {
  private readonly session: Session;
  private readonly rule: VictimRule;
  /** By tier. */
  private readonly judges: readonly (readonly Judge[])[];
  private readonly residents: (Residents | undefined)[];
  private readonly peersByJob = new Map<Job, Peers[]>();
  private allPeers: Peers[] | undefined = undefined;
  private question: Question | undefined = undefined;

  constructor(session: Session, rule: VictimRule) {
    let id = 0;
    this.session = session;
    this.rule = rule;
    this.judges = session.tiers.judgesOfPeers(rule.step).map((tier) => tier.map((hook) => ({ id: id++, hook })));
    this.residents = session.cluster.slots.map(() => undefined);
  }

  on(node: Node, preemptor: Task): Task[] {
    return this.residentsOf(node).tasks.filter((other) => this.rule.isRival(other, preemptor));
  }

  /** False only if the plugins are sure to name no victim on the node. */
  mayYield(node: Node, preemptor: Task): boolean {
    const { jobs } = this.session;
    const question = this.questionFor(preemptor);
    if (question.hasHope === false) return false;
    const { peers } = this.residentsOf(node);
    // By then the search has cost as much as a question about every job does.
    if ((question.podsSeen += peers.length) > jobs.length)
      question.hasHope ??= this.someTierYields(this.peersEverywhere(), question);
    return this.someTierYields(peers, question);
  }

  private questionFor(preemptor: Task): Question {
    const { revision } = this.session.cluster;
    if (this.question?.preemptor === preemptor && this.question.revision === revision) return this.question;
    return (this.question = { preemptor, revision, podsSeen: 0, hasHope: undefined });
  }

  /** A tier gives no victims if one of its plugins names nobody. */
  private someTierYields(among: readonly Peers[], question: Question): boolean {
    return this.judges.some((tier) =>
      tier.every((judge) => among.some((peers) => this.yields(peers, judge, question))),
    );
  }

  private yields(peers: Peers, { id, hook }: Judge, question: Question): boolean {
    if (peers.question !== question) {
      peers.question = question;
      peers.areRivals = this.rule.isRival(peers.sample, question.preemptor);
      peers.verdicts.fill(undefined);
    }
    return peers.areRivals && (peers.verdicts[id] ??= hook(question.preemptor, [peers.sample]).length > 0);
  }

  /** The list stays whole: only an undo exposes a pod anew, and that pod was met before it was evicted. */
  private peersEverywhere(): readonly Peers[] {
    if (!this.allPeers) {
      for (const node of this.session.cluster.nodes) this.residentsOf(node);
      this.allPeers = [...this.peersByJob.values()].flat();
    }
    return this.allPeers;
  }

  private residentsOf({ index, revision, pods }: Node): Residents {
    const known = this.residents[index];
    if (known?.revision === revision) return known;
    const tasks: Task[] = [];
    for (const pod of pods) {
      const task = this.session.census.tasks.get(pod);
      if (task && this.rule.isExposed(task)) tasks.push(task);
    }
    return (this.residents[index] = { revision, tasks, peers: tasks.map((task) => this.peersOf(task)) });
  }

  private peersOf(task: Task): Peers {
    const known = getOrCreate(this.peersByJob, task.job, () => []);
    let peers = known.find(({ sample }) => sample.demand === task.demand && sample.priority === task.priority);
    if (!peers) known.push((peers = { sample: task, question: undefined, areRivals: false, verdicts: [] }));
    return peers;
  }
}
