// Matches pkg/webhooks/admission/jobs in Volcano: the defaults and the refusals of a Job.
import { problemsOfPodSpec } from '../../apiserver/validation.ts';
import type { Problem } from '../../apiserver/written-fields.ts';
import { sumOf } from '../../base/collections.ts';
import type { PodTemplateSpec } from '../../kube/objects/pod.ts';
import type { LifecyclePolicy, NetworkTopology, VolcanoJob, VolcanoTask } from '../../kube/objects/volcano.ts';
import { nanosOf } from '../../kube/quantity.ts';
import { checkedReplicas, invalidWorkload } from './owned.ts';
import { problemsOfPlugins } from './volcano-plugins.ts';

const MAX_NAME_LENGTH = 63;
const EVENTS = '* PodFailed PodEvicted PodPending Unknown TaskCompleted TaskFailed JobUpdated'.split(' ');
const ACTIONS = 'AbortJob RestartJob RestartTask RestartPod RestartPartition TerminateJob CompleteJob ResumeJob'.split(
  ' ',
);

/** A task with its defaults. */
export interface Role extends VolcanoTask {
  name: string;
  replicas: number;
  minAvailable: number;
  template: PodTemplateSpec;
}

export function volcanoJobReplicas(job: VolcanoJob): number {
  return sumOf(job.spec.tasks ?? [], ({ replicas = 0 }) => replicas);
}

export function rolesOf(job: VolcanoJob): Role[] {
  if (!job.spec.tasks)
    throw invalidWorkload(job, 'spec.tasks is missing', 'Add a task, with its replicas and its template.');
  checkedReplicas(job, volcanoJobReplicas(job));
  return job.spec.tasks.map((task, index) => {
    const {
      name = `default${index}`,
      replicas = 0,
      template,
      partitionPolicy: { minPartitions = 0, partitionSize = 0 } = {},
    } = task;
    if (!template)
      throw invalidWorkload(job, `spec.tasks[${index}].template is missing`, 'Add the template of its pods.');
    return {
      ...task,
      name,
      replicas,
      minAvailable: task.minAvailable ?? (minPartitions * partitionSize || replicas),
      template,
    };
  });
}

export function eventsOf({ events = [], event }: LifecyclePolicy): string[] {
  return [...new Set(event ? [...events, event] : events)];
}

/** Throws for what the webhook would refuse in any cluster. */
export function validateVolcanoJob(job: VolcanoJob): void {
  for (const [problem, hint] of problemsOf(job, rolesOf(job))) throw invalidWorkload(job, problem, hint);
}

function* problemsOf(job: VolcanoJob, roles: readonly Role[]): Generator<Problem> {
  const { minAvailable = 0, networkTopology, policies, volumes = [] } = job.spec;
  if (minAvailable > volcanoJobReplicas(job))
    yield ['spec.minAvailable is more than the replicas of its tasks', 'Lower it, or add replicas.'];
  yield* problemsOfTopology(networkTopology, 'spec');
  yield* problemsOfPolicies(policies, 'spec');

  const names = new Set<string>();
  for (const [index, role] of roles.entries()) {
    const path = `spec.tasks[${index}]`;
    if (names.has(role.name)) yield [`two tasks are named ${role.name}`, 'Rename one.'];
    names.add(role.name);
    if (`${job.metadata.name}-${role.name}-${index}`.length > MAX_NAME_LENGTH)
      yield [
        `the pods of ${path} would have names of over ${MAX_NAME_LENGTH} characters`,
        'Shorten the name of the Job or of the task.',
      ];
    yield* problemsOfRole(role, path);
  }
  yield* problemsOfPlugins(job, [...names]);
  const stuck = neverMade(roles);
  if (stuck) yield [`the task ${stuck.name} depends on itself, or on a task that does not exist`, 'Correct dependsOn.'];

  const mountPaths = new Set<string | undefined>([undefined]);
  for (const [index, { mountPath, volumeClaim, volumeClaimName }] of volumes.entries()) {
    if (mountPaths.has(mountPath)) yield [`spec.volumes[${index}] has no mountPath of its own`, 'Give it one.'];
    mountPaths.add(mountPath);
    // The controller writes the name of the claim that it has made into a stored Job.
    if (volumeClaimName ? volumeClaim && !job.metadata.uid : !volumeClaim)
      yield [`spec.volumes[${index}] needs either volumeClaim or volumeClaimName`, 'Give exactly one.'];
  }
}

function* problemsOfRole(role: Role, path: string): Generator<Problem> {
  const {
    replicas,
    minAvailable,
    partitionPolicy,
    topologyPolicy = 'none',
    template: { spec },
  } = role;
  if (partitionPolicy) {
    const { totalPartitions = 0, partitionSize = 0, minPartitions = 0 } = partitionPolicy;
    if (replicas === 0 || replicas !== totalPartitions * partitionSize)
      yield [`${path}.replicas is not totalPartitions times partitionSize`, 'Make them agree, with both above 0.'];
    if (minPartitions > 0 && minAvailable !== minPartitions * partitionSize)
      yield [`${path}.minAvailable is not minPartitions times partitionSize`, 'Leave it out.'];
    yield* problemsOfTopology(partitionPolicy.networkTopology, `${path}.partitionPolicy`);
  }
  if (minAvailable > replicas) yield [`${path}.minAvailable is more than its replicas`, 'Lower it, or add replicas.'];
  yield* problemsOfPolicies(role.policies, path);
  for (const [problem, hint] of problemsOfPodSpec(spec)) yield [`in ${path}, ${problem}`, hint];
  for (const { resources } of topologyPolicy === 'none' ? [] : [...spec.containers, ...(spec.initContainers ?? [])]) {
    const cpu = nanosOf((resources?.requests ?? resources?.limits)?.['cpu']);
    if (cpu === 0n || cpu % nanosOf('1') !== 0n)
      yield [
        `${path} has a topologyPolicy, but a container that requests no whole number of CPUs`,
        'Request whole CPUs.',
      ];
  }
}

export function* problemsOfTopology(topology: NetworkTopology | undefined, path: string): Generator<Problem> {
  if (topology?.highestTierAllowed !== undefined && topology.highestTierName)
    yield [`${path}.networkTopology has both highestTierAllowed and highestTierName`, 'Keep one.'];
}

function* problemsOfPolicies(policies: readonly LifecyclePolicy[] | undefined, owner: string): Generator<Problem> {
  const [events, exitCodes] = [new Set<string>(), new Set([0])];
  for (const [index, policy] of (policies ?? []).entries()) {
    const [path, own, { action = '', exitCode }] = [`${owner}.policies[${index}]`, eventsOf(policy), policy];
    if (own.length > 0 === (exitCode !== undefined))
      yield [`${path} needs either events or an exitCode`, 'Give exactly one.'];
    if (exitCode !== undefined && exitCodes.has(exitCode))
      yield [`${path}.exitCode is 0, or is repeated`, 'Change it.'];
    exitCodes.add(exitCode ?? 0);
    for (const event of own) {
      if (!EVENTS.includes(event))
        yield [`${path} has the unknown event ${event}`, `Give one of: ${EVENTS.join(', ')}.`];
      if (!ACTIONS.includes(action)) yield [`${path} has no known action`, `Give one of: ${ACTIONS.join(', ')}.`];
      if (events.has(event)) yield [`${path} repeats the event ${event}`, 'Give each event one policy.'];
      events.add(event);
    }
  }
  if (events.has('*') && events.size > 1)
    yield [`${owner}.policies has other events beside *`, 'Keep * or the others.'];
}

/** A task that would still wait after all that can be made have been. */
function neverMade(roles: readonly Role[]): Role | undefined {
  const made = new Set<string>();
  for (let size = -1; size < made.size;) {
    size = made.size;
    for (const { name, dependsOn } of roles)
      if ((dependsOn?.name ?? []).every((other) => made.has(other))) made.add(name);
  }
  return roles.find(({ name }) => !made.has(name));
}
