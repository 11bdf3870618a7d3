import type { Random } from '../../base/random.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedScheduler } from '../../config/kube-scheduler/resolved.ts';
import type { Consultation, ExtenderChain } from '../extenders/chain.ts';
import type { ScoreSheet } from '../plugins/plugin.ts';
import { Feasibility, resolvableAmong } from './feasibility.ts';
import { Framework } from './framework.ts';
import { findCandidate, whyIneligible } from './preemption.ts';
import type { PreparedPod, WeightedScorer } from './prepared-pod.ts';
import { nodesToFind, Sampler } from './sampler.ts';
import { addUpScores, pickBest } from './scoring.ts';
import { PREEMPTION, type Candidate } from './victims.ts';

export type Decision = Action & {
  /** What the extenders said, if any was asked. */
  consultation?: Consultation;
  /** If they turned down a whole sample: how many samples it takes to show them every node. */
  samples?: number;
};

type Action =
  | { action: 'bind'; node: Node }
  | ({ action: 'preempt' } & Candidate)
  /** No node will do. If the pod looked for victims in vain, it also loses its nomination. */
  | { action: 'wait'; losesNomination: boolean }
  /** The pod was never weighed against the nodes. */
  | { action: 'fail'; message: string };

/** Shown the feasible nodes, and their scorers if there is a choice, before one is picked. The sheet is valid only during the call. */
export type SampleObserver = (sheet: ScoreSheet, prepared: PreparedPod, scorers: readonly WeightedScorer[]) => void;

const WAIT: Decision = { action: 'wait', losesNomination: false };
const NO_VICTIMS: Decision = { action: 'wait', losesNomination: true };

/** One kube-scheduler process. It decides and changes nothing: carrying a decision out is the caller's part. */
export class Scheduler {
  readonly cluster: Cluster;
  private readonly frameworks: ReadonlyMap<string, Framework>;
  private readonly sampler: Sampler;
  private readonly random: Random;
  private readonly extenders: ExtenderChain | undefined;

  constructor(cluster: Cluster, config: ResolvedScheduler, random: Random, extenders?: ExtenderChain) {
    this.cluster = cluster;
    this.frameworks = new Map(
      config.profiles.map((profile) => [profile.schedulerName, new Framework(cluster, profile)]),
    );
    this.sampler = new Sampler(cluster);
    this.random = random;
    this.extenders = extenders;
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
    if (cluster.nodeCount === 0) return { action: 'fail', message: 'no nodes available to schedule pods' };

    const prepared = framework.prepare(pod);
    if (prepared.refusal) return plugins.postFilter.includes(PREEMPTION) ? NO_VICTIMS : WAIT;
    if (!pod.nominatedNode && prepared.isStuck()) return WAIT;

    const feasibility = new Feasibility(cluster, pod, prepared);
    const consultation = this.extenders?.consult(pod);
    const nominated = pod.nominatedNode;
    if (nominated?.object && !prepared.pipeline.brokenFilter && !feasibility.check(nominated)) {
      if (!consultation || consultation.passes(nominated)) return bindTo(nominated, consultation);
    }

    const nodeCount = prepared.shortlist?.nodes.length ?? cluster.nodeCount;
    const wantsChoice = plugins.score.length > 0 || this.extenders?.wantsChoice;
    const wanted = wantsChoice ? nodesToFind(nodeCount, framework.profile.percentageOfNodesToScore) : 1;
    const sheet = this.sampler.find(feasibility, wanted);
    const sampled = sheet.count;
    const failure = consultation?.narrow(cluster, sheet);
    if (failure) return { action: 'fail', message: failure.error };
    if (sheet.count > 0) return this.choose(sheet, prepared, framework, consultation, observe);
    if (sampled > 0) {
      const samples = sampled < wanted ? 1 : Math.ceil(nodeCount / wanted);
      return { ...this.preempt(framework, feasibility, consultation), consultation, samples };
    }

    const decision = this.preempt(framework, feasibility, consultation);
    if (decision.action === 'wait' && !nominated) prepared.markStuck();
    return decision;
  }

  private choose(
    sheet: ScoreSheet,
    prepared: PreparedPod,
    { profile }: Framework,
    consultation: Consultation | undefined,
    observe: SampleObserver | undefined,
  ): Decision {
    const { brokenFilter, brokenScore } = prepared.pipeline;
    if (brokenFilter) return missingState('Filter', brokenFilter.name);
    if (brokenScore && sheet.count > 1) return missingState('Score', brokenScore.name);

    const { cluster } = this;
    if (sheet.count === 1) {
      observe?.(sheet, prepared, []);
      return bindTo(cluster.nodeAt(sheet.nodes[0]!), consultation);
    }
    const scorers = consultation?.scorers(cluster, profile, sheet, prepared.scorers()) ?? prepared.scorers();
    observe?.(sheet, prepared, scorers);
    addUpScores(sheet, scorers);
    return bindTo(cluster.nodeAt(pickBest(sheet, this.random)), consultation);
  }

  private preempt({ profile }: Framework, feasibility: Feasibility, consultation: Consultation | undefined): Decision {
    const { cluster } = this;
    const { pod } = feasibility;
    if (!profile.plugins.postFilter.includes(PREEMPTION) || whyIneligible(pod, feasibility)) return WAIT;
    if (consultation?.blocksPreemption) return WAIT;
    if (!cluster.occupancy.hasPodBelow(pod.priority)) return NO_VICTIMS;
    const potential = consultation
      ? resolvableAmong(cluster, consultation.amend(feasibility.checkAll()))
      : feasibility.resolvableNodes();
    const candidate = findCandidate(cluster, feasibility, potential, profile.args.DefaultPreemption, this.random);
    return candidate ? { action: 'preempt', ...candidate } : NO_VICTIMS;
  }
}

function bindTo(node: Node, consultation: Consultation | undefined): Decision {
  const failure = consultation?.bindFailure();
  return failure
    ? { action: 'fail', message: `binding rejected: ${failure.error}` }
    : { action: 'bind', node, consultation };
}

function missingState(point: 'Filter' | 'Score', plugin: string): Decision {
  return {
    action: 'fail',
    message: `running ${point} plugins: ${plugin} fails, because it is not enabled at pre${point}`,
  };
}
