// From a name as people type it to a pod.
import { InputError } from '../../base/errors.ts';
import { didYouMean } from '../../base/suggest.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { workloadOf } from '../../cluster/workloads.ts';

/** The names that kubectl takes for each kind, besides its own in lower case and the plural of that. */
const SHORT_NAMES: Record<string, string[]> = {
  Pod: ['po'],
  Deployment: ['deploy'],
  StatefulSet: ['sts'],
  DaemonSet: ['ds'],
  ReplicaSet: ['rs'],
  Job: [],
  CronJob: ['cj'],
  PodGroup: ['pg'],
  VolcanoJob: ['vcjob', 'vj'],
  PyTorchJob: [],
  TFJob: [],
  MPIJob: [],
  TrainJob: [],
  JobSet: ['js'],
  LeaderWorkerSet: ['lws'],
  RayCluster: [],
  RayJob: [],
  SparkApplication: ['sparkapp'],
  Workflow: ['wf'],
};

export interface Name {
  /** Undefined for a pod, or for whatever group has the key. */
  workloadKind: string | undefined;
  /** `namespace/name`. */
  key: string;
}

/** `NAME`, `NAMESPACE/NAME`, `KIND/NAME` or `KIND/NAMESPACE/NAME`. A namespace that has pods wins over a kind. */
export function parseName({ pods }: Cluster, typed: string, namespace = 'default'): Name {
  const [first = '', ...rest] = typed.split('/');
  const word = first
    .toLowerCase()
    .replace(/\.batch\.volcano\.sh$/, '.volcano')
    .replace(/^jobs?\.volcano$/, 'vcjob')
    .replace(/\..*/, '');
  const isNamespace = rest.length === 1 && pods.values().some((pod) => pod.namespace === first);
  const [kind] =
    Object.entries(SHORT_NAMES).find(([each, short]) =>
      [each.toLowerCase(), `${each.toLowerCase()}s`, ...short].includes(word),
    ) ?? [];
  const hasKind = kind !== undefined && rest.length > 0 && !isNamespace;
  const name = hasKind ? rest.join('/') : typed;
  return {
    workloadKind: hasKind && !['Pod', 'PodGroup', 'VolcanoJob'].includes(kind) ? kind : undefined,
    key: name.includes('/') ? name : `${namespace}/${name}`,
  };
}

/** Of a workload, a pod that waits if it has one. */
export function podNamed(cluster: Cluster, { workloadKind, key }: Name): Pod | undefined {
  if (!workloadKind) return cluster.pod(key);
  const { pods, objects } = cluster;
  const owns = (pod: Pod): boolean =>
    key.startsWith(`${pod.namespace}/`) &&
    (workloadOf(objects, pod) === `${workloadKind} ${key}` ||
      (pod.controller?.kind === workloadKind && `${pod.namespace}/${pod.controller?.name}` === key));
  const own = pods.values().filter(owns);
  return own.find((pod) => pod.isPending) ?? own.find((pod) => !pod.isTerminating && !pod.isFinished) ?? own[0];
}

export function noSuchWorkload({ pods, objects }: Cluster, { workloadKind, key }: Name): InputError {
  const workloads = new Set(pods.values().flatMap((pod) => (pod.controller ? workloadOf(objects, pod) : [])));
  const namesake = [...workloads].find((each) => each.endsWith(key.slice(key.indexOf('/'))));
  return new InputError(`the cluster has no pod of ${workloadKind} ${key}`, {
    hint: namesake
      ? `Did you mean ${namesake}? -n gives the namespace.`
      : (didYouMean(`${workloadKind} ${key}`, workloads) ?? '-n gives the namespace.'),
  });
}

export function noSuchPod(cluster: Cluster, name: string): InputError {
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
  return new InputError(`the cluster has no pod ${name}`, {
    hint: hint ?? 'Write it as NAMESPACE/NAME; "kubectl get pods -A" lists them.',
  });
}
