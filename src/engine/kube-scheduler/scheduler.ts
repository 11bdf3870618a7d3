// Matches pkg/scheduler/schedule_one.go in Kubernetes.
import type { Random } from '../../base/random.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { Reservation } from '../../cluster/reservation.ts';
import type { ResolvedScheduler } from '../../config/kube-scheduler/resolved.ts';
import type { ResourceClaim } from '../../kube/objects/devices.ts';
import type { ExtenderCalls, ExtenderChain } from '../extenders/chain.ts';
import { Feasibility } from '../framework/feasibility.ts';
import type { Framework } from '../framework/framework.ts';
import type { NodeScores } from '../framework/node-scorer.ts';
import type { Candidate } from '../framework/plugin.ts';
import type { PreparedPod, WeightedScorer } from '../framework/prepared-pod.ts';
import { nodesToFind, Sampler } from '../framework/sampler.ts';
import { pickByScores } from '../framework/scoring.ts';
import { newFramework } from '../plugins/registry.ts';

export type Decision = Action & {
  /** What the extenders said, if any was asked. */
  extenderCalls?: ExtenderCalls;
  /** Set if the extenders rejected every sampled node: how many attempts it would take to show them all nodes. */
  samples?: number;
  /** For a pod that is not bound: the claims to deallocate before its next attempt, as they will be. */
  released?: readonly ResourceClaim[];
};

type Action =
  | { action: 'bind'; node: Node; reservations: readonly Reservation[] }
  | ({ action: 'preempt' } & Candidate)
  /** No node will do. If the pod looked for victims in vain, it also loses its nomination. */
  | { action: 'wait'; losesNomination: boolean }
  /** The pod was never weighed against the nodes. */
  | { action: 'fail'; message: string };

/** Shown the feasible nodes, and their scorers if there is a choice, before one is picked. `nodeScores` is valid only during the call. */
export type SampleObserver = (
  nodeScores: NodeScores,
  prepared: PreparedPod,
  scorers: readonly WeightedScorer[],
) => void;

const WAIT: Decision = { action: 'wait', losesNomination: false };
const CLEAR_NOMINATION: Decision = { action: 'wait', losesNomination: true };

/** One kube-scheduler process. It decides and changes nothing: carrying a decision out is the caller's part. */
export class Scheduler {
  readonly cluster: Cluster;
  readonly random: Random;
  private readonly frameworks: ReadonlyMap<string, Framework>;
  private readonly sampler: Sampler;
  private readonly extenders: ExtenderChain | undefined;

  constructor(cluster: Cluster, config: ResolvedScheduler, random: Random, extenders?: ExtenderChain) {
    this.cluster = cluster;
    this.frameworks = new Map(
      config.profiles.map((profile) => [profile.schedulerName, newFramework(cluster, profile, config.features)]),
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
    if (prepared.refusal?.isUntried) return { action: 'fail', message: prepared.refusal.refusal };
    if (prepared.refusal) return this.postFilter(framework, pod);
    if (!pod.nominatedNode && prepared.isStillUnschedulable()) return WAIT;

    const feasibility = new Feasibility(cluster, pod, prepared);
    const extenderCalls = this.extenders?.callsFor(pod);
    const nominated = pod.nominatedNode;
    if (nominated?.object && !prepared.plugins.brokenFilter && !feasibility.check(nominated)) {
      if (!extenderCalls || extenderCalls.passes(nominated)) return bindTo(framework, pod, nominated, extenderCalls);
    }

    const nodeCount = prepared.preFilterNodes?.nodes.length ?? cluster.nodeCount;
    const filtersOrPrioritizes = plugins.score.length > 0 || this.extenders?.filtersOrPrioritizes;
    const wanted = filtersOrPrioritizes ? nodesToFind(nodeCount, framework.profile.percentageOfNodesToScore) : 1;
    const nodeScores = this.sampler.find(feasibility, wanted);
    if (feasibility.error) return { action: 'fail', message: feasibility.error };
    const sampled = nodeScores.count;
    const failure = extenderCalls?.narrow(cluster, nodeScores);
    if (failure) return { action: 'fail', message: failure.error };
    if (nodeScores.count > 0) return this.choose(pod, nodeScores, prepared, framework, extenderCalls, observe);
    if (sampled > 0) {
      const samples = sampled < wanted ? 1 : Math.ceil(nodeCount / wanted);
      return { ...this.postFilter(framework, pod, feasibility, extenderCalls), extenderCalls, samples };
    }

    const decision = this.postFilter(framework, pod, feasibility, extenderCalls);
    if (decision.action === 'wait' && !nominated) prepared.markUnschedulable();
    return decision;
  }

  private choose(
    pod: Pod,
    nodeScores: NodeScores,
    prepared: PreparedPod,
    framework: Framework,
    extenderCalls: ExtenderCalls | undefined,
    observe: SampleObserver | undefined,
  ): Decision {
    const { brokenFilter, brokenScore } = prepared.plugins;
    if (brokenFilter) return missingState('Filter', brokenFilter.name);
    if (brokenScore && nodeScores.count > 1) return missingState('Score', brokenScore.name);

    const { cluster } = this;
    if (nodeScores.count === 1) {
      observe?.(nodeScores, prepared, []);
      return bindTo(framework, pod, cluster.nodeAt(nodeScores.nodes[0]!), extenderCalls);
    }
    const scorers =
      extenderCalls?.scorers(cluster, framework.profile, nodeScores, prepared.scorers()) ?? prepared.scorers();
    observe?.(nodeScores, prepared, scorers);
    return bindTo(framework, pod, cluster.nodeAt(pickByScores(nodeScores, scorers, this.random)), extenderCalls);
  }

  private postFilter(framework: Framework, pod: Pod, feasibility?: Feasibility, extenders?: ExtenderCalls): Decision {
    const attempt = { feasibility, extenders, random: this.random };
    const result = framework.runPostFilters(pod, attempt);
    const decision: Decision =
      typeof result === 'object' ? { action: 'preempt', ...result } : result ? CLEAR_NOMINATION : WAIT;
    const released = pod.spec.resourceClaims && framework.release(pod, attempt);
    return released?.[0] ? { ...decision, released } : decision;
  }
}

function bindTo(framework: Framework, pod: Pod, node: Node, extenderCalls: ExtenderCalls | undefined): Decision {
  const failure = extenderCalls?.bindFailure();
  return failure
    ? { action: 'fail', message: `binding rejected: ${failure.error}` }
    : { action: 'bind', node, reservations: framework.reserve(pod, node), extenderCalls };
}

function missingState(point: 'Filter' | 'Score', plugin: string): Decision {
  return {
    action: 'fail',
    message: `running ${point} plugins: ${plugin} fails, because it is not enabled at pre${point}`,
  };
}
