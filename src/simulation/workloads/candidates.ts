// The changes that might free a stuck workload, the least invasive first.
import { hardOf } from '../../apiserver/resource-quota.ts';
import { plural } from '../../base/text.ts';
import { templateOf, type Workload } from '../../controllers/workloads/owned.ts';
import { limitsOf, strategyOf } from '../../controllers/workloads/strategy.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import type { Container, PodSpec, TopologySpreadConstraint } from '../../kube/objects/pod.ts';
import { TEMPLATE_HASH_LABEL } from '../../kube/objects/workloads.ts';
import { formatQuantity, nanosOf } from '../../kube/quantity.ts';
import { needsEqualLimit } from '../../kube/validation.ts';
import { copyNode, nameWithZone } from '../added-nodes.ts';
import type { NodeModel, Obstacles } from './obstacles.ts';

/** A request is lowered in steps of a twentieth, to no less than a quarter. */
const REQUEST_STEPS = { of: 20n, most: 15 };

export interface Candidate {
  /** In words that complete "It completes if you". */
  change: string;
  /** Applied after the scenario's own objects. */
  add?: KubeObject[];
  forceDelete?: string[];
}

/** One kind of change in growing sizes, from 1. If a size works, the larger ones are taken to work too. */
export interface CandidateSeries {
  sizes: number;
  at(size: number): Candidate;
}

export function candidatesFor(obstacles: Obstacles): CandidateSeries[] {
  return [
    spreadChanges,
    podDeletions,
    moreUnavailable,
    admissionChanges,
    moreQuota,
    moreNodes,
    lowerRequests,
    fewerReplicas,
  ]
    .flatMap((series) => series(obstacles))
    .filter(({ sizes }) => sizes > 0)
    .map((series) => ({ ...series, at: (size) => inCronJob(series.at(size), obstacles) }));
}

/** A change to the Job of a CronJob's run is made to the CronJob. */
function inCronJob(candidate: Candidate, { cronJob }: Obstacles): Candidate {
  const [job] = candidate.add ?? [];
  if (!cronJob || job?.kind !== 'Job') return candidate;
  return { ...candidate, add: [{ ...cronJob, spec: { ...cronJob.spec, jobTemplate: { spec: job.spec } } }] };
}

function only(candidate: Candidate): CandidateSeries {
  return { sizes: 1, at: () => candidate };
}

function withSpec(workload: Workload, changes: object): Workload {
  return { ...workload, spec: { ...workload.spec, ...changes } } as Workload;
}

function withPodSpec(workload: Workload, change: string, changes: Partial<PodSpec>): Candidate {
  const template = templateOf(workload);
  const changed = { ...template, spec: { ...template.spec, ...changes }, digest: `${template.digest} ${change}` };
  return { change, add: [withSpec(workload, { template: changed })] };
}

function spreadChanges({ object, pending }: Obstacles): CandidateSeries[] {
  if (!object || !pending.some(({ reason }) => /topology spread|Insufficient/.test(reason))) return [];
  const constraints = templateOf(object).spec.topologySpreadConstraints ?? [];
  const isHard = ({ whenUnsatisfiable }: TopologySpreadConstraint): boolean => whenUnsatisfiable === 'DoNotSchedule';
  const setting = (text: string, field: keyof TopologySpreadConstraint, value: unknown): CandidateSeries[] => {
    if (!constraints.some((each) => isHard(each) && each[field] === undefined)) return [];
    const topologySpreadConstraints = constraints.map((each) => (isHard(each) ? { [field]: value, ...each } : each));
    return [only(withPodSpec(object, `give its spread constraints ${text}`, { topologySpreadConstraints }))];
  };
  return [
    ...(object.kind === 'Deployment'
      ? setting(`matchLabelKeys: [${TEMPLATE_HASH_LABEL}]`, 'matchLabelKeys', [TEMPLATE_HASH_LABEL])
      : []),
    ...setting('nodeTaintsPolicy: Honor', 'nodeTaintsPolicy', 'Honor'),
  ];
}

function podDeletions({ live, pending, terminating }: Obstacles): CandidateSeries[] {
  const named = (keys: readonly string[]): string =>
    keys.length === 1 ? `pod ${keys[0]}` : `pods, such as ${keys[0]}`;
  const stale = live?.kind === 'StatefulSet' ? pending.map(({ key }) => key) : [];
  const forced = `force-delete the Terminating ${named(terminating)}, once you are sure that the node is off`;
  return [
    ...(terminating.length > 0 ? [only({ change: forced, forceDelete: terminating })] : []),
    ...(stale.length > 0 ? [only({ change: `delete the pending ${named(stale)}`, forceDelete: stale })] : []),
  ];
}

function moreUnavailable({ object, live, outcome: { desired } }: Obstacles): CandidateSeries[] {
  if (!object || (live?.kind !== 'Deployment' && live?.kind !== 'DaemonSet')) return [];
  const { type, maxSurge } = strategyOf(live);
  if (type !== 'RollingUpdate') return [];
  const { surge, unavailable } = limitsOf(live, desired);
  // A DaemonSet may have only one of the two.
  const dropsSurge = live.kind === 'DaemonSet' && surge > 0;
  const at = (size: number): Candidate => {
    const rollingUpdate = { maxSurge: dropsSurge ? 0 : maxSurge, maxUnavailable: unavailable + size };
    const field = live.kind === 'Deployment' ? 'strategy' : 'updateStrategy';
    const downtime = rollingUpdate.maxUnavailable >= desired ? ', which allows a moment with no pod' : '';
    return {
      change: `set ${dropsSurge ? 'maxSurge to 0 and ' : ''}maxUnavailable to ${rollingUpdate.maxUnavailable}${downtime}`,
      add: [withSpec(object, { [field]: { type, rollingUpdate } })],
    };
  };
  return [{ sizes: Math.max(1, desired - 1) - unavailable, at }];
}

function admissionChanges({ object, refusal }: Obstacles): CandidateSeries[] {
  if (!object || !refusal || refusal.overdrawn) return [];
  if (refusal.reason === 'PriorityClass' || refusal.reason === 'RuntimeClass') {
    const field = refusal.reason === 'PriorityClass' ? 'priorityClassName' : 'runtimeClassName';
    return [only(withPodSpec(object, `leave out its ${field}`, { [field]: undefined }))];
  }
  const { containers, initContainers } = templateOf(object).spec;
  const names = ['cpu', 'memory'].filter((name) => refusal.message.includes(name));
  const limited = (container: Container): Container => {
    const { requests = {}, limits } = container.resources ?? {};
    const equal = Object.fromEntries(Object.entries(requests).filter(([name]) => names.includes(name)));
    return { ...container, resources: { requests, limits: { ...limits, ...equal } } };
  };
  const change = `set its ${names.join(' and ')} limits equal to its requests`;
  return names.length > 0
    ? [
        only(
          withPodSpec(object, change, {
            containers: containers.map(limited),
            initContainers: initContainers?.map(limited),
          }),
        ),
      ]
    : [];
}

function moreQuota({ refusal, quota, outcome }: Obstacles): CandidateSeries[] {
  if (!quota || !refusal?.overdrawn) return [];
  const { resources } = refusal.overdrawn;
  const at = (pods: number): Candidate => {
    const raised = resources.map(
      ({ resource, used, requested }) => [resource, formatQuantity(resource, used + BigInt(pods) * requested)] as const,
    );
    return {
      change: `raise the quota ${quota.metadata.name} to ${raised.map((each) => each.join('=')).join(', ')}`,
      add: [{ ...quota, spec: { ...quota.spec, hard: { ...hardOf(quota), ...Object.fromEntries(raised) } } }],
    };
  };
  return [{ sizes: outcome.desired, at }];
}

function moreNodes({ nodes, live }: Obstacles): CandidateSeries[] {
  if (live?.kind === 'DaemonSet') return [];
  const like = (models: readonly NodeModel[], where: string): CandidateSeries => ({
    sizes: models[0]!.names.length,
    at: (count) => ({
      change: `add ${plural(count, 'node')} like ${where}`,
      add: models.flatMap((model) => model.names.slice(0, count).flatMap((name) => copyNode(model, name))),
    }),
  });
  const names = nodes.map(({ node }) => node.metadata.name);
  return [
    ...nodes.map((model) => like([model], nameWithZone(model.node))),
    ...(nodes.length > 1 ? [like(nodes, `each of ${names.join(', ')}`)] : []),
  ];
}

function lowerRequests({ object, pending, refusal }: Obstacles): CandidateSeries[] {
  const short =
    refusal?.reason === 'LimitRange'
      ? /maximum (\S+)/.exec(refusal.message)
      : /^Insufficient (\S+)$/.exec(pending[0]?.reason ?? '');
  const resource = short?.[1];
  if (!object || !resource || needsEqualLimit(resource)) return [];
  const { containers } = templateOf(object).spec;
  const requestOf = ({ resources }: Container): bigint => nanosOf(resources?.requests?.[resource]);
  const largest = containers.reduce((a, b) => (requestOf(b) > requestOf(a) ? b : a));
  const unit = nanosOf(resource === 'cpu' ? '1m' : '1Mi');
  const at = (steps: number): Candidate => {
    const share = (requestOf(largest) * (REQUEST_STEPS.of - BigInt(steps))) / REQUEST_STEPS.of;
    const amount = { [resource]: formatQuantity(resource, share - (share % unit)) };
    const { requests, limits } = largest.resources ?? {};
    const resources = { requests: { ...requests, ...amount }, limits: refusal ? { ...limits, ...amount } : limits };
    const change = `lower the ${resource} request${refusal ? ' and limit' : ''} of container ${largest.name} to ${amount[resource]}`;
    return withPodSpec(object, change, {
      containers: containers.map((each) => (each === largest ? { ...each, resources } : each)),
    });
  };
  return [{ sizes: requestOf(largest) > 0n ? REQUEST_STEPS.most : 0, at }];
}

function fewerReplicas({ object, outcome: { desired, change, autoscaler } }: Obstacles): CandidateSeries[] {
  if (!object || object.kind === 'DaemonSet' || change !== 'applied' || autoscaler) return [];
  const field = object.kind === 'Job' ? 'parallelism' : 'replicas';
  const at = (fewer: number): Candidate => ({
    change: `lower ${field} to ${desired - fewer}`,
    add: [withSpec(object, { [field]: desired - fewer })],
  });
  return [{ sizes: desired - 1, at }];
}
