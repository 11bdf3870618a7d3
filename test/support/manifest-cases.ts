// What kube-apiserver 1.34, with Volcano 1.15's CRDs and webhook, takes and refuses. Stowage and they both judge these.
import { budget, node, pod, podSpec, workload } from './objects.ts';
import { hyperNode, priorityClass, queue, volcanoJob } from './volcano.ts';

const GPU = 'nvidia.com/gpu';
const PAGES = 'hugepages-2Mi';
const [CAPITALS, DOTTED] = ['Big_Name', 'a.b'];
const long = (length: number) => 'x'.repeat(length);

const of = (apiVersion: string, kind: string, fields = {}) => ({
  apiVersion,
  kind,
  metadata: { name: 'x' },
  ...fields,
});
const withMeta = (object: any, metadata: object) => ({ ...object, metadata: { ...object.metadata, ...metadata } });
const named = (name: string, object: any) => withMeta(object, { name });
const as = (apiVersion: string, object: any) => ({ ...object, apiVersion });
const using = (requests?: object, limits?: object) => ({
  containers: [{ name: 'main', image: 'x', resources: { requests, limits } }],
});
const containers = (...names: string[]) => ({ containers: names.map((name) => ({ name, image: 'x' })) });

const deployment = (spec = {}) => workload('Deployment', 'x', spec);
const withTemplateMeta = ({ spec, ...rest }: any, { labels, annotations }: any) => {
  const metadata = { labels: { ...spec.template.metadata.labels, ...labels }, annotations };
  return { ...rest, spec: { ...spec, template: { ...spec.template, metadata } } };
};
const jobSpec = (spec = {}) => ({ template: { spec: podSpec({ restartPolicy: 'Never', ...spec }) } });
const job = (spec = {}) => of('batch/v1', 'Job', { spec: jobSpec(spec) });
const cronJob = (spec = {}) =>
  of('batch/v1', 'CronJob', { spec: { schedule: '@daily', jobTemplate: { spec: jobSpec(spec) } } });
const service = of('v1', 'Service', { spec: { ports: [{ port: 80 }] } });
const configMap = of('v1', 'ConfigMap');
const role = of('rbac.authorization.k8s.io/v1', 'Role');
const storageClass = of('storage.k8s.io/v1', 'StorageClass', { provisioner: 'x' });
const autoscaler = of('autoscaling/v2', 'HorizontalPodAutoscaler', {
  spec: { maxReplicas: 2, scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'x' } },
});
const ingress = of('networking.k8s.io/v1', 'Ingress', {
  spec: { defaultBackend: { service: { name: 'x', port: { number: 80 } } } },
});
const pdb = budget('x', { maxUnavailable: 1 });

const group = (spec = {}) => of('scheduling.volcano.sh/v1beta1', 'PodGroup', { spec: { minMember: 1, ...spec } });
const vcJob = (spec = {}, task = {}) => volcanoJob('x', { tasks: { w: { replicas: 1, ...task } }, ...spec });
const jobTemplate = (spec = {}) => of('flow.volcano.sh/v1alpha1', 'JobTemplate', { spec: vcJob(spec).spec });
const vcCronJob = (spec = {}) =>
  of('batch.volcano.sh/v1alpha1', 'CronJob', {
    spec: { schedule: '@daily', jobTemplate: { spec: vcJob().spec }, ...spec },
  });
const colocation = (highRatio: number) =>
  of('config.volcano.sh/v1alpha1', 'ColocationConfiguration', { spec: { memoryQos: { highRatio } } });
const BOTH_TIERS = { networkTopology: { highestTierAllowed: 1, highestTierName: 'rack' } };

/** The cluster has this when the cases are judged. */
export const GPU_DEFAULT = withMeta(
  of('v1', 'LimitRange', { spec: { limits: [{ type: 'Container', default: { [GPU]: '1' } }] } }),
  { namespace: 'limited' },
);

/** Each with part of Stowage's refusal, or '' for none. */
export const MANIFEST_CASES: [refusal: string, object: any][] = [
  ...[
    pod('x'),
    deployment(),
    node('x'),
    group(),
    queue('x'),
    hyperNode('x', 1, 'node'),
    priorityClass('x', 1),
    storageClass,
    configMap,
    autoscaler,
    ingress,
    job(),
    cronJob(),
    vcJob(),
    jobTemplate(),
  ].flatMap((object): [string, object][] => [
    ['', named(DOTTED, object)],
    ['its name', named(CAPITALS, object)],
  ]),
  ['', named(long(253), group())],
  ['its name', named(long(254), group())],
  ['its name', named(DOTTED, of('v1', 'Namespace'))],
  ['its name', named(DOTTED, workload('StatefulSet', 'x'))],
  ['its name', named(DOTTED, service)],
  ['its name', named('1st', service)],
  ['', named(long(52), cronJob())],
  ['its name', named(long(53), cronJob())],
  ['', named(long(63), job())],
  ['its name', named(long(64), job())],
  ['its name', priorityClass('system-mine', 1)],
  ['', named(CAPITALS, pdb)],
  ['', named('system:Reader', role)],
  ['its name', named('a/b', role)],
  ['its name', named('Disk.Example', of('storage.k8s.io/v1', 'CSIDriver', { spec: {} }))],
  ['', withMeta(group(), { name: undefined, generateName: 'x-' })],
  ['its name', withMeta(group(), { name: undefined, generateName: 'X-' })],
  ['no name of a namespace', withMeta(group(), { namespace: CAPITALS })],
  ['no name of a namespace', withMeta(configMap, { namespace: DOTTED })],

  ['', withMeta(group(), { labels: { 'example.com/A_b': '', b: long(63) }, annotations: { 'Example.com/a': 'a b' } })],
  ['invalid value', withMeta(group(), { labels: { chart: 'app-1.0+build' } })],
  ['invalid value', withMeta(node('x'), { labels: { a: long(64) } })],
  ['invalid key', withMeta(configMap, { labels: { 'a/b/c': 'x' } })],
  ['invalid key', withMeta(pod('x'), { annotations: { 'a b': 'x' } })],
  ['must be text', withMeta(configMap, { labels: { version: 1 } })],
  ['KiB', withMeta(configMap, { annotations: { a: long(256 * 1024) } })],
  ['invalid value', withTemplateMeta(deployment(), { labels: { a: '-' } })],
  ['must be text', withTemplateMeta(deployment(), { annotations: { 'prometheus.io/scrape': true } })],
  ['invalid value', deployment({ nodeSelector: { a: 'b c' } })],
  ['no name of a container', pod('x', containers(CAPITALS))],
  ['two containers', deployment(containers('a', 'a'))],

  ...[(spec: object) => pod('x', spec), deployment, job, cronJob, (spec: object) => vcJob({}, spec)].flatMap(
    (make): [string, object][] => [
      ['', make(using(undefined, { [GPU]: '1' }))],
      ['needs an equal limit', make(using({ [GPU]: '1' }))],
      ['needs an equal limit', make(using({ cpu: '1', [PAGES]: '2Mi' }, { [PAGES]: '4Mi' }))],
      ['more than its limit', make(using({ cpu: '2' }, { cpu: '1' }))],
    ],
  ),
  ['needs an equal limit', pod('x', using({ [GPU]: '0' }))],
  ['needs an equal limit', pod('x', { initContainers: [{ ...using({ [GPU]: '1' }).containers[0], name: 'init' }] })],
  ['', pod('x', using({ cpu: '1', [PAGES]: '2048Ki' }, { cpu: '2', [PAGES]: '2Mi' }))],
  ['', pod('x', using({ 'kubernetes.io/batch-cpu': '500m' }))],
  ['no whole number', pod('x', using(undefined, { [GPU]: '500m' }))],
  ['of pages', pod('x', using(undefined, { cpu: '1', [PAGES]: '3Mi' }))],
  ['neither cpu nor memory', pod('x', using(undefined, { [PAGES]: '2Mi' }))],
  ['no resource of a container', pod('x', using(undefined, { gpu: '1' }))],
  ['', pod('limited/x', using({ [GPU]: '1' }))],
  ['default limit', pod('limited/x', using({ [GPU]: '2' }))],
  ['needs an equal limit', deployment({ namespace: 'limited', ...using({ [GPU]: '1' }) })],

  ['in 1.22', as('scheduling.k8s.io/v1beta1', priorityClass('x', 1))],
  ['in 1.16', as('apps/v1beta2', deployment())],
  ['in 1.25', as('batch/v1beta1', cronJob())],
  ['in 1.25', as('policy/v1beta1', pdb)],
  ['in 1.26', as('autoscaling/v2beta2', autoscaler)],
  ['', as('autoscaling/v1', autoscaler)],
  ['in 1.22', as('storage.k8s.io/v1beta1', storageClass)],
  ['in 1.22', as('rbac.authorization.k8s.io/v1beta1', role)],
  ['in 1.22', as('extensions/v1beta1', ingress)],
  ['in 1.34', of('resource.k8s.io/v1alpha3', 'DeviceClass', { spec: {} })],
  ['not served as', as('apps/v2', deployment())],
  ['not served as', as('scheduling.volcano.sh/v1alpha2', group())],
  ['not served as', as('scheduling.incubator.k8s.io/v1alpha1', group())],
  ['not served as', as('batch.volcano.sh/v1', vcJob())],

  ['spec.parent must be', queue('x', { parent: '' })],
  ['', queue('x', { parent: null })],
  ['spec.dequeueStrategy must be', queue('x', { dequeueStrategy: '' })],
  ['spec.dequeueStrategy must be', queue('x', { dequeueStrategy: 'lifo' })],
  ['spec.wieght is no field', queue('x', { wieght: 2 })],
  ['spec.guarantee.cpu is no field', queue('x', { guarantee: { cpu: '1' } })],
  ['spec.queue must be', group({ queue: '' })],
  ['mode must be', group({ networkTopology: { mode: 'Hard' } })],
  ['subGroupSize must be', group({ subGroupPolicy: [{ name: 'a', subGroupSize: 0 }] })],
  ['has both', group(BOTH_TIERS)],
  ['has both', group({ subGroupPolicy: [{ name: 'a', ...BOTH_TIERS }] })],
  ['exactMatch.name must be', hyperNode('x', 1, CAPITALS)],
  ['', vcJob({ queue: '', schedulerName: '' }, { task: { name: '', topologyPolicy: '' } })],
  ['spec.queue must be', vcJob({ queue: CAPITALS })],
  ['spec.priorityClassName must be', vcJob({ priorityClassName: '' })],
  ['spec.minSuccess must be', vcJob({ minSuccess: 0 })],
  ['spec.ttlSecondsAfterFinished must be', vcJob({ ttlSecondsAfterFinished: -1 })],
  ['spec.tasks[0].name must be', vcJob({}, { task: { name: 'Worker' } })],
  ['topologyPolicy must be', vcJob({}, { task: { topologyPolicy: 'numa' } })],
  ['mountPath must be', vcJob({ volumes: [{ mountPath: 'c:/x', volumeClaimName: 'x' }] })],
  ['spec.tasks[0].template.spec.imagePullPolicy is no field', vcJob({}, { imagePullPolicy: 'Always' })],
  ['spec.queue must be', jobTemplate({ queue: '' })],
  ['', vcCronJob()],
  ['spec.concurrencyPolicy must be', vcCronJob({ concurrencyPolicy: 'forbid' })],
  ['spec.jobRetainPolicy must be', of('flow.volcano.sh/v1alpha1', 'JobFlow', { spec: { jobRetainPolicy: 'keep' } })],
  ['', colocation(100)],
  ['highRatio must be', colocation(101)],
];
