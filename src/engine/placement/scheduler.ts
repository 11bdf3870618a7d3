import type { Random } from '../../base/random.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedScheduler } from '../../config/kube-scheduler/resolved.ts';
import type { ScoreSheet } from '../plugins/plugin.ts';
import { Feasibility } from './feasibility.ts';
import { Framework } from './framework.ts';
import { findCandidate, whyIneligible } from './preemption.ts';
import type { PreparedPod } from './prepared-pod.ts';
import { nodesToFind, Sampler } from './sampler.ts';
import { addUpScores, pickBest } from './scoring.ts';
import { PREEMPTION, type Candidate } from './victims.ts';

export type Decision =
  | { action: 'bind'; node: Node }
  | ({ action: 'preempt' } & Candidate)
  /** No node will do. If the pod looked for victims in vain, it also loses its nomination. */
  | { action: 'wait'; losesNomination: boolean }
  /** The pod was never weighed against the nodes. */
  | { action: 'fail'; message: string };

/** Shown the feasible nodes before one is picked. The sheet is valid only during the call. */
export type SampleObserver = (sheet: ScoreSheet, prepared: PreparedPod) => void;

const WAIT: Decision = { action: 'wait', losesNomination: false };
const NO_VICTIMS: Decision = { action: 'wait', losesNomination: true };

/** One kube-scheduler process. It decides and changes nothing: carrying a decision out is the caller's part. */
export class Scheduler {
  readonly cluster: Cluster;
  private readonly frameworks: ReadonlyMap<string, Framework>;
  private readonly sampler: Sampler;
  private readonly random: Random;

  constructor(cluster: Cluster, config: ResolvedScheduler, random: Random) {
    this.cluster = cluster;
    this.frameworks = new Map(
      config.profiles.map((profile) => [profile.schedulerName, new Framework(cluster, profile)]),
    );
    this.sampler = new Sampler(cluster);
    this.random = random;
  }

  /** For a pod that names one of this scheduler's profiles. */
  frameworkFor(pod: Pod): Framework {
    const framework = this.frameworks.get(pod.schedulerName);
    if (!framework) throw new Error(`no profile is named ${pod.schedulerName}`);
    return framework;
  }

  /** One scheduling attempt for a pending pod. */
  decide(pod: Pod, observe?: SampleObserver): Decision {
    const { cluster } = this;
    const framework = this.frameworkFor(pod);
    const { plugins } = framework.profile;
    if (pod.spec.schedulingGates?.length && plugins.preEnqueue.includes('SchedulingGates')) {
      return { action: 'fail', message: 'Scheduling is blocked due to non-empty scheduling gates' };
    }
    if (cluster.nodes.length === 0) return { action: 'fail', message: 'no nodes available to schedule pods' };

    const prepared = framework.prepare(pod);
    if (prepared.refusal) return plugins.postFilter.includes(PREEMPTION) ? NO_VICTIMS : WAIT;
    if (!pod.nominatedNode && prepared.isStuck()) return WAIT;

    const feasibility = new Feasibility(cluster, pod, prepared);
    const nominated = pod.nominatedNode;
    if (nominated?.object && !prepared.pipeline.brokenFilter && !feasibility.check(nominated))
      return { action: 'bind', node: nominated };

    const nodeCount = prepared.shortlist?.nodes.length ?? cluster.nodes.length;
    const wanted = plugins.score.length > 0 ? nodesToFind(nodeCount, framework.profile.percentageOfNodesToScore) : 1;
    const sheet = this.sampler.find(feasibility, wanted);
    if (sheet.count > 0) return this.choose(sheet, prepared, observe);

    const decision = this.preempt(framework, feasibility);
    if (decision.action === 'wait' && !nominated) prepared.markStuck();
    return decision;
  }

  private choose(sheet: ScoreSheet, prepared: PreparedPod, observe: SampleObserver | undefined): Decision {
    const { brokenFilter, brokenScore } = prepared.pipeline;
    if (brokenFilter) return missingState('Filter', brokenFilter.name);
    if (brokenScore && sheet.count > 1) return missingState('Score', brokenScore.name);

    observe?.(sheet, prepared);
    if (sheet.count === 1) return { action: 'bind', node: this.cluster.nodes[sheet.nodes[0]!]! };
    addUpScores(sheet, prepared.scorers());
    return { action: 'bind', node: this.cluster.nodes[pickBest(sheet, this.random)]! };
  }

  private preempt({ profile }: Framework, feasibility: Feasibility): Decision {
    const { cluster } = this;
    const { pod } = feasibility;
    if (!profile.plugins.postFilter.includes(PREEMPTION) || whyIneligible(pod, feasibility)) return WAIT;
    if (!cluster.occupancy.hasPodBelow(pod.priority)) return NO_VICTIMS;
    const candidate = findCandidate(
      cluster,
      feasibility,
      feasibility.checkAll(),
      profile.args.DefaultPreemption,
      this.random,
    );
    return candidate ? { action: 'preempt', ...candidate } : NO_VICTIMS;
  }
}

function missingState(point: 'Filter' | 'Score', plugin: string): Decision {
  return {
    action: 'fail',
    message: `running ${point} plugins: ${plugin} fails, because it is not enabled at pre${point}`,
  };
}
