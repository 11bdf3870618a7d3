import type { Refusal } from '../../apiserver/refusal.ts';
import { groupBy } from '../../base/collections.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { workloadOf } from '../../cluster/workloads.ts';
import { daemonPodRule } from '../../controllers/workloads/daemon-pods.ts';
import { runOfCronJob } from '../../controllers/workloads/job.ts';
import { isWorkload, kindAndKey, type Workload } from '../../controllers/workloads/owned.ts';
import type { Kind } from '../../kube/objects/kinds.ts';
import { ZONE_LABEL } from '../../kube/objects/node.ts';
import type { ResourceQuota } from '../../kube/objects/policy.ts';
import type { CronJob } from '../../kube/objects/workloads.ts';
import { addedNodeNames, templateFrom, type NodeTemplate } from '../added-nodes.ts';
import type { Simulation } from '../simulation.ts';
import type { WorkloadOutcome } from './outcome.ts';
import { refusalsOf, workloadsOf } from './workloads.ts';

/** Each costs several simulations. */
const MOST_WORKLOADS = 5;
const MOST_ZONES = 3;

export interface NodeModel extends NodeTemplate {
  /** For as many copies as the workload could need. */
  names: string[];
}

/** What holds a stuck workload back, as plain data from which to think of remedies. */
export interface Obstacles {
  outcome: WorkloadOutcome;
  /** Its manifest if the scenario has one, else the cluster's object. */
  object: Workload | undefined;
  /** Set if `object` is the Job of its run. */
  cronJob: CronJob | undefined;
  /** As the cluster has it. */
  live: Workload | undefined;
  refusal: Pick<Refusal, 'reason' | 'message' | 'overdrawn'> | undefined;
  quota: ResourceQuota | undefined;
  pending: { key: string; reason: string }[];
  /** The keys of its pods that stay Terminating. */
  terminating: string[];
  /** For each zone, the largest node that its pending pods select and tolerate. */
  nodes: NodeModel[];
}

/** For the first few workloads that a finished simulation leaves stuck. */
export function obstaclesOf(simulation: Simulation): Obstacles[] {
  const { cluster, inputs } = simulation;
  const stuck = workloadsOf(simulation).filter(({ status, change }) => status === 'stuck' && change !== 'restarted');
  if (stuck.length === 0) return [];
  const refusals = refusalsOf(simulation);
  const byWorkload = (pods: Pod[]): Map<string, Pod[]> => groupBy(pods, (pod) => workloadOf(cluster.objects, pod));
  const [pending, terminating] = [byWorkload(cluster.pendingPods()), byWorkload(cluster.terminatingPods())];

  return stuck.slice(0, MOST_WORKLOADS).map((outcome) => {
    const { workload } = outcome;
    const [kind, key = ''] = workload.split(' ');
    const stored = cluster.objects.get(kind as Kind, key);
    const live = stored && isWorkload(stored) && stored.spec.template ? stored : undefined;
    const manifest = inputs.scenario.add?.filter(isWorkload).findLast((object) => kindAndKey(object) === workload);
    const cronJob = stored?.kind === 'CronJob' ? stored : undefined;
    const refusal = refusals.get(workload)?.[0]?.refusal;
    const waiting = pending.get(workload) ?? [];
    const unavailable = outcome.desired - Math.min(outcome.updated, outcome.available);
    return {
      outcome,
      object: cronJob ? runOfCronJob(cronJob, 0) : (manifest ?? live),
      cronJob,
      live,
      refusal: refusal && { reason: refusal.reason, message: refusal.message, overdrawn: refusal.overdrawn },
      quota: cluster.objects.get('ResourceQuota', refusal?.overdrawn?.quota ?? ''),
      pending: waiting.map((pod) => ({ key: pod.key, reason: simulation.reasonFor(pod) })),
      terminating: (terminating.get(workload) ?? []).map((pod) => pod.key),
      nodes: (waiting[0] ? largestByZone(simulation, waiting[0]) : []).map((node) => ({
        ...templateFrom(cluster, node),
        names: addedNodeNames(cluster, node.name, Math.max(waiting.length, unavailable)),
      })),
    };
  });
}

function largestByZone({ cluster }: Simulation, pod: Pod): Node[] {
  const rule = daemonPodRule(pod.spec);
  const usable = cluster.nodes.filter((node) => !node.isUnreachable && rule(node.object) === 'run');
  // A pod with a device claim gains nothing from a node without devices, if any node has its own.
  const slices = pod.spec.resourceClaims ? cluster.objects.list('ResourceSlice') : [];
  const withDevices = new Set(Array.from(slices, ({ spec }) => spec.nodeName));
  const equipped = usable.filter(({ name }) => withDevices.has(name));
  const sizeOf = ({ index }: Node): number =>
    Math.min(
      ...pod.requests.map(({ resource, amount }) =>
        amount > 0 && resource.name !== 'pods' ? resource.allocatable[index]! / amount : Infinity,
      ),
    );
  return [...groupBy(equipped.length > 0 ? equipped : usable, (node) => node.label(ZONE_LABEL)).values()]
    .map((nodes) => nodes.reduce((largest, node) => (sizeOf(node) > sizeOf(largest) ? node : largest)))
    .filter((node) => sizeOf(node) >= 1)
    .slice(0, MOST_ZONES);
}
