import { InputError } from '../../base/errors.ts';
import { didYouMean } from '../../base/suggest.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { EvictionVerdict } from '../../engine/descheduler/verdict.ts';
import { emptyAttempt, type Attempt } from '../../engine/kube-scheduler/attempt.ts';
import { groupKeyOf } from '../../engine/volcano/pod-groups.ts';
import { gapsInAdditions } from '../gaps/additions.ts';
import { judgeGaps, type Gap } from '../gaps/gap.ts';
import { gapsInInputs } from '../gaps/inputs.ts';
import { SimulatedKubeScheduler } from '../kube-scheduler.ts';
import { gapsInCluster, gapsInWorkloads } from '../gaps/cluster.ts';
import { gapsInRelease } from '../gaps/releases.ts';
import type { NotModelled } from '../outcome.ts';
import { requeue } from '../scenarios/replay.ts';
import type { Simulation } from '../simulation.ts';
import { refusedPodsOf } from '../workloads/workloads.ts';
import { explainEviction } from './eviction.ts';
import { explainInVolcano, type GroupExplanation } from './volcano.ts';
import { explainGroup, findGroup } from './volcano-group.ts';

export interface PodExplanation extends Attempt {
  /** Null when a whole group is explained. */
  pod: string | null;
  /** For a PodGroup, and for a pod of Volcano's that is in one. */
  group: GroupExplanation | null;
  /** For a pod that is on a node already. The rest then says where its replacement would go. */
  currentNode: string | null;
  /** The names of its scheduling gates. */
  gates: string[];
  /** What the descheduler would do to it; null without a policy, or for a pod on no node. */
  eviction: EvictionVerdict | null;
  notModelled: NotModelled[];
}

type Placement = Attempt & { group?: GroupExplanation | null; gaps: Gap[] };

/**
 * The first scheduling attempt for the pod or PodGroup of this name, in a simulation that has not run. It runs first if
 * nodes fail or are drained, or if a controller may yet create the pod.
 */
export function explainIn(simulation: Simulation, name: string): PodExplanation {
  const { cluster, inputs } = simulation;
  const key = name.includes('/') ? name : `default/${name}`;
  const { fail, drain, add } = inputs.scenario;
  const subject = cluster.pod(key);
  if (fail?.length || drain?.length || (add?.length && !subject && !findGroup(cluster, key))) simulation.run();
  const refused = refusedPodsOf(simulation).find(({ pod, workload }) => pod === key || workload.endsWith(` ${key}`));
  if (refused && !cluster.pod(key)) {
    const attempt = emptyAttempt(`the pod is not created: ${refused.message}`);
    return { pod: refused.pod, currentNode: null, ...attempt, group: null, gates: [], eviction: null, notModelled: [] };
  }
  const group = cluster.pod(key) ? undefined : findGroup(cluster, key);
  const replacement = subject && simulation.log.evicted.get(subject)?.replacement;
  const pod = group ? undefined : findPod(cluster, replacement ?? key, name);
  const members = pod ? [pod] : cluster.pods.values().filter((each) => groupKeyOf(each) === group);

  const { gaps, ...placement } = pod ? explainPlacement(simulation, pod) : explainGroup(simulation, group!);
  const { eviction, gaps: evictionGaps } = pod
    ? explainEviction(cluster, pod, inputs.setup, inputs.options)
    : { eviction: null, gaps: [] };
  const allGaps = [...gaps, ...gapsInCluster(cluster, inputs.setup, members), ...evictionGaps];
  return {
    pod: pod?.key ?? null,
    currentNode: pod?.node?.name ?? null,
    ...placement,
    group: placement.group ?? null,
    gates: pod?.spec.schedulingGates?.map((gate) => gate.name) ?? [],
    eviction,
    notModelled: notModelledFor(simulation, members, allGaps, placement.victims.length > 0, eviction),
  };
}

function explainPlacement(simulation: Simulation, pod: Pod): Placement {
  const { cluster, api } = simulation;
  if (pod.isFinished || pod.isTerminating) {
    const message = `the pod ${pod.isFinished ? 'has finished' : 'is being deleted'}, so no scheduler looks at it`;
    return { ...emptyAttempt(message), gaps: [] };
  }
  const scheduler = simulation.schedulerFor(pod);
  if (!scheduler) return { ...emptyAttempt(simulation.reasonFor(pod)), gaps: [] };
  return cluster.journal.whatIf(() => {
    if (pod.node) requeue(api, [pod]);
    const pending = cluster.pod(pod.key)!;
    return scheduler instanceof SimulatedKubeScheduler
      ? { ...scheduler.explain(pending), gaps: scheduler.notModelled() }
      : explainInVolcano(simulation, { group: groupKeyOf(pod), pod: pending });
  });
}

function notModelledFor(
  simulation: Simulation,
  members: readonly Pod[],
  gaps: readonly Gap[],
  evicts: boolean,
  eviction: EvictionVerdict | null,
): NotModelled[] {
  const { cluster, log, inputs } = simulation;
  const { omissions, add = [] } = inputs.scenario;
  const evicted = eviction?.evictedBy ? members : [];
  const all = [
    ...(omissions ? gapsInInputs(omissions, { cluster, setup: inputs.setup, add, evicts }) : []),
    ...gaps,
    ...gapsInRelease(cluster, inputs.setup, add),
    ...gapsInWorkloads(cluster, add),
    ...gapsInAdditions(simulation),
  ];
  return judgeGaps(cluster, all, {
    placed: members,
    added: members.filter(({ key }) => log.created.has(key)),
    evicted,
    descheduled: evicted,
    evictable: eviction ? members : [],
  });
}

function findPod(cluster: Cluster, wanted: string, name: string): Pod {
  const pod = cluster.pod(wanted);
  if (pod) return pod;
  const pods = cluster.pods.values();
  const bareName = name.slice(name.indexOf('/') + 1);
  // The name may be of another namespace's pod, or of a workload.
  const likely =
    pods.find((each) => each.name === bareName) ??
    pods.find((each) => each.key.startsWith(`${name}-`) || each.name.startsWith(`${name}-`));
  const hint = likely
    ? `Did you mean ${likely.key}?`
    : didYouMean(
        name,
        pods.map(({ key }) => key),
      );
  throw new InputError(`the cluster has no pod ${name}`, {
    hint: hint ?? 'Write it as NAMESPACE/NAME; "kubectl get pods -A" lists them.',
  });
}
