// Matches pkg/controllers/job/plugins in Volcano: what a Job's plugins do that bears on admission or placement.
import { create, ownedBy, uidOf } from '../../apiserver/create.ts';
import { didYouMean } from '../../base/suggest.ts';
import { parseGoBool } from '../../kube/flag-types.ts';
import { tokenizeFlags } from '../../kube/flags.ts';
import type { Container, PodSpec } from '../../kube/objects/pod.ts';
import { ROLE_KEY, type VolcanoJob } from '../../kube/objects/volcano.ts';
import type { Service } from '../../kube/objects/workloads.ts';

const PLUGINS = ['env', 'hcclrank', 'mpi', 'pytorch', 'ray', 'ssh', 'svc', 'tensorflow'];
/** The webhook adds svc beside each of the others. */
const WITH_SERVICE = ['svc', 'mpi', 'pytorch', 'ray', 'tensorflow'];
const DEFAULTS = {
  mpi: { master: 'master', worker: 'worker', port: '22' },
  pytorch: {
    master: 'master',
    worker: 'worker',
    port: '23456',
    'wait-master-enabled': 'false',
    'wait-master-image': 'busybox:1.36.1',
  },
  ray: { head: 'head', headContainer: 'head', port: '6379', dashboardPort: '8265', clientPort: '10001' },
};
const WAIT_CONTAINER = 'wait-for-master';

/** Undefined if the Job lacks the plugin. Go's flags may have one dash or two. */
function flagsOf<Name extends keyof typeof DEFAULTS>(
  job: VolcanoJob,
  plugin: Name,
): (typeof DEFAULTS)[Name] | undefined {
  const args = job.spec.plugins?.[plugin]?.map((each) => each.replace(/^-(?=\w)/, '--'));
  if (!args) return undefined;
  const tokens = tokenizeFlags(args, { 'wait-master-enabled': { isSwitch: true } });
  const given = tokens.flatMap((token) => (token.kind === 'flag' ? [[token.name, token.value ?? 'true']] : []));
  return { ...DEFAULTS[plugin], ...(Object.fromEntries(given) as object) };
}

export function* problemsOfPlugins(
  job: VolcanoJob,
  tasks: readonly string[],
): Generator<[problem: string, hint: string]> {
  for (const name of Object.keys(job.spec.plugins ?? {}).filter((each) => !PLUGINS.includes(each)))
    yield [
      `spec.plugins has the unknown plugin ${name}`,
      didYouMean(name, PLUGINS) ?? `Give any of: ${PLUGINS.join(', ')}.`,
    ];
  const [master, head] = [flagsOf(job, 'mpi')?.master, flagsOf(job, 'ray')?.head];
  if (master !== undefined && !tasks.includes(master))
    yield [`the plugin mpi needs a task named ${master}`, 'Rename a task, or name it with --master.'];
  // The webhook admits this one, but the controller then makes no pod.
  if (head !== undefined && !tasks.includes(head))
    yield [`the plugin ray needs a task named ${head}`, 'Rename a task, or name it with --head.'];
}

/** nodeorder spreads the pods that a Service selects. */
export function servicesOf(job: VolcanoJob): Service[] {
  const { name, namespace } = job.metadata;
  const has = (plugin: string): boolean => job.spec.plugins?.[plugin] !== undefined;
  const metadata = { namespace, ownerReferences: ownedBy(job, uidOf(job)) };
  const selector = { 'volcano.sh/job-name': name, 'volcano.sh/job-namespace': namespace };
  const head = flagsOf(job, 'ray')?.head;
  return [
    ...(WITH_SERVICE.some(has) ? [create('Service', { ...metadata, name }, { selector })] : []),
    ...(head
      ? [create('Service', { ...metadata, name: `${name}-head-svc` }, { selector: { ...selector, [ROLE_KEY]: head } })]
      : []),
  ];
}

/**
 * The spec of a task's pods, with the ports that the plugins open, which are the host's under `hostNetwork`, and with
 * pytorch's init container, which has no resources.
 */
export function withPlugins(job: VolcanoJob, role: string, tasks: readonly string[], spec: PodSpec): PodSpec {
  const [mpi, pytorch, ray] = [flagsOf(job, 'mpi'), flagsOf(job, 'pytorch'), flagsOf(job, 'ray')];
  let { containers, initContainers = [] } = spec;
  if (mpi && (role !== mpi.master || tasks.includes(mpi.worker))) {
    containers = containers.map((each) => withPorts(each, mpi.port));
    initContainers = initContainers.map((each) => withPorts(each, mpi.port));
  }
  if (pytorch && tasks.includes(pytorch.master)) {
    containers = containers.map((each) => withPorts(each, pytorch.port));
    const waits = role === pytorch.worker && parseGoBool(pytorch['wait-master-enabled']);
    if (waits && !initContainers.some(({ name }) => name === WAIT_CONTAINER))
      initContainers = [...initContainers, { name: WAIT_CONTAINER, image: pytorch['wait-master-image'] }];
  }
  if (role === ray?.head) {
    containers = containers.map((each) =>
      each.name === ray.headContainer ? withPorts(each, ray.port, ray.dashboardPort, ray.clientPort) : each,
    );
  }
  return { ...spec, containers, initContainers };
}

function withPorts(container: Container, ...numbers: string[]): Container {
  const { ports = [] } = container;
  const added = numbers
    .map(Number)
    .filter((number) => number > 0 && !ports.some(({ containerPort }) => containerPort === number));
  return {
    ...container,
    ports: [...ports, ...added.map((containerPort) => ({ containerPort, protocol: 'TCP' as const }))],
  };
}
