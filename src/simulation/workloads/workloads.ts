// What has become of the workloads of a simulation that has run.
import { compareText, groupBy } from '../../base/collections.ts';
import { checkHeap } from '../../base/memory.ts';
import { isHealthy } from '../../cluster/budget-health.ts';
import type { Pod } from '../../cluster/pod.ts';
import { belongsToNode, workloadOf } from '../../cluster/workloads.ts';
import type { RefusedPods, WorkloadStatus } from '../../controllers/workloads/controller.ts';
import { isWorkload, kindAndKey } from '../../controllers/workloads/owned.ts';
import { volcanoJobPods } from '../../controllers/workloads/volcano-job.ts';
import { rolesOf } from '../../controllers/workloads/volcano-roles.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import type { Simulation } from '../simulation.ts';
import type { RefusedPod, WorkloadOutcome } from './outcome.ts';
import { whyIncomplete } from './why-incomplete.ts';

const STATUS_ORDER = ['stuck', 'paused', 'complete'];
const WITH_STATUS = ['Deployment', 'StatefulSet', 'DaemonSet'] as const;
const NO_PODS: WorkloadStatus = { desired: 0, updated: 0, available: 0, pods: [], hasOldPods: false };

/** By workload. */
export function refusalsOf({ additions, controllers, replacements, cluster }: Simulation): Map<string, RefusedPods[]> {
  const listedAs = new Map(Array.from(additions.workloads, ([name, { object }]) => [kindAndKey(object), name]));
  const all = [
    ...additions.refused,
    ...[...controllers.running].flatMap(([key, { refused }]) =>
      refused.map((each) => ({ ...each, workload: listedAs.get(key) ?? key })),
    ),
    ...replacements.refused.map(({ replaces, ...each }) => ({
      ...each,
      workload: workloadOf(cluster.objects, replaces),
    })),
  ];
  return groupBy(all, ({ workload }) => workload);
}

export function refusedPodsOf(simulation: Simulation): RefusedPod[] {
  return [...refusalsOf(simulation)].flatMap(([workload, all]) =>
    all.flatMap(({ pods, refusal: { reason, message } }) => pods.map((pod) => ({ pod, reason, message, workload }))),
  );
}

/** The worst first. */
export function workloadsOf(
  simulation: Simulation,
  isWanted = (_workload: string): boolean => true,
): WorkloadOutcome[] {
  const { additions, log, outage, cluster } = simulation;
  const refusals = refusalsOf(simulation);
  const evicted = [...log.evicted.keys()].filter((pod) => !simulation.player?.jobOf(pod));
  const lost = groupBy(new Set([...outage.unready, ...evicted]), (pod) => workloadOf(cluster.objects, pod));
  const restarted = new Map(simulation.restarted.map((object) => [kindAndKey(object), object]));
  const ofApplied = new Set(Array.from(additions.workloads.values(), ({ object }) => kindAndKey(object)));
  const names = new Set([
    ...additions.workloads.keys(),
    ...restarted.keys(),
    ...lost.keys(),
    ...[...simulation.controllers.running.keys()].filter((key) => !ofApplied.has(key)),
  ]);
  const stalled = (simulation.inputs.scenario.stalled ?? []).filter(({ workload }) => isWanted(workload));
  if (names.size + stalled.length === 0) return [];
  const hasAdditions = Boolean(simulation.inputs.scenario.add?.length);
  const gains = simulation.availability.byWorkload();

  const outcomes = [...names].filter(isWanted).flatMap((workload): WorkloadOutcome | [] => {
    checkHeap();
    const applied = additions.workloads.get(workload);
    const object = restarted.get(workload) ?? applied?.object;
    const own = lost.get(workload) ?? [];
    const refused = refusals.get(workload) ?? [];
    const figures = object
      ? statusOfApplied(simulation, object, !!applied?.refusal)
      : statusOfLive(simulation, workload, own);
    const gain = gains.get(workload) ?? 0;
    const hasNewPods = refused.length > 0 || figures.pods.some(({ key }) => log.created.has(key));
    const status = applied?.refusal ? 'stuck' : statusName(figures, refused.length > 0);
    const isFreed = status === 'complete' && hasAdditions && simulation.controllers.resumed.has(workload);
    // A release that stuck when it was first applied does no better the second time.
    const isStillStuck = status === 'stuck' && isMidRollout(figures) && figures.pods.some(({ isPending }) => isPending);
    const isAffected = isFreed || (applied !== undefined && (hasNewPods || gain !== 0 || isStillStuck));
    const isApplied = applied?.isChanged === true || (own.length === 0 && isAffected);
    // A DaemonSet that only fills a new node is worth a word if it cannot.
    if (!isApplied && !restarted.has(workload) && own.length === 0 && !(hasNewPods && status === 'stuck')) return [];

    const { desired, updated, available } = figures;
    const message = applied?.refusal
      ? `the API server refuses it: ${applied.refusal.message}`
      : status === 'stuck'
        ? whyIncomplete(simulation, figures, refused, own)
        : status === 'paused'
          ? figures.heldBy!
          : (figures.note ?? '');
    const change = isApplied ? 'applied' : restarted.has(workload) ? 'restarted' : 'disrupted';
    const availableBefore = Math.max(0, available - gain);
    return {
      workload,
      status,
      desired,
      updated,
      available,
      message,
      change,
      availableBefore,
      autoscaler: applied?.autoscaler ?? null,
      remedy: null,
    };
  });
  for (const { workload, message } of stalled) {
    const figures = { desired: 0, updated: 0, available: 0 };
    const rest = { availableBefore: 0, autoscaler: null, remedy: null };
    outcomes.push({ workload, status: 'stuck', ...figures, message, change: 'applied', ...rest });
  }
  const rank = ({ status, change }: WorkloadOutcome): number =>
    2 * STATUS_ORDER.indexOf(status) + Number(change !== 'applied');
  return outcomes.sort((a, b) => rank(a) - rank(b) || compareText(a.workload, b.workload));
}

function isMidRollout({ desired, updated, hasOldPods }: WorkloadStatus): boolean {
  return updated < desired || hasOldPods;
}

function statusName(
  { desired, updated, available, pods, hasOldPods, heldBy }: WorkloadStatus,
  isRefused: boolean,
): WorkloadOutcome['status'] {
  if (updated >= desired && available >= desired && !hasOldPods) return 'complete';
  const isAtRest =
    !isRefused &&
    (available >= desired || pods.length === 0) &&
    pods.every((pod) => isHealthy(pod) || pod.isTerminating);
  return heldBy && isAtRest ? 'paused' : 'stuck';
}

function statusOfApplied({ controllers, cluster }: Simulation, object: KubeObject, isRefused: boolean): WorkloadStatus {
  if (isWorkload(object)) return controllers.statusOf(object);
  if (isRefused || object.kind !== 'VolcanoJob') return NO_PODS;
  const keys = volcanoJobPods(object, '', rolesOf(object)).map(({ metadata }) => objectKey(metadata));
  return countPods(
    keys.flatMap((key) => cluster.pod(key) ?? []),
    keys.length,
  );
}

/** Where the snapshot lacks a workload as an API server stored it, it is taken to want the pods that it had. */
function statusOfLive(
  { controllers, cluster, log }: Simulation,
  workload: string,
  lost: readonly Pod[],
): WorkloadStatus {
  const key = workload.startsWith('CronJob ') ? lost[0]?.signature.controllerKey : undefined;
  const running = controllers.running.get(key ?? workload);
  if (running) return running.status();
  const kind = WITH_STATUS.find((each) => workload.startsWith(`${each} `));
  const stored = kind && cluster.objects.get(kind, workload.slice(kind.length + 1));
  if (stored?.spec.template && (stored.metadata.generation !== undefined || kind === 'DaemonSet'))
    return controllers.statusOf(stored);

  const owners = groupBy(lost, ({ signature }) => signature.controllerKey).values();
  const pods = [...owners].flatMap((own) => {
    const { controller, namespace } = own[0]!;
    return controller
      ? cluster.podsControlledBy(controller.kind, namespace, controller.name)
      : own.filter((pod) => pod.node);
  });
  const wanted = pods.filter((pod) => !pod.isFinished && !(belongsToNode(pod) && pod.node?.isUnreachable));
  const unreplaced = lost.filter((pod) => log.evicted.get(pod)?.replacement === null);
  return countPods(wanted, wanted.filter(({ isTerminating }) => !isTerminating).length + unreplaced.length);
}

function countPods(pods: readonly Pod[], desired: number): WorkloadStatus {
  const updated = pods.filter(({ isTerminating }) => !isTerminating).length;
  return { desired, updated, available: pods.filter(isHealthy).length, pods, hasOldPods: false };
}
