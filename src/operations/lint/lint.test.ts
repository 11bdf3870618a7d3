import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { tempFolder } from '../../../test/support/cli.ts';
import { check } from '../check.ts';
import { explain } from '../explain.ts';
import { plan } from '../plan.ts';
import { simulate } from '../simulate.ts';

const HOST = 'kubernetes.io/hostname';
const OWN = { matchLabels: { app: 'web' } };
const yaml = (...objects) => objects.map((each) => stringify(each, { aliasDuplicateObjects: false })).join('---\n');
const object = (apiVersion, kind, name, rest) => ({ apiVersion, kind, metadata: { name }, ...rest });
const container = (more = {}) => ({ containers: [{ name: 'main', image: 'app:1', ...more }] });
const web = (pod = {}, spec = {}, kind = 'Deployment') =>
  object('apps/v1', kind, 'web', {
    spec: {
      selector: OWN,
      template: { metadata: { labels: { app: 'web' } }, spec: { ...container(), ...pod } },
      ...spec,
    },
  });
const node = (name, more = {}) => ({
  ...object('v1', 'Node', name, { status: { allocatable: { cpu: '4', memory: '8Gi', pods: '110' } }, ...more }),
  metadata: { name, labels: { [HOST]: name, 'example.com/rack': 'r1' } },
});
const NODES = [node('n1'), node('n2')];
const spread = (more) => ({
  topologySpreadConstraints: [
    { maxSkew: 1, topologyKey: HOST, whenUnsatisfiable: 'DoNotSchedule', labelSelector: OWN, ...more },
  ],
});
const apart = (more = {}) => ({
  affinity: {
    podAntiAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: HOST, labelSelector: OWN, ...more }],
    },
  },
});
const budget = (spec, name = 'web') =>
  object('policy/v1', 'PodDisruptionBudget', name, { spec: { selector: OWN, ...spec } });
const asks = (requests) => web(container({ resources: { requests } }));
const claim = (spec = {}) =>
  object('v1', 'PersistentVolumeClaim', 'data', {
    spec: { accessModes: ['ReadWriteOnce'], storageClassName: 'local', ...spec },
  });
const storage = (volumeBindingMode) =>
  object('storage.k8s.io/v1', 'StorageClass', 'local', { provisioner: 'x.io/y', volumeBindingMode });
const MOUNTS = { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] };
const WAITING = storage('WaitForFirstConsumer');
const profiles = (schedulerName, more = {}) => ({
  apiVersion: 'kubescheduler.config.k8s.io/v1',
  kind: 'KubeSchedulerConfiguration',
  profiles: [{ schedulerName }],
  ...more,
});
const queue = (spec) => object('scheduling.volcano.sh/v1beta1', 'Queue', 'team', { spec });
const conf = (...plugins) => ({
  actions: 'enqueue, allocate',
  tiers: [{ plugins: plugins.map((name) => ({ name })) }],
});
const ours = ({ findings }) => findings.filter(({ rule }) => /^workload\/|unread-value/.test(rule));
const said = (result) => ours(result).map(({ rule, message, hint }) => `${rule} ${message} ${hint}`);

/** Checks a repository with a file for each object. */
async function lintOf(objects, cluster?) {
  const files = Object.fromEntries(objects.map((each, index) => [`repo/${index}.yaml`, yaml(each)]));
  const folder = tempFolder({ ...files, 'cluster.yaml': yaml(...(cluster ?? [])) });
  return check([path.join(folder, 'repo')], { snapshot: cluster && [path.join(folder, 'cluster.yaml')] });
}

const expectOnly = (result, expected) =>
  expect(said(result)).toEqual(expected ? [expect.stringMatching(expected)] : []);

describe('workloads', () => {
  const SURGE = { updateStrategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } };
  const PORT = container({ ports: [{ containerPort: 80, hostPort: 80 }] });
  const autoscaler = object('autoscaling/v2', 'HorizontalPodAutoscaler', 'web', {
    spec: { scaleTargetRef: { kind: 'Deployment', name: 'web' }, maxReplicas: 5 },
  });
  const patch = (spec) => object('apps/v1', 'Deployment', 'web', { spec });
  const placed = object('v1', 'Pod', 'old', { spec: { ...container(), schedulerName: 'batch', nodeName: 'n1' } });
  const tainted = node('n3', { spec: { taints: [{ key: 'gpu', effect: 'NoSchedule' }] } });

  it.each([
    ['a sound spread', [web(spread({}))], NODES, undefined],
    [
      'a spread with no selector',
      [web(spread({ labelSelector: undefined }))],
      undefined,
      /spread-selects-nothing .*no labelSelector/,
    ],
    ['a spread with an empty selector', [web(spread({ labelSelector: {} }))], undefined, /empty labelSelector/],
    [
      'a misspelt selector',
      [web(spread({ labelSelector: { matchLabels: { app: 'wbe' } } }))],
      undefined,
      /Did you mean app: web/,
    ],
    [
      "a controller's label",
      [web(spread({ labelSelector: { matchLabels: { 'job-name': 'web' } } }))],
      undefined,
      undefined,
    ],
    ['a placeholder', [web(spread({ labelSelector: { matchLabels: { app: '${APP}' } } }))], undefined, undefined],
    [
      'a patch without the labels',
      [patch({ template: { spec: { ...container(), ...spread({}) } } })],
      undefined,
      undefined,
    ],
    [
      'an anti-affinity with no selector',
      [web(apart({ labelSelector: undefined }))],
      undefined,
      /affinity-selects-nothing/,
    ],
    [
      'an anti-affinity to other pods',
      [web(apart({ labelSelector: { matchLabels: { app: 'db' } } }))],
      NODES,
      undefined,
    ],
    [
      'a misspelt standard key',
      [web(spread({ topologyKey: 'kubernetes.io/zone' }))],
      undefined,
      /mean topology.kubernetes.io\/zone/,
    ],
    ["a provider's key", [web(spread({ topologyKey: 'topology.gke.io/zone' }))], undefined, undefined],
    [
      'a key that no node has',
      [web(spread({ topologyKey: 'example.com/rak' }))],
      NODES,
      /pods pending Did you mean example.com\/rack/,
    ],
    [
      'a preference for absent zones',
      [web(spread({ topologyKey: 'topology.kubernetes.io/zone', whenUnsatisfiable: 'ScheduleAnyway' }))],
      NODES,
      undefined,
    ],
    [
      'a misspelt scheduler',
      [web({ schedulerName: 'bin-pack' }), profiles('binpack')],
      undefined,
      /unknown-scheduler .*mean binpack/,
    ],
    ['a served scheduler', [web({ schedulerName: 'binpack' }), profiles('binpack')], NODES, undefined],
    ['a scheduler that may be elsewhere', [web({ schedulerName: 'batch' })], undefined, undefined],
    ['a scheduler that the cluster lacks', [web({ schedulerName: 'batch' })], NODES, /unknown-scheduler/],
    ['a scheduler that has placed a pod', [web({ schedulerName: 'batch' })], [...NODES, placed], undefined],
    [
      'nodeName with a waiting claim',
      [web({ nodeName: 'n1', ...MOUNTS }), claim(), WAITING],
      undefined,
      /node-name-skips-binding/,
    ],
    [
      'nodeName with an immediate claim',
      [web({ nodeName: 'n1', ...MOUNTS }), claim(), storage('Immediate')],
      undefined,
      undefined,
    ],
    [
      'nodeName with a claim that is bound',
      [web({ nodeName: 'n1', ...MOUNTS }), claim()],
      [...NODES, WAITING, claim({ volumeName: 'v' })],
      undefined,
    ],
    ['a budget of zero', [budget({ maxUnavailable: '0%' })], undefined, /budget-allows-no-eviction/],
    [
      'a budget that rounds up to all',
      [web({}, { replicas: 3 }), budget({ minAvailable: '70%' })],
      undefined,
      /3 pods of Deployment default\/web/,
    ],
    ['a budget with room', [web({}, { replicas: 2 }), budget({ minAvailable: 1 })], undefined, undefined],
    ['a budget of an autoscaled workload', [web(), budget({ minAvailable: 1 }), autoscaler], undefined, undefined],
    [
      'replicas that an overlay raises',
      [web(), budget({ minAvailable: 1 }), patch({ replicas: 3 })],
      undefined,
      undefined,
    ],
    [
      "replicas that only the cluster's copy has",
      [web(), budget({ minAvailable: 1 })],
      [...NODES, web({}, { replicas: 3 })],
      undefined,
    ],
    [
      'two budgets',
      [web(), budget({ maxUnavailable: 1 }), budget({ maxUnavailable: 1 }, 'all')],
      undefined,
      /overlapping-budgets/,
    ],
    ['millibytes', [asks({ memory: '512m' })], undefined, /quantity-unit .*0.512 bytes.*512Mi/],
    [
      "a dump's copy of a template",
      [
        asks({ memory: '512m' }),
        {
          ...asks({ memory: '512m' }),
          kind: 'ReplicaSet',
          metadata: { name: 'web-1', ownerReferences: [{ controller: true }] },
        },
      ],
      undefined,
      /Deployment default\/web/,
    ],
    ['bytes', [asks({ memory: 512 })], undefined, /no unit/],
    ['millions of CPUs', [asks({ cpu: '500M' })], undefined, /mean 500m/],
    ["the API server's form of 0.1Gi", [asks({ memory: '107374182400m', cpu: '512m' })], undefined, undefined],
    ['no quantity at all', [asks({ memory: '512mb' })], undefined, /workload\/invalid .*512mb/],
    ['a pod on every node', [web(apart(), { replicas: 2 })], [...NODES, tainted], /rollout-deadlock .*2 nodes/],
    ['a spare node', [web(apart(), { replicas: 2 })], [...NODES, node('n3')], undefined],
    ['nodes that are not known', [web(apart(), { replicas: 2 })], undefined, undefined],
    [
      'a rollout that deletes first',
      [web(apart(), { replicas: 2, strategy: { rollingUpdate: { maxUnavailable: 1 } } })],
      NODES,
      undefined,
    ],
    ['Recreate', [web(apart(), { replicas: 2, strategy: { type: 'Recreate' } })], NODES, undefined],
    [
      'an anti-affinity within a revision',
      [web(apart({ matchLabelKeys: ['pod-template-hash'] }), { replicas: 2 })],
      NODES,
      undefined,
    ],
    ['a host port on one node', [web({ ...PORT, nodeSelector: { [HOST]: 'n1' } })], undefined, /host port 80/],
    ['a claim for one pod', [web(MOUNTS), claim({ accessModes: ['ReadWriteOncePod'] })], undefined, /ReadWriteOncePod/],
    ['a DaemonSet that surges onto its port', [web(PORT, SURGE, 'DaemonSet')], undefined, /maxSurge: 0/],
    ['a DaemonSet that does not surge', [web(PORT, {}, 'DaemonSet')], undefined, undefined],
    [
      'a capability that nothing reads',
      [queue({ weight: 1, capability: { cpu: 6 } }), conf('gang')],
      undefined,
      /reads capability/,
    ],
    [
      'a capability under proportion',
      [queue({ weight: 2, capability: { cpu: 6 } }), conf('proportion')],
      undefined,
      undefined,
    ],
    ['deserved under proportion', [queue({ deserved: { cpu: 6 } }), conf('proportion')], undefined, /reads deserved/],
    ['a parent without a hierarchy', [queue({ parent: 'org' }), conf('capacity')], undefined, /enableHierarchy/],
  ])('%s', async (_, objects, cluster, expected) => expectOnly(await lintOf(objects, cluster), expected));
});

describe("a second scheduler's permissions", () => {
  const RBAC = 'rbac.authorization.k8s.io/v1';
  const bound = (name) =>
    object(RBAC, 'ClusterRoleBinding', name, {
      roleRef: { kind: 'ClusterRole', name },
      subjects: [{ kind: 'ServiceAccount', name: 'second' }],
    });
  const role = (...rules) => [bound('own'), object(RBAC, 'ClusterRole', 'own', { rules })];
  const scheduler = (tag, flag = '--leader-elect=false') =>
    web({
      serviceAccountName: 'second',
      ...container({ image: `registry.k8s.io/kube-scheduler:${tag}`, args: [flag] }),
    });
  const BUILT_IN = [bound('system:kube-scheduler'), bound('system:volume-scheduler')];
  const UP_TO_31 = role(
    { apiGroups: ['', 'apps', 'policy'], resources: ['*'], verbs: ['*'] },
    {
      apiGroups: ['storage.k8s.io'],
      resources: ['storageclasses', 'csinodes', 'csidrivers', 'csistoragecapacities'],
      verbs: ['list', 'watch'],
    },
  );

  it.each([
    ['a role that suits its release', [scheduler('v1.31.0'), ...UP_TO_31], undefined],
    [
      'the same role a release later',
      [scheduler('v1.32.0'), ...UP_TO_31],
      /list or watch volumeattachments, .*Add to ClusterRole own/,
    ],
    ['both built-in roles', [scheduler('v1.34.0'), ...BUILT_IN], undefined],
    ['only the first of them', [scheduler('v1.34.0'), BUILT_IN[0]], /list or watch storageclasses,/],
    [
      'a lease of its own',
      [scheduler('v1.34.0', '--leader-elect-resource-name=second'), ...BUILT_IN],
      /get or update the lease kube-system\/second/,
    ],
    ['a role that is not among the files', [scheduler('v1.32.0'), ...UP_TO_31, bound('cluster-admin')], undefined],
    ['no binding among the files', [scheduler('v1.34.0')], undefined],
  ])('%s', async (_, objects, expected) => expectOnly(await lintOf(objects), expected));

  it('reads the roles in the files beside a named one', async () => {
    const folder = tempFolder({ 'a.yaml': yaml(scheduler('v1.34.0'), BUILT_IN[0]), 'b.yaml': yaml(BUILT_IN[1]) });
    expectOnly(await check([path.join(folder, 'a.yaml')]), undefined);
  });
});

describe("a chart's values", () => {
  const release = (chart, values) =>
    object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'r', {
      spec: { chart: { spec: { chart, version: '0.36.0' } }, values },
    });
  const POLICY = { profiles: [] };

  it.each([
    [
      'another letter case',
      release('descheduler', { deschedulerpolicy: POLICY }),
      /default policy runs .*mean deschedulerPolicy/,
    ],
    ['a values file', { descheduler_policy: POLICY }, /mean deschedulerPolicy/],
    ['any other key', release('descheduler', { cmdOption: { v: 3 }, forkOnly: 1 }), /mean cmdOptions/],
    [
      "an umbrella's nesting",
      release('descheduler', { descheduler: { deschedulerPolicy: POLICY } }),
      /top of the values/,
    ],
    ['another chart', release('other', { cmdOption: {} }), undefined],
    [
      "Volcano's conf",
      release('volcano', { custom: { schedulerConfigOverride: '' } }),
      /mean scheduler_config_override/,
    ],
    [
      "Volcano's other keys",
      release('volcano', { custom: { scheduler_replicas: 2, controller_replicas: 2 } }),
      undefined,
    ],
  ])('%s', async (_, values, expected) => expectOnly(await lintOf([values, web()]), expected));
});

describe('the place of a finding', () => {
  const FAULTY = asks({ memory: '512m' });
  const TEXT = yaml(claim(), FAULTY);
  const lineIn = (text) => text.split('\n').findIndex((line) => line.includes('512m')) + 1;
  const list = { apiVersion: 'v1', kind: 'List', items: [claim(), FAULTY] };

  it.each([
    ['documents', TEXT],
    ['a BOM and CRLF', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
    ['a List', yaml(list)],
    ['JSON', JSON.stringify(list, null, 2)],
    ['namesakes', yaml({ ...web(), metadata: { name: 'web', namespace: 'a' } }, FAULTY)],
    ['a broken document after it', `${TEXT}---\na: [\n`],
  ])('is the field in %s', async (_, text) => {
    const { findings } = await check([tempFolder({ 'a.yaml': text })]);
    expect(findings).toMatchObject([
      { line: lineIn(text), path: 'spec.template.spec.containers[0].resources.requests.memory' },
    ]);
  });

  it('is the field in a snapshot', async () => {
    const text = yaml(...NODES, FAULTY);
    const file = path.join(tempFolder({ 'c.yaml': text, 'k.yaml': yaml(profiles('default-scheduler')) }), 'c.yaml');
    const result = await check([path.join(file, '../k.yaml')], { snapshot: [file] });
    expect(ours(result)).toMatchObject([{ file, line: lineIn(text) }]);
  });

  it('is the same in check, simulate, plan and explain, and a comment silences it in each', async () => {
    const bare = object('v1', 'Pod', 'p', { spec: container() });
    for (const comment of ['', ' # stowage-ignore: workload/quantity-unit']) {
      const text = yaml(FAULTY).replace('512m', `512m${comment}`);
      const folder = tempFolder({ 'new.yaml': text, 'c.yaml': yaml(...NODES, bare, budget({ maxUnavailable: 1 })) });
      const [add, snapshot] = [[path.join(folder, 'new.yaml')], [path.join(folder, 'c.yaml')]];
      const expected = ours(await check(add));
      expect(expected).toHaveLength(comment ? 0 : 1);
      expect(ours(await simulate([], { add, snapshot }))).toEqual(expected);
      expect(ours(await plan([], { add, snapshot }))).toEqual(expected);
      expect(ours(await explain('default/p', [], { add, snapshot }))).toEqual(expected);
    }
  });
});

it("explain warns of its own pod's nodeName, and of nothing else in the cluster", async () => {
  const pod = object('v1', 'Pod', 'mail', {
    spec: { ...container(), ...MOUNTS, nodeName: 'n1' },
    status: { phase: 'Pending' },
  });
  const folder = tempFolder({ 'c.yaml': yaml(...NODES, WAITING, claim(), pod, asks({ memory: '1m' })) });
  expectOnly(
    await explain('default/mail', [], { snapshot: [path.join(folder, 'c.yaml')] }),
    /nodeName bypasses the scheduler/,
  );
});
