import type { ClusterApi } from '../../apiserver/cluster-api.ts';
import { accepted } from '../../apiserver/refusal.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedVolcano } from '../../config/volcano/resolved.ts';
import { checkExpansion } from '../../controllers/workloads/expansion.ts';
import { volcanoJobPods } from '../../controllers/workloads/volcano-job.ts';
import { DEFAULT_OPTIONS, type VolcanoOptions } from '../../engine/volcano/options.ts';
import { hasQueueGate, liftsQueueGates, optsInToQueueGate } from '../../engine/volcano/queue-gate.ts';
import type { CycleResult, WaitingPod } from '../../engine/volcano/result.ts';
import { VolcanoScheduler, type CycleOptions } from '../../engine/volcano/scheduler.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { GROUP_ANNOTATION, volcanoJobOf } from '../../kube/objects/volcano.ts';
import type { Release } from '../../kube/release.ts';
import type { Gap } from '../gaps/gap.ts';
import type { SimulatedScheduler, SimulationContext } from '../programs.ts';
import type { Additions } from '../scenarios/add.ts';
import { volcanoGaps } from './gaps.ts';
import { recordedUsageOf } from './usage.ts';

/** From here storage capacity is checked whatever `--csi-storage` says. */
const CHECKS_CAPACITY_SINCE: Release = 12;

/** vc-scheduler's default flags, with Volcano's controller beside it. `isNew`: the simulation has made the pod. */
export function simulatedOptions(
  { release }: ResolvedVolcano,
  isNew: (pod: Pod) => boolean = () => false,
): VolcanoOptions {
  return {
    ...DEFAULT_OPTIONS,
    csiStorage: release >= CHECKS_CAPACITY_SINCE,
    // A pod that an API server holds without a group shows that no controller is making them.
    adopts: (pod) => pod.uid === undefined || pod.created === Infinity || isNew(pod),
    awaitsEnqueue: ({ metadata }) => volcanoJobOf(metadata) !== undefined,
  };
}

/** Runs the batch engine's cycles and carries out their decisions. */
export class SimulatedVolcano implements SimulatedScheduler {
  readonly names = DEFAULT_OPTIONS.schedulerNames;
  private readonly context: SimulationContext;
  private readonly conf: ResolvedVolcano;
  private readonly options: VolcanoOptions;
  private readonly scheduler: VolcanoScheduler;
  private latest: CycleResult | undefined = undefined;
  private waiting: Map<Pod, WaitingPod> | undefined = undefined;
  private readonly ungated = new Set<Pod>();
  private decidedAt = -1;

  constructor(context: SimulationContext, conf: ResolvedVolcano) {
    this.context = context;
    this.conf = conf;
    this.options = {
      ...simulatedOptions(conf, (pod) => context.log.replaced.has(pod)),
      hasQueueGate: (pod) => this.hasQueueGate(pod),
      extender: context.extenders.forVolcano(conf),
      usageOf: (node) => recordedUsageOf(context.cluster, node),
    };
    this.scheduler = new VolcanoScheduler(context.cluster, conf, this.options, context.random);
  }

  /** Of the last cycle. */
  get result(): CycleResult {
    if (!this.latest) throw new Error('no cycle has run');
    return this.latest;
  }

  cycle(): void {
    this.runCycle();
  }

  /** Gives true if it changed anything. `observe` is shown each search for a node. */
  runCycle(observe?: CycleOptions['observe']): boolean {
    const { cluster } = this.context;
    if (!observe && this.decidedAt === cluster.revision) return false;
    this.carryOut(this.decide(observe));
    return cluster.revision !== this.decidedAt;
  }

  /** A cycle that changes nothing but `result`. */
  decide(observe?: CycleOptions['observe']): CycleResult {
    const { cluster, events } = this.context;
    this.decidedAt = cluster.revision;
    this.waiting = undefined;
    return (this.latest = this.scheduler.cycle({ now: events.now, observe }));
  }

  carryOut({ gangs, evictions, ungated, awakeGroups, waiting }: CycleResult): void {
    const { api } = this.context;
    for (const { pod, node, reservations } of gangs.flatMap(({ binds }) => binds))
      accepted(api.bind(pod, node, reservations));
    for (const { pod, action, preemptor } of evictions) {
      const reason = preemptor
        ? `${action.replace('gang', '')}ed for ${preemptor.key}`
        : 'tdm or rescheduling chose it';
      api.deletePod(pod, { by: 'scheduler', plugin: action, reason });
    }
    for (const pod of ungated) {
      this.ungated.add(pod);
      // The real pod is updated, which earns it another cycle.
      api.setStatus(pod, pod.status);
    }
    for (const { pod, nominatedNode } of waiting) if (nominatedNode) api.nominate(pod, nominatedNode);
    for (const { object, phase } of awakeGroups) {
      if (object && (object.status?.phase ?? 'Pending') !== phase)
        api.apply({ ...object, status: { ...object.status, phase } });
    }
  }

  /** Volcano's webhook gates the new pods that opt in. */
  private hasQueueGate(pod: Pod): boolean {
    const isGatedAtCreation = optsInToQueueGate(pod) && this.options.adopts(pod) && liftsQueueGates(this.conf);
    return (isGatedAtCreation || hasQueueGate(pod)) && !this.ungated.has(pod);
  }

  waitingPod(pod: Pod): WaitingPod | undefined {
    this.waiting ??= new Map(this.result.waiting.map((each) => [each.pod, each]));
    return this.waiting.get(pod);
  }

  reasonFor(pod: Pod): string {
    return this.waitingPod(pod)?.cause.reason ?? `its phase is ${pod.status.phase}`;
  }

  messageFor(pod: Pod): string {
    return this.waitingPod(pod)?.message ?? this.reasonFor(pod);
  }

  notModelled(): Gap[] {
    return volcanoGaps(this.context.cluster, this.conf, this.options);
  }
}

/** Gives the Volcano Jobs that still wait to be enqueued the pods that they will then get. */
export function submitAwaitedPods({ cluster }: ClusterApi, additions: Additions): void {
  const pending = cluster.objects.list('PodGroup').filter(({ status }) => (status?.phase ?? 'Pending') === 'Pending');
  const awaited = pending.flatMap(({ metadata }) => {
    const job = cluster.objects.get('VolcanoJob', volcanoJobOf(metadata) ?? '');
    return job ? { job, metadata } : [];
  });
  if (awaited.length === 0) return;
  const withPods = new Set(
    Array.from(
      cluster.pods.values(),
      ({ namespace, annotations }) => `${namespace}/${annotations?.[GROUP_ANNOTATION]}`,
    ),
  );
  const empty = awaited.filter(({ metadata }) => !withPods.has(objectKey(metadata)));
  const jobs = empty.map(({ job }) => job);
  checkExpansion(jobs, []);
  for (const { job, metadata } of empty) {
    additions.submit(volcanoJobPods(job, metadata.name), `VolcanoJob ${objectKey(job.metadata)}`);
  }
}
