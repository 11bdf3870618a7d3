import { describe, expect, it } from 'vitest';
import { policy } from '../../../test/support/descheduler.ts';
import {
  claimTemplate,
  deviceClass,
  fromTemplate,
  heldClaim,
  slice,
  usingClaim,
} from '../../../test/support/devices.ts';
import { configOf, policyConfigOf } from '../../../test/support/engine.ts';
import { explained, simulationOf } from '../../../test/support/explain.ts';
import { HOST, node, pod, runningReplicas, workload, ZONE } from '../../../test/support/objects.ts';
import { gang, priorityClass, queue, volcanoConf } from '../../../test/support/volcano.ts';
import { explainIn } from './explain.ts';
import { explainPendingIn } from './pending.ts';

const cpu = (amount) => ({ cpu: String(amount) });
const TAINT = { key: 'dedicated', value: 'ml', effect: 'NoSchedule' };
const FULL = [node('a'), pod('big', { on: 'a', requests: cpu(3.5) })];
const WEB = { owner: 'ReplicaSet/web', labels: { app: 'web' } };
const spreadOver = (topologyKey) => ({
  topologySpreadConstraints: [
    { maxSkew: 1, topologyKey, whenUnsatisfiable: 'DoNotSchedule', labelSelector: { matchLabels: { app: 'web' } } },
  ],
});
const apart = {
  affinity: {
    podAntiAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: [
        { topologyKey: HOST, labelSelector: { matchLabels: { app: 'web' } } },
      ],
    },
  },
};

describe('the first remedy', () => {
  it.each([
    ['a request', [FULL, pod('p')], 'lower the cpu request of container main to 500m'],
    ['a cordon', [node('a', { unschedulable: true }), pod('p')], 'uncordon a'],
    ['a taint', [node('a', { taints: [TAINT] }), pod('p')], 'tolerate dedicated=ml:NoSchedule'],
    [
      'a misspelt value',
      [node('a', { labels: { disk: 'ssd' } }), pod('p', { nodeSelector: { disk: 'SSD' } })],
      'select disk=ssd, not disk=SSD',
    ],
    [
      'a misspelt topology key',
      [node('a', { zone: 'x' }), pod('p', { ...WEB, ...spreadOver(`${ZONE}s`) })],
      `spread over ${ZONE}, not ${ZONE}s`,
    ],
    [
      'a misspelt resource',
      [node('a', { resources: { 'nvidia.com/gpu': '1' } }), pod('p', { requests: { 'nvidia.com/gpus': '1' } })],
      'request nvidia.com/gpu, not nvidia.com/gpus',
    ],
    [
      'a misspelt scheduler',
      [node('a'), pod('p', { schedulerName: 'default-sheduler' })],
      'set its schedulerName to default-scheduler, not default-sheduler',
    ],
    ['a gate', [node('a'), pod('p', { schedulingGates: [{ name: 'wait' }] })], 'remove its schedulingGates'],
    [
      'a host port',
      [
        node('a'),
        ...['q', 'p'].map((name) =>
          pod(name, { on: name === 'q' ? 'a' : undefined, ports: [{ containerPort: 80, hostPort: 80 }] }),
        ),
      ],
      'drop hostPort 80, if a Service can reach it instead',
    ],
    [
      'two obstacles',
      [node('a', { taints: [TAINT] }), pod('p', { requests: cpu(5) })],
      'lower the cpu request of container main to 4, and tolerate dedicated=ml:NoSchedule',
    ],
    [
      'a tainted spread domain',
      [
        node('a'),
        node('b', { taints: [TAINT] }),
        pod('q', { on: 'a', ...WEB }),
        pod('p', { ...WEB, ...spreadOver(HOST) }),
      ],
      `set nodeTaintsPolicy: Honor on its spread over ${HOST}`,
    ],
    [
      'anti-affinity in both directions',
      [node('a'), pod('q', { on: 'a', ...WEB, ...apart }), pod('p', { ...WEB, ...apart })],
      expect.stringContaining('and replace its running pods'),
    ],
  ])('for %s', (_, objects, change) => {
    expect(explained(objects).changes[0]).toEqual(change);
  });

  it("is a patch of the workload's template", () => {
    expect(explained([FULL, pod('p', WEB)]).remedies[0].patches).toEqual([
      {
        target: 'ReplicaSet default/web',
        patch: {
          spec: { template: { spec: { containers: [{ name: 'main', resources: { requests: cpu('500m') } }] } } },
        },
      },
    ]);
  });

  it('places every replica, if one does', () => {
    const { remedies } = explained([FULL, ...['p', 'q', 'r', 's', 't'].map((name) => pod(name, WEB))]);
    expect(remedies.find(({ change }) => change.startsWith('add'))).toMatchObject({
      change: 'add 2 nodes like a',
      placed: 5,
      pending: 0,
    });
    expect(remedies.at(-1).pending).toBeGreaterThan(0);
    expect(remedies[0].pending).toBe(0);
  });
});

describe('a change is not offered', () => {
  it('if the API server would refuse the pod', () => {
    const range = {
      apiVersion: 'v1',
      kind: 'LimitRange',
      metadata: { name: 'r' },
      spec: { limits: [{ type: 'Container', min: cpu(1) }] },
    };
    expect(explained([FULL, range, pod('p')]).changes.filter((change) => change.startsWith('lower'))).toEqual([]);
  });

  it('if it evicts a pod of the same controller, whatever that was given at admission', () => {
    const running = pod('q', { on: 'a', ...WEB, requests: cpu(4), priority: 0 });
    expect(
      explained([node('a'), running, pod('p', { ...WEB, requests: cpu(4) })]).remedies.flatMap(
        ({ evicted }) => evicted,
      ),
    ).toEqual([]);
  });

  it('if it tolerates a broken node', () => {
    const taints = [{ key: 'node.kubernetes.io/disk-pressure', effect: 'NoSchedule' }];
    expect(explained([node('a', { taints }), pod('p')]).changes).toEqual(['add 1 node like a']);
  });

  it("if a new node's DaemonSets would leave too little", () => {
    const objects = [node('a'), pod('agent', { on: 'a', owner: 'DaemonSet/agent' }), pod('p', { requests: cpu(4) })];
    expect(explained(objects).changes).toContain('add 1 node like a, but with 5 cpu allocatable');
  });

  it('to a pod that only waits for others to end', () => {
    const leaving = pod('big', { on: 'a', requests: cpu(4), metadata: { deletionTimestamp: '2030-01-01T00:00:00Z' } });
    expect(explained([node('a'), leaving, pod('p')])).toMatchObject({
      remedies: [],
      why: expect.stringContaining('once the terminating pods have gone'),
    });
  });

  it('and the trials leave the cluster as it was', () => {
    const simulation = simulationOf([FULL, pod('p')]);
    const first = explainIn(simulation, 'p');
    expect(simulation.cluster.pods.values().map(({ key, node: on }) => [key, on?.name])).toEqual([
      ['default/big', 'a'],
      ['default/p', undefined],
    ]);
    expect(explainIn(simulation, 'p')).toEqual(first);
  });
});

describe('the causes', () => {
  const range = {
    apiVersion: 'v1',
    kind: 'LimitRange',
    metadata: { name: 'r' },
    spec: { limits: [{ type: 'Container', defaultRequest: cpu(1) }] },
  };
  const sandbox = {
    apiVersion: 'node.k8s.io/v1',
    kind: 'RuntimeClass',
    metadata: { name: 'kata' },
    handler: 'kata',
    overhead: { podFixed: cpu(1) },
  };
  const claim = (storageClassName) => ({
    apiVersion: 'v1',
    kind: 'PersistentVolumeClaim',
    metadata: { name: 'data' },
    spec: { storageClassName, accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
  });
  const standard = {
    apiVersion: 'storage.k8s.io/v1',
    kind: 'StorageClass',
    metadata: { name: 'standard' },
    provisioner: 'x.example',
    volumeBindingMode: 'WaitForFirstConsumer',
  };
  const volumes = [{ name: 'v', persistentVolumeClaim: { claimName: 'data' } }];
  it.each([
    [
      'a LimitRange',
      [FULL, range, pod('p', { requests: {} })],
      'LimitRange r gives 1 cpu to each container that requests none',
    ],
    [
      'an init container',
      [
        FULL,
        pod('p', {
          requests: cpu('100m'),
          initContainers: [{ name: 'setup', image: 'x', resources: { requests: cpu(2) } }],
        }),
      ],
      'init container setup requests 2 cpu',
    ],
    [
      'a RuntimeClass',
      [FULL, sandbox, pod('p', { requests: cpu('100m'), runtimeClassName: 'kata' })],
      'RuntimeClass kata adds 1 cpu',
    ],
    ['who holds the node', [FULL, pod('p')], '3.5 by default/big'],
    ['equal priorities', [FULL, pod('p')], 'no pod on a has a priority below its own, 0'],
    [
      'too few lower priorities',
      [
        node('a'),
        pod('big', { on: 'a', requests: cpu(3), priority: 9 }),
        pod('low', { on: 'a' }),
        pod('p', { requests: cpu(2), priority: 5 }),
      ],
      'it lacks 2 cpu on a, and 1 is held',
    ],
    ['a policy', [FULL, pod('p', { priority: 5, preemptionPolicy: 'Never' })], 'preemptionPolicy: Never'],
    [
      'a misspelt StorageClass',
      [node('a'), standard, claim('standart'), pod('p', { volumes })],
      'Did you mean standard?',
    ],
    [
      'nodeName',
      [node('a'), standard, claim('standard'), pod('p', { volumes, on: 'a', status: { phase: 'Pending' } })],
      'nodeName skips the scheduler',
    ],
  ])('name %s', (_, objects, cause) => {
    expect(explained(objects).why).toContain(cause);
  });

  it('are none for a pod that fits', () => {
    expect(explained([node('a'), range, pod('p')])).toMatchObject({ node: 'a', causes: [], remedies: [] });
  });

  it('name a near class when a pod is refused', () => {
    const add = [workload('Deployment', 'web', { replicas: 1, priorityClassName: 'hihg' })];
    expect(explained([node('a'), priorityClass('high', 9)], { add, name: 'deploy/web' }).message).toContain(
      'but "high" is',
    );
  });
});

describe('a patch', () => {
  const first = (objects) => explained(objects).remedies[0].patches[0];
  const templateSpec = (objects) => first(objects).patch.spec.template.spec;
  const [hard] = spreadOver(HOST).topologySpreadConstraints;

  it.each([
    ['a request of a pod', [FULL, pod('p')], true],
    ["a Job's template", [FULL, pod('p', { owner: 'Job/j' })], true],
    ["a ReplicaSet's template", [FULL, pod('p', WEB)], undefined],
    ["a pod's tolerations", [node('a', { taints: [TAINT] }), pod('p')], undefined],
  ])('says whether the object must be created again to change %s', (_, objects, recreate) => {
    expect(first(objects).recreate).toBe(recreate);
  });

  it('keeps the tolerations that the pod has', () => {
    const own = {
      key: 'node.kubernetes.io/unreachable',
      operator: 'Exists',
      effect: 'NoExecute',
      tolerationSeconds: 9,
    };
    const objects = [node('a', { taints: [TAINT] }), pod('p', { ...WEB, tolerations: [own] })];
    expect(templateSpec(objects).tolerations).toEqual([own, TAINT]);
  });

  it('replaces spread constraints that share their merge key', () => {
    const soft = { ...hard, whenUnsatisfiable: 'ScheduleAnyway' };
    const objects = [
      node('a'),
      node('b', { taints: [TAINT] }),
      pod('q', { on: 'a', ...WEB }),
      pod('p', { ...WEB, topologySpreadConstraints: [soft, hard] }),
    ];
    expect(templateSpec(objects).topologySpreadConstraints).toEqual([
      soft,
      { ...hard, nodeTaintsPolicy: 'Honor' },
      { $patch: 'replace' },
    ]);
  });

  it('leaves out what matchLabelKeys added to a selector', () => {
    const written = { topologyKey: HOST, labelSelector: { matchLabels: { app: 'db' } }, matchLabelKeys: ['rev'] };
    const matchExpressions = [{ key: 'rev', operator: 'In', values: ['1'] }];
    const stored = { ...written, labelSelector: { ...written.labelSelector, matchExpressions } };
    const affinity = { podAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [stored] } };
    const { podAffinity } = templateSpec([node('a'), pod('p', { ...WEB, labels: { rev: '1' }, affinity })]).affinity;
    expect(podAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].podAffinityTerm).toEqual(written);
  });
});

describe('a pod in the way', () => {
  const ports = [{ containerPort: 80 }];
  const revision = (hash) => ({ owner: `ReplicaSet/web-${hash}`, labels: { 'pod-template-hash': hash } });

  it('holds a port that only hostNetwork makes a host port', () => {
    const { why, remedies } = explained([
      node('a'),
      pod('old', { on: 'a', ...revision('aa'), hostNetwork: true, ports }),
      pod('p', { ...revision('bb'), hostNetwork: true, ports }),
    ]);
    expect(why).toContain('its containerPort 80 is a host port');
    expect(why).toContain('default/old is of another revision of Deployment default/web');
    expect(remedies[0].patches[0].patch.spec.template.spec).toEqual({
      hostNetwork: false,
      containers: [{ name: 'main', ports: [{ containerPort: 80, hostPort: null }] }],
    });
  });

  it('is named, with the label that its anti-affinity selects', () => {
    expect(explained([node('a'), pod('q', { on: 'a', ...apart }), pod('p', WEB)]).causes).toEqual([
      `The required anti-affinity of default/q keeps pods with app=web out of its ${HOST}.`,
    ]);
  });

  it('may be its own replica', () => {
    const objects = [node('a'), pod('q', { on: 'a', ...WEB, ...apart }), pod('p', { ...WEB, ...apart })];
    expect(explained(objects).why).toContain(`each replica needs a ${HOST} of its own`);
  });

  it('is named although a drained node comes nearer', () => {
    const objects = [node('a'), node('b'), runningReplicas('web', ['a', 'b'], apart)];
    const result = explained(objects, { name: 'rs/web', drain: ['a'] });
    expect(result).toMatchObject({ node: null, changes: expect.arrayContaining(['uncordon a']) });
    expect(result.why).toContain('anti-affinity of default/web-1');
  });
});

it('names a tainted node whose domain it cannot fill', () => {
  const { why } = explained([
    node('a', { zone: 'x', taints: [TAINT] }),
    node('b', { zone: 'x' }),
    node('c', { zone: 'y', taints: [TAINT] }),
    pod('q', { on: 'b', ...WEB }),
    pod('p', { ...WEB, ...spreadOver(ZONE) }),
  ]);
  expect(why).toContain('such as c,');
});

it('does not blame a sidecar for a pod-level request', () => {
  const initContainers = [{ name: 'proxy', image: 'x', restartPolicy: 'Always', resources: { requests: cpu(1) } }];
  const { why } = explained([FULL, pod('p', { initContainers, resources: { requests: cpu(3) } })]);
  expect(why).toContain('pod-level request of 3 cpu');
  expect(why).not.toContain('sidecar');
});

it('does not answer for a refused workload of another kind', () => {
  const add = [workload('Deployment', 'web', { replicas: 1, priorityClassName: 'none' })];
  expect(() => explained([node('a')], { add, name: 'sts/web' })).toThrow('no pod of StatefulSet');
});

it('says which pods an idle strategy never looks at', () => {
  const strategies = { RemoveFailedPods: { namespaces: { include: ['other'] } } };
  const objects = [node('a'), node('b'), pod('p', { on: 'a', ...WEB }), pod('other/q', { on: 'a', ...WEB })];
  const { eviction } = explained(objects, { name: 'other/q', setup: [configOf(), policyConfigOf(policy(strategies))] });
  expect(eviction.idleStrategies[0].reason).toContain(', not counting 1 pod left out by its namespaces');
});

describe('in Volcano', () => {
  const inVolcano = (objects, conf) => explained(objects, { name: 'g', setup: [configOf(), volcanoConf(conf)] });

  it("names another queue's guarantee as the limit", () => {
    const { why, remedies } = inVolcano([
      node('a'),
      queue('finance', { guarantee: { resource: cpu(3) } }),
      gang('g', { pods: 2 }),
    ]);
    expect(why).toContain('comes from queue finance');
    expect(remedies[0].patches).toEqual([
      { target: 'Queue finance', patch: { spec: { guarantee: { resource: cpu(2) }, deserved: cpu(2) } } },
    ]);
  });

  it('offers nodes to a gang that is larger than the cluster', () => {
    const { group, changes } = inVolcano([node('a'), gang('g', { pods: 10, minResources: cpu(10) })]);
    expect([group.gate, changes[0]]).toEqual(['overcommit', 'add 2 nodes like a']);
  });

  it('names a group that keeps what it reserved', () => {
    const stuck = gang('stuck', { pods: 0, minMember: 4, phase: 'Inqueue', minResources: cpu(4) });
    expect(inVolcano([node('a'), stuck, gang('g', { minResources: cpu(1) })]).why).toContain(
      'default/stuck is enqueued',
    );
  });

  it('gives the numbers behind a preempt and a reclaim that find no victim', () => {
    const held = [
      gang('same', { pods: 2, on: 'a', priorityClassName: 'high' }),
      gang('other', { pods: 2, on: 'a', queue: 'b' }),
    ];
    const objects = [node('a'), queue('b'), priorityClass('high', 9), ...held, gang('g')];
    const { why } = inVolcano(objects, {
      actions: 'enqueue, allocate, preempt, reclaim',
      tiers: ['priority gang predicates proportion'],
    });
    expect(why).toContain('default/same has 2 pods, minMember 2 and priority 9. This group has no priority');
    expect(why).toContain('none is over in cpu. Of cpu, default holds 2 and deserves 2; b holds 2 and deserves 2.');
  });

  it('says how much of a gang fits', () => {
    const { why, changes } = inVolcano([node('a'), node('b', { taints: [TAINT] }), gang('g', { pods: 6 })]);
    expect(why).toContain('only 4 can be');
    expect(changes).toContain('tolerate dedicated=ml:NoSchedule');
  });
});

describe('a name', () => {
  const objects = [
    node('a'),
    runningReplicas('web', ['a']),
    pod('web-new', { ...WEB, requests: cpu(9) }),
    pod('shop/db-0', { owner: 'StatefulSet/db' }),
  ];
  it.each([
    ['rs/web', undefined, 'default/web-new'],
    ['ReplicaSets.apps/web', undefined, 'default/web-new'],
    ['sts/db', 'shop', 'shop/db-0'],
    ['statefulset/shop/db', undefined, 'shop/db-0'],
    ['pod/db-0', 'shop', 'shop/db-0'],
    ['db-0', 'shop', 'shop/db-0'],
  ])('%s in %s is %s', (name, namespace, key) => {
    expect(explained(objects, { name, namespace }).pod).toBe(key);
  });

  it('of a workload in another namespace gets a hint', () => {
    expect(() => explained(objects, { name: 'sts/db' })).toThrow(
      expect.objectContaining({ hint: expect.stringContaining('StatefulSet shop/db') }),
    );
  });

  it('may be left out, to group all that stays pending by cause', () => {
    const stuck = [
      FULL,
      pod('fits', { requests: cpu('100m') }),
      pod('q', WEB),
      pod('r', WEB),
      pod('gated', { requests: {}, schedulingGates: [{ name: 'x' }] }),
    ];
    expect(explainPendingIn(simulationOf(stuck))).toMatchObject([
      {
        reason: 'Insufficient cpu',
        pods: 2,
        workloads: [{ workload: 'ReplicaSet default/web', pods: 2 }],
        example: { pod: 'default/q' },
      },
      { pods: 1, example: { remedies: [{ change: 'remove its schedulingGates' }] } },
    ]);
  });
});

it('scores the nodes that the scheduler does not sample', () => {
  const nodes = Array.from({ length: 300 }, (_, i) => node(`n${i}`, { resources: cpu(i === 299 ? 64 : 4) }));
  const { totals, allNodes } = explained([nodes, pod('p')]);
  expect(Object.keys(allNodes.totals)).toHaveLength(300);
  expect(allNodes.totals.n299).toBeGreaterThan(Math.max(...Object.values(totals)));
});

describe('a node that a remedy adds', () => {
  it('has the devices of its model', () => {
    const taken = [pod('holder', { on: 'a', ...usingClaim('holder') }), heldClaim('holder', 'a', 'gpu-0')];
    const objects = [
      node('a'),
      deviceClass(),
      slice('a', 1),
      claimTemplate('one'),
      taken,
      pod('p', fromTemplate('one')),
    ];
    expect(explained(objects).changes).toContain('add 1 node like a');
  });

  it('does not replace one that was added before', () => {
    const full = ['a', 'a-added-1'].map((name) => [node(name), pod(`on-${name}`, { on: name, requests: cpu(4) })]);
    const { remedies } = explained([full, pod('p', { requests: cpu(4) })]);
    expect(remedies).toContainEqual(expect.objectContaining({ change: 'add 1 node like a', node: 'a-added-2' }));
  });
});
