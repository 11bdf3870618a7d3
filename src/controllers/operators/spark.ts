// Matches internal/scheduler/volcano and internal/webhook in Spark Operator 2.5, and what spark-submit requests.
import type { Labels, ResourceList } from '../../kube/objects/meta.ts';
import { GROUP_ANNOTATION } from '../../kube/objects/volcano.ts';
import { exactQuantity, parseQuantity } from '../../kube/quantity.ts';
import { defaulted, list, mismatch, record, required, type Mapping } from '../../snapshot/decoders/decoder.ts';
import { podTemplate } from '../../snapshot/decoders/pod.ts';
import { anyText, count, flag, labels, quantity, resourceList, text } from '../../snapshot/decoders/values.ts';
import { decodeWith } from '../../snapshot/normalize.ts';
import { asWritten, VOLCANO, type Metadata, type Operator, type Role } from './operator.ts';

type RoleName = 'driver' | 'executor';

interface PodFields {
  cores?: string;
  coreRequest?: string;
  coreLimit?: string;
  memory?: string;
  memoryOverhead?: string;
  memoryLimit?: string;
  gpu?: { name?: string; quantity?: number };
  instances?: number;
  podName?: string;
  labels?: Labels;
  annotations?: Labels;
  nodeSelector?: Labels;
  volumeMounts?: readonly { name?: string }[];
  sidecars?: readonly Mapping[];
  /** With the fields that go to the pod as they are. */
  written: Mapping;
}

interface Spec extends Record<RoleName, PodFields> {
  type?: string;
  mode?: string;
  suspend?: boolean;
  sparkConf: Labels;
  sparkConfigMap?: string;
  driverPodDisruptionBudget?: boolean;
  memoryOverheadFactor?: string;
  nodeSelector?: Labels;
  volumes?: readonly Mapping[];
  dynamicAllocation?: { enabled?: boolean; initialExecutors?: number; minExecutors?: number };
  batchScheduler?: string;
  batchSchedulerOptions?: { queue?: string; priorityClassName?: string; resources?: ResourceList };
}

const KIND = 'SparkApplication';
const LEAST_OVERHEAD = '384m';
const MEBIBYTES = { b: 2 ** -20, k: 2 ** -10, m: 1, g: 2 ** 10, t: 2 ** 20, p: 2 ** 30 };
/** Settings that shape a pod, and are not followed. */
const UNREAD_CONF =
  /^spark\.(\w+\.resource\.|kubernetes\.(.*\.)?(node\.selector|podTemplateFile|scheduler|volumes|label|annotation|featureSteps)\b)/;

/** Spark takes a bare number as mebibytes. NaN if it would refuse the text. */
function mebibytesOf(size: string): number {
  const [, amount, unit = 'm'] = /^(\d+)(?:([kmgtp])b?|b)?$/.exec(size.trim().toLowerCase()) ?? [];
  return Math.floor(Number(amount) * MEBIBYTES[(/\db$/i.test(size) ? 'b' : unit) as keyof typeof MEBIBYTES]);
}

function javaSize(value: unknown): string {
  if (Number.isNaN(mebibytesOf(anyText(value)))) throw mismatch('a size as Java writes it', value, 'Write 512m or 4g.');
  return value as string;
}

const ownFields = record<Omit<PodFields, 'written'>>({
  cores: quantity,
  coreRequest: quantity,
  coreLimit: quantity,
  memory: javaSize,
  memoryOverhead: javaSize,
  memoryLimit: text,
  gpu: record({ name: text, quantity: count }),
  instances: count,
  podName: text,
  labels,
  annotations: labels,
  nodeSelector: labels,
  volumeMounts: list(record({ name: text })),
  sidecars: list(asWritten),
});
const podFields = required((value): PodFields => ({ ...ownFields(value), written: asWritten(value) }));

/** In mebibytes: the heap, its overhead and, for an executor, the memory of Python and off the heap. */
function memoryOf(role: RoleName, { type = 'Scala', sparkConf: conf, memoryOverheadFactor, ...spec }: Spec): number {
  const { memory = conf[`spark.${role}.memory`] ?? '1g', memoryOverhead = conf[`spark.${role}.memoryOverhead`] } =
    spec[role];
  const factor =
    conf[`spark.${role}.memoryOverheadFactor`] ??
    conf['spark.kubernetes.memoryOverheadFactor'] ??
    memoryOverheadFactor ??
    (type === 'Python' || type === 'R' ? 0.4 : 0.1);
  const heap = mebibytesOf(memory);
  const least = mebibytesOf(conf[`spark.${role}.minMemoryOverhead`] ?? LEAST_OVERHEAD);
  const overhead = memoryOverhead ? mebibytesOf(memoryOverhead) : Math.max(Math.floor(heap * Number(factor)), least);
  if (role === 'driver') return heap + overhead;
  const python = type === 'Python' ? conf['spark.executor.pyspark.memory'] : undefined;
  const offHeap = isOn(conf['spark.memory.offHeap.enabled']) ? conf['spark.memory.offHeap.size'] : undefined;
  return heap + overhead + mebibytesOf(python ?? '0') + mebibytesOf(offHeap?.replace(/\d$/, '$&b') ?? '0');
}

const isOn = (setting: string | undefined): boolean => setting?.trim().toLowerCase() === 'true';

/** Those that the driver starts with. */
function executorsOf({ executor, dynamicAllocation: dynamic, sparkConf: conf }: Spec): number {
  const instances = executor.instances ?? conf['spark.executor.instances'];
  if (!dynamic?.enabled && !isOn(conf['spark.dynamicAllocation.enabled'])) return Number(instances ?? 1);
  const bounds = (['initialExecutors', 'minExecutors'] as const).map(
    (key) => (dynamic?.enabled ? dynamic[key] : undefined) ?? conf[`spark.dynamicAllocation.${key}`],
  );
  return Math.max(...[instances, ...bounds].map((each) => Number(each ?? 0)));
}

function roleOf(role: RoleName, metadata: Metadata, spec: Spec): Role {
  const { sparkConf: conf, [role]: own } = spec;
  const { affinity, tolerations, initContainers, hostNetwork, priorityClassName, schedulerName, ports } = own.written;
  const memory = `${memoryOf(role, spec)}Mi`;
  const cpu =
    own.coreRequest ?? conf[`spark.kubernetes.${role}.request.cores`] ?? own.cores ?? conf[`spark.${role}.cores`] ?? 1;
  const limits = {
    cpu: own.coreLimit ?? conf[`spark.kubernetes.${role}.limit.cores`],
    memory: own.memoryLimit?.replace(/[kmgtp]b?$/, (unit) => `${unit[0]!.toUpperCase()}i`) ?? memory,
    ...(own.gpu?.name && own.gpu.quantity && { [own.gpu.name]: own.gpu.quantity }),
  };
  const main = { name: `spark-kubernetes-${role}`, ports, resources: { requests: { cpu, memory }, limits } };
  const template = decodeWith(podTemplate, KIND, {
    metadata: { ...metadata, labels: { ...metadata.labels, ...own.labels }, annotations: own.annotations },
    spec: {
      affinity,
      tolerations,
      initContainers,
      hostNetwork,
      priorityClassName,
      schedulerName: spec.batchScheduler ?? schedulerName,
      nodeSelector: { ...spec.nodeSelector, ...own.nodeSelector },
      containers: [main, ...(own.sidecars ?? [])],
      volumes: spec.volumes?.filter(({ name }) => own.volumeMounts?.some((mount) => mount.name === name)),
    },
  });
  const { name } = metadata;
  return {
    role,
    template,
    replicas: role === 'driver' ? 1 : executorsOf(spec),
    nameOf: (index) => (role === 'driver' ? (own.podName ?? `${name}-driver`) : `${name}-exec-${index + 1}`),
    labelsOf: () => ({ 'spark-role': role }),
  };
}

/** The operator reads Java's sizes as Kubernetes' quantities. So `512m` is under a byte, and `1g` is passed over. */
function minResourcesOf({ driver, executor, dynamicAllocation, sparkConf }: Spec): ResourceList {
  const { enabled, initialExecutors = 0, minExecutors = 0 } = dynamicAllocation ?? {};
  const { instances = enabled ? 0 : sparkConf['spark.executor.instances'] ? 2 : 1 } = executor;
  const executors = enabled ? Math.max(instances, initialExecutors, minExecutors) : instances;
  const nanos = (amount = ''): bigint => parseQuantity(amount) ?? 0n;
  const cpu = (role: RoleName, { cores, coreLimit }: PodFields, request?: string): bigint =>
    nanos(request ?? cores ?? (`spark.${role}.cores` in sparkConf ? coreLimit : '1'));
  const memory = (own: PodFields): bigint => nanos(own.memory) && nanos(own.memory) + nanos(own.memoryOverhead);
  return {
    cpu: exactQuantity(cpu('driver', driver) + BigInt(executors) * cpu('executor', executor, executor.coreRequest)),
    memory: exactQuantity(memory(driver) + BigInt(executors) * memory(executor)),
  };
}

function whyLeftOut(spec: Spec): string | undefined {
  const { mode = 'cluster', batchScheduler = VOLCANO } = spec;
  if (mode !== 'cluster') return `its mode is ${mode}`;
  if (batchScheduler !== VOLCANO) return `its batchScheduler is ${batchScheduler}`;
  const unread =
    (['sparkConfigMap', 'driverPodDisruptionBudget'] as const).find((key) => spec[key]) ??
    ((spec.driver.written['template'] ?? spec.executor.written['template']) ? 'a pod template' : undefined) ??
    Object.keys(spec.sparkConf).find((key) => UNREAD_CONF.test(key));
  if (unread) return `it has ${unread}`;
  const amounts = [memoryOf('driver', spec), memoryOf('executor', spec), executorsOf(spec)];
  return amounts.every((each) => Number.isInteger(each) && each >= 0) ? undefined : 'Spark would refuse its sparkConf';
}

export const sparkApplication: Operator<Spec> = {
  group: 'sparkoperator.k8s.io',
  kind: KIND,
  nameLabel: 'sparkoperator.k8s.io/app-name',
  spec: record({
    type: text,
    mode: text,
    suspend: flag,
    sparkConf: defaulted(labels, {}),
    sparkConfigMap: text,
    driverPodDisruptionBudget: flag,
    memoryOverheadFactor: text,
    nodeSelector: labels,
    volumes: list(asWritten),
    dynamicAllocation: record({ enabled: flag, initialExecutors: count, minExecutors: count }),
    batchScheduler: text,
    batchSchedulerOptions: record({ queue: text, priorityClassName: text, resources: resourceList }),
    driver: podFields,
    executor: podFields,
  }),
  unitsOf(metadata, spec) {
    if (spec.suspend) return [];
    const reason = whyLeftOut(spec);
    if (reason) return reason;
    const roles = [roleOf('driver', metadata, spec), roleOf('executor', metadata, spec)];
    if (!spec.batchScheduler || spec.driver.annotations?.[GROUP_ANNOTATION] !== undefined) return [{ roles }];
    // The driver makes the executors, so it must start alone. Only `minResources` holds room for them.
    const { resources: minResources = minResourcesOf(spec), ...options } = spec.batchSchedulerOptions ?? {};
    return [{ roles, group: { ...options, name: `spark-${metadata.name}-pg`, minMember: 1, minResources } }];
  },
};
