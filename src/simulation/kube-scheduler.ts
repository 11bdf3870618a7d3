import { accepted } from '../apiserver/refusal.ts';
import { getOrCreate } from '../base/collections.ts';
import { checkHeap, ENTRY_BYTES } from '../base/memory.ts';
import { Random } from '../base/random.ts';
import type { Node } from '../cluster/node.ts';
import type { Pod } from '../cluster/pod.ts';
import { NO_RESERVATIONS } from '../cluster/reservation.ts';
import { belongsToNode } from '../cluster/workloads.ts';
import type { ResolvedScheduler } from '../config/kube-scheduler/resolved.ts';
import { targetNodeOf } from '../controllers/workloads/daemon-pods.ts';
import type { Candidate } from '../engine/framework/plugin.ts';
import { attempt, type Attempt } from '../engine/kube-scheduler/attempt.ts';
import { diagnose, failureCacheKey } from '../engine/kube-scheduler/diagnosis.ts';
import { attemptInGroup } from '../engine/kube-scheduler/gangs/attempt.ts';
import { decideGroup } from '../engine/kube-scheduler/gangs/decide-group.ts';
import { kubeGroupKeyOf, membersByGroup } from '../engine/kube-scheduler/gangs/group.ts';
import type { MemberResult } from '../engine/kube-scheduler/gangs/place-group.ts';
import { principalReason } from '../engine/kube-scheduler/principal-reason.ts';
import { Scheduler, type Decision } from '../engine/kube-scheduler/scheduler.ts';
import { PREEMPTION } from '../engine/plugins/preemption/candidates.ts';
import { PREEMPTED_CONDITION } from '../engine/plugins/preemption/default-preemption.ts';
import { byQueueOrder } from '../engine/plugins/priority-sort.ts';
import type { Gap } from './gaps/gap.ts';
import { gapsInKubelets } from './gaps/kubelet.ts';
import { gapsInScheduler } from './gaps/cluster.ts';
import type { SimulatedScheduler, SimulationContext } from './programs.ts';

const PODS_BETWEEN_REPORTS = 512;

/** Takes pods from the queue and carries out the engine's decisions. */
export class SimulatedKubeScheduler implements SimulatedScheduler {
  readonly names: readonly string[];
  private readonly context: SimulationContext;
  private readonly config: ResolvedScheduler;
  private readonly scheduler: Scheduler;
  private readonly onProgress: ((done: number, total: number) => void) | undefined;
  private readonly failures = new Map<Pod, Decision>();
  private readonly groupFailures = new Map<Pod, NonNullable<MemberResult['failure']>>();
  private readonly reasons = new Map<object, string>();
  private readonly messages = new Map<object, string>();

  constructor(
    context: SimulationContext,
    config: ResolvedScheduler,
    onProgress?: (done: number, total: number) => void,
  ) {
    this.context = context;
    this.config = config;
    this.scheduler = new Scheduler(context.cluster, config, context.random, context.extenders.chainFor(config));
    this.names = config.profiles.map(({ schedulerName }) => schedulerName);
    this.onProgress = onProgress;
  }

  cycle(pending: readonly Pod[]): void {
    const { api, cluster, log } = this.context;
    for (const known of [this.failures, this.groupFailures, this.reasons, this.messages]) known.clear();
    let groups: Map<string, Pod[]> | undefined;
    // A node that joins takes its DaemonSets' pods before it is ready for any other.
    const isEarly = (pod: Pod): number => Number(belongsToNode(pod) && log.addedNodes.has(targetNodeOf(pod) ?? ''));
    const queue = pending.toSorted(byQueueOrder);
    if (log.addedNodes.size > 0) queue.sort((a, b) => isEarly(b) - isEarly(a));
    queue.forEach((pod, done) => {
      if (done % PODS_BETWEEN_REPORTS === 0) this.onProgress?.(done, pending.length);
      const group = this.groupOf(pod);
      if (group && pod.isPending && !this.groupFailures.has(pod))
        this.scheduleGroup(pod, (groups ??= membersByGroup(cluster)).get(group)!);
      if (group) return;
      const decision = this.decide(pod);
      if (decision.action === 'bind') return accepted(api.bind(pod, decision.node, decision.reservations));
      checkHeap(ENTRY_BYTES);
      this.failures.set(pod, decision);
      for (const claim of decision.released ?? []) api.apply(claim);
      if (decision.action === 'preempt') this.preempt(pod, decision);
      else if (decision.action === 'wait' && decision.losesNomination) api.nominate(pod, undefined);
    });
  }

  /** Finds the reasons of pods that are left pending, and carries nothing out. */
  review(pending: readonly Pod[]): void {
    for (const known of [this.failures, this.reasons, this.messages]) known.clear();
    const decisions = new Map<string, Decision>();
    for (const pod of pending) {
      const decision = getOrCreate(decisions, this.peerKeyOf(pod), () => this.decide(pod));
      const isStuck = decision.action === 'wait' || decision.action === 'fail';
      this.failures.set(
        pod,
        isStuck ? decision : { action: 'fail', message: 'the simulation stopped before its turn' },
      );
    }
  }

  /** Pods with equal keys get the same answer from the same cluster, or are tried together. */
  peerKeyOf(pod: Pod): string {
    const { specInfo, labelSet, controller, controllerKey } = pod.signature;
    const isApart = pod.annotations !== undefined || this.scheduler.frameworkFor(pod).dependsOnPod(pod);
    // A Job does not make its pods spread, as other owners do.
    const owner = controller?.kind === 'Job' ? '' : controllerKey;
    return this.groupOf(pod) ?? (isApart ? `pod ${pod.key}` : `${specInfo.id} ${labelSet.id} ${owner}`);
  }

  /** One attempt for a pending pod, with its working. It is not carried out. */
  explain(pod: Pod): Attempt {
    const group = this.groupOf(pod);
    if (!group) return attempt(this.scheduler, pod);
    return attemptInGroup(this.scheduler, pod, membersByGroup(this.context.cluster).get(group)!);
  }

  /** The same if the scheduler scored every node that fits. */
  explainWithoutSampling(pod: Pod): Attempt {
    const { cluster, extenders } = this.context;
    const profiles = this.config.profiles.map((profile) => ({ ...profile, percentageOfNodesToScore: 100 }));
    return attempt(
      new Scheduler(cluster, { ...this.config, profiles }, new Random(1), extenders.chainFor(this.config)),
      pod,
    );
  }

  reasonFor(pod: Pod): string {
    if (this.groupFailures.has(pod)) return this.groupFailures.get(pod)!.reason;
    const decision = this.failureOf(pod);
    if (decision.action === 'fail') return decision.message;
    return (
      decision.extenderCalls?.principalReason() ??
      getOrCreate(this.reasons, failureCacheKey(this.scheduler, pod), () => principalReason(this.scheduler, pod))
    );
  }

  messageFor(pod: Pod): string {
    if (this.groupFailures.has(pod)) return this.groupFailures.get(pod)!.message;
    const decision = this.failureOf(pod);
    if (decision.action === 'fail') return decision.message;
    // Extenders also read what differs between pods of one signature.
    const key = decision.extenderCalls ? pod : failureCacheKey(this.scheduler, pod);
    return getOrCreate(this.messages, key, () => diagnose(this.scheduler, pod, decision).message ?? '');
  }

  notModelled(): Gap[] {
    const { cluster, extenders } = this.context;
    return [
      ...gapsInScheduler(cluster, this.config),
      ...gapsInKubelets(this.config),
      ...extenders.notModelled(this.config),
    ];
  }

  /** A stuck pod that was passed over is tried only now. */
  private failureOf(pod: Pod): Decision {
    return getOrCreate(this.failures, pod, () => this.decide(pod));
  }

  /** A pod whose sample the extenders turn down is retried, each time with the next nodes. */
  private decide(pod: Pod): Decision {
    let decision = this.scheduler.decide(pod);
    for (let tries = 1; decision.action === 'wait' && tries < (decision.samples ?? 1); tries++)
      decision = this.scheduler.decide(pod);
    return decision;
  }

  /** The key of the group with which a pod is tried. A gated pod waits by itself. */
  private groupOf(pod: Pod): string | undefined {
    return this.config.features.GenericWorkload && !pod.spec.schedulingGates?.length ? kubeGroupKeyOf(pod) : undefined;
  }

  private scheduleGroup(first: Pod, members: readonly Pod[]): void {
    const { api } = this.context;
    const results = decideGroup(this.scheduler, first, members, (pod) => this.decide(pod));
    for (const [pod, { node, reservations = NO_RESERVATIONS, failure, victims = [] }] of results) {
      this.evict(victims, pod);
      if (!failure) accepted(api.bind(pod, node!, reservations));
      else if (node) this.nominate(pod, node);
      else api.nominate(pod, undefined);
      if (failure) this.groupFailures.set(pod, failure);
    }
  }

  private preempt(pod: Pod, { node, victims }: Candidate): void {
    this.evict(victims, pod);
    this.nominate(pod, node);
  }

  private evict(victims: readonly Pod[], pod: Pod): void {
    const { api } = this.context;
    for (const victim of victims.filter(({ isTerminating }) => !isTerminating)) {
      api.setStatus(victim, { ...victim.status, conditions: [PREEMPTED_CONDITION] });
      api.deletePod(victim, { by: 'scheduler', plugin: PREEMPTION, reason: `preempted by ${pod.key}` });
    }
  }

  private nominate(pod: Pod, node: Node): void {
    const { api } = this.context;
    for (const other of node.nominated.filter(({ priority }) => priority < pod.priority))
      api.nominate(other, undefined);
    api.nominate(pod, node);
  }
}
