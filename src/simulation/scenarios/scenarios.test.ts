import { describe, expect, it } from 'vitest';
import { simulated } from '../../../test/support/engine.ts';
import { budget, node, packingProfile, pod, runningReplicas, workload, ZONE } from '../../../test/support/objects.ts';
import { NODES, settled, web, withSpec } from '../../../test/support/releases.ts';
import { generatedName } from '../../kube/names.ts';

/** As an API server has `live` after `kubectl apply` of `applied`. */
function asApplied(live: any, applied: object) {
  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify(applied) };
  return [
    ...settled([live]).filter(({ kind }) => kind !== 'Deployment'),
    { ...live, metadata: { ...live.metadata, annotations } },
  ];
}

describe('--add', () => {
  const withEnv = (value: string) => {
    const made = web();
    Object.assign(made.spec.template.spec.containers[0], { env: [{ name: 'A', value }] });
    return made;
  };
  const restarted = () => {
    const made = web();
    made.spec.template.metadata.annotations = { 'kubectl.kubernetes.io/restartedAt': '2029-01-01T00:00:00Z' };
    return made;
  };

  it.each([
    ['an env value changes', () => settled([withEnv('1')]), withEnv('2'), 3],
    ['nothing changes', () => settled([withEnv('1')]), withEnv('1'), 0],
    ['it was restarted by hand', () => settled([restarted()]), web(), 0],
    ['the manifest asks for a restart', () => settled([web()]), restarted(), 3],
    ['someone added a variable by hand', () => asApplied(withEnv('1'), web()), web(), 0],
    ['someone changed a variable by hand', () => asApplied(withEnv('2'), withEnv('1')), withEnv('1'), 3],
  ])('replaces the right pods when %s', (_, cluster, manifest, count) => {
    expect(simulated(cluster(), { add: [manifest] }).bindings).toHaveLength(count);
  });

  it('keeps a field that was set by hand when the template changes', () => {
    const cluster = asApplied(
      web({}, { nodeSelector: { [ZONE]: 'two' }, requests: { cpu: '500m' } }),
      web({}, { requests: { cpu: '500m' } }),
    );
    const { bindings } = simulated(cluster, { add: [web({}, { image: 'app:2', requests: { cpu: '500m' } })] });
    expect(bindings.map((each) => each.node)).toEqual(['c', 'c', 'c']);
  });

  it('gives new pods the containers that a webhook injected into the old ones', () => {
    const cluster = settled([web()]);
    for (const each of cluster)
      if (each.kind === 'Pod') each.spec.containers.push({ name: 'proxy', resources: { requests: { cpu: '1' } } });
    expect(simulated(cluster, { add: [web({}, { image: 'app:2' })] }).summary.requested['cpu']).toBe(6);
  });

  it('rolls out from a dump that has only pods', () => {
    const pods = settled([web()]).filter(({ kind }) => kind === 'Pod' || kind === 'Node');
    const result = simulated(pods, { add: [web({ replicas: undefined }, { image: 'app:2' })] });
    expect(result).toMatchObject({
      workloads: [{ status: 'complete', desired: 3, availableBefore: 3 }],
      summary: { running: 3 },
    });
  });

  it.each([
    ['a dump of pods', ['Pod', 'Node'], {}],
    ['a snapshot of format 1', ['Pod', 'Node', 'Deployment', 'ReplicaSet'], { isFormat1: true }],
  ])('sees no change in how labels are ordered or amounts spelled, in %s', (_, kinds, given) => {
    const spelled = (cpu: string, labels: object) => {
      const made = web({}, { requests: { cpu } });
      made.spec.template.metadata.labels = labels;
      return made;
    };
    const cluster = settled([spelled('500m', { app: 'web', tier: 'x' })]).filter(({ kind }) => kinds.includes(kind));
    const omissions = { unlisted: [], laterKinds: [], unknownFields: [], leftOut: [], ...given };
    const bound = (cpu: string) => simulated(cluster, { add: [spelled(cpu, { tier: 'x', app: 'web' })], omissions });
    expect([bound('0.5').bindings.length, bound('0.6').bindings.length]).toEqual([0, 3]);
  });

  it('says that a selector cannot be changed, and leaves the pods alone', () => {
    const changed = web({ selector: { matchExpressions: [{ key: 'app', operator: 'Exists' }] } }, { image: 'app:2' });
    expect(simulated(settled([web()]), { add: [changed] })).toMatchObject({
      workloads: [
        { status: 'stuck', available: 3, message: expect.stringContaining('spec.selector cannot be changed') },
      ],
      bindings: [],
    });
  });

  it.each([
    [{ replicas: 1 }, false, 2],
    [{ replicas: 9 }, false, 5],
    [{ replicas: 3 }, true, 5],
    [{ replicas: 0 }, true, 0],
  ])("keeps %j within its autoscaler's bounds (at the maximum: %s)", (spec, hpaMax, desired) => {
    const bounds = { minReplicas: 2, maxReplicas: 5 };
    const scaleTargetRef = { kind: 'Deployment', name: 'web' };
    const autoscaler = {
      apiVersion: 'autoscaling/v2',
      kind: 'HorizontalPodAutoscaler',
      metadata: { name: 'x' },
      spec: { ...bounds, scaleTargetRef },
    };
    expect(simulated([...NODES, autoscaler], { add: [web(spec)], hpaMax }).workloads).toMatchObject([
      { desired, available: desired, autoscaler: bounds },
    ]);
  });

  it.each([
    [{ parallelism: 4 }, false, 4, 'complete'],
    [{ parallelism: 4, completions: 2, completionMode: 'Indexed' }, false, 2, 'complete'],
    [{ completions: 9 }, true, 0, 'paused'],
  ])('tries one run of a CronJob with %j', (spec, suspend, pods, status) => {
    const jobTemplate = { spec: { ...spec, template: web().spec.template } };
    const add = [
      { apiVersion: 'batch/v1', kind: 'CronJob', metadata: { name: 'etl' }, spec: { suspend, jobTemplate } },
    ];
    expect(simulated(NODES, { add })).toMatchObject({
      workloads: [{ workload: 'CronJob default/etl', status }],
      summary: { running: pods },
    });
  });

  it("puts a DaemonSet's pods only on nodes that it selects and tolerates, and says if there is none", () => {
    const tainted = (name: string, effect: string) => node(name, { zone: 'two', taints: [{ key: 'k', effect }] });
    const nodes = [...NODES, tainted('soft', 'PreferNoSchedule'), tainted('hard', 'NoExecute')];
    const agent = (zone: string) => [workload('DaemonSet', 'agent', { nodeSelector: { [ZONE]: zone } })];
    expect(
      simulated(nodes, { add: agent('two') })
        .bindings.map((each) => each.node)
        .sort(),
    ).toEqual(['c', 'soft']);
    expect(simulated(nodes, { add: agent('six') }).workloads[0]!.message).toBe(
      `it matches no node: none has the label ${ZONE}=six`,
    );
  });

  it('lets a rollout that is stuck in the snapshot go on when a node comes', () => {
    const full = settled([web({ replicas: 1 }, { requests: { cpu: '3' } })], [node('a')]);
    const stuck = settled([web({ replicas: 1 }, { requests: { cpu: '4' } })], full);
    expect(simulated(stuck, { add: [node('b')] }).summary).toMatchObject({
      pending: 0,
      running: 1,
      requested: { cpu: 4 },
    });
    expect(simulated(stuck, { add: [node('b')] }).workloads).toMatchObject([{ status: 'complete', change: 'applied' }]);
  });

  it('still lists a stuck release when it is applied again', () => {
    const tooLarge = web({}, { requests: { cpu: '9' } });
    expect(simulated(settled([tooLarge], settled([web()])), { add: [tooLarge] }).workloads).toMatchObject([
      { status: 'stuck', change: 'applied', updated: 1 },
    ]);
  });

  const overLimit = { containers: [{ name: 'main', resources: { requests: { cpu: '2' }, limits: { cpu: '1' } } }] };
  it.each([
    [web({}, overLimit), 'more than its limit of 1'],
    [workload('Deployment', 'My_App'), 'lower-case letters'],
    [pod('p', overLimit), 'more than its limit of 1'],
    [web({ strategy: { type: 'Recreate', rollingUpdate: { maxSurge: 1 } } }), 'may not have rollingUpdate'],
    [
      withSpec(workload('DaemonSet', 'agent'), { updateStrategy: { rollingUpdate: { maxSurge: 1 } } }),
      'needs maxUnavailable: 0',
    ],
  ])('starts nothing that the API server finds invalid (%#)', (manifest, message) => {
    const { bindings, workloads, refused } = simulated(NODES, { add: [manifest] });
    expect([bindings, [...workloads, ...refused][0]!.message]).toEqual([[], expect.stringContaining(message)]);
  });

  it('drops the limits of a rolling update for Recreate', () => {
    const cluster = asApplied(web({ strategy: { rollingUpdate: { maxSurge: '25%' } } }), web());
    const add = [web({ strategy: { type: 'Recreate' } })];
    expect(simulated(cluster, { add }).workloads).toMatchObject([{ status: 'complete' }]);
  });

  it('goes on past 250 rounds for as long as the rollout does', () => {
    const slow = (image: string) =>
      web({ replicas: 200, strategy: { rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } } }, { image, requests: {} });
    expect(simulated(settled([slow('app:1')]), { add: [slow('app:2')] })).toMatchObject({
      settled: true,
      workloads: [{ status: 'complete' }],
    });
  });

  it("has a budget follow its workload's replicas", () => {
    const cluster = [...settled([web({ replicas: 1 })], [node('a')]), budget('web', { maxUnavailable: 1 })];
    const scaled = settled([web({ replicas: 5 })], cluster);
    expect(scaled.find(({ kind }) => kind === 'PodDisruptionBudget').status).toMatchObject({
      expectedPods: 5,
      currentHealthy: 4,
      disruptionsAllowed: 0,
    });
  });

  it.each([
    [web({ replicas: 2_000_000_000 }), 'Deployment default/web: 2,000,000,000 pods are over the limit of 150,000'],
    [web({ selector: { matchLabels: { app: 'api' } } }), 'does not match its pods'],
    [web({ template: null }), 'spec.template is missing'],
    [web({ strategy: { rollingUpdate: { maxSurge: '0%', maxUnavailable: 0 } } }), 'may not have 0 for both'],
    [
      { ...web({ volumeClaimTemplates: [{ spec: {} }] }), kind: 'StatefulSet' },
      'volumeClaimTemplates[0].metadata.name is missing',
    ],
  ])('refuses an invalid workload (%#)', (manifest, message) =>
    expect(() => simulated(NODES, { add: [manifest] })).toThrow(message),
  );

  it('never gives two replicas one name, or a name over 63 characters', () => {
    const names = Array.from({ length: 20_000 }, (_, index) => generatedName('w'.repeat(70), index));
    expect([new Set(names).size, names[0]!.length]).toEqual([20_000, 63]);
  });
});

describe('--fail', () => {
  const cluster = [...NODES, ...runningReplicas('web', ['a', 'b']), budget('web', { minAvailable: 2 })];

  it('takes a selector, ignores budgets, and counts the nodes as no capacity', () => {
    expect(simulated(cluster, { fail: [`${ZONE}=one`] })).toMatchObject({
      evictions: [
        { by: 'taint', landedOn: 'c' },
        { by: 'taint', landedOn: 'c' },
      ],
      summary: { nodes: 3, unreachable: 2, running: 2, allocatable: { cpu: 4 }, requested: { cpu: 2 } },
    });
  });

  it('evicts in the order in which tolerations run out', () => {
    const lasting = (name: string, tolerationSeconds: number) =>
      runningReplicas(name, ['a'], {
        requests: { cpu: '2' },
        tolerations: [{ operator: 'Exists', effect: 'NoExecute', tolerationSeconds }],
      });
    const { evictions } = simulated(
      [node('a'), node('b', { resources: { cpu: '2' } }), ...lasting('slow', 600), ...lasting('quick', 30)],
      { fail: ['a'] },
    );
    expect(evictions).toMatchObject([
      { pod: 'default/quick-0', landedOn: 'b' },
      { pod: 'default/slow-0', landedOn: null },
    ]);
  });

  it('evicts nothing when every node is down', () => {
    expect(simulated(cluster, { fail: [ZONE] })).toMatchObject({
      evictions: [],
      workloads: [{ status: 'stuck', available: 0 }],
    });
  });

  it('treats a node that the snapshot shows as unreachable the same, and frees its pods once it is out of service', () => {
    const down = (...more: object[]) => [
      node('a', { taints: [{ key: 'node.kubernetes.io/unreachable', effect: 'NoExecute' }, ...more] }),
      node('b'),
      pod('db-0', { on: 'a', owner: 'StatefulSet/db' }),
    ];
    expect(simulated(down()).workloads).toMatchObject([
      { status: 'stuck', desired: 1, message: expect.stringContaining('Terminating') },
    ]);
    expect(simulated(down({ key: 'node.kubernetes.io/out-of-service', effect: 'NoExecute' })).bindings).toMatchObject([
      { pod: 'default/db-0', node: 'b' },
    ]);
  });

  it.each([
    ['zone=one', `Did you mean ${ZONE}=one?`],
    ['zone in (', 'as for kubectl -l'],
    ['worker-9', 'kubectl get nodes'],
  ])('has a next step for %s', (text, hint) => {
    expect(() => simulated(cluster, { fail: [text] })).toThrow(
      expect.objectContaining({ hint: expect.stringContaining(hint) }),
    );
  });
});

it('says for which pods kubectl drain needs a flag', () => {
  const pods = [
    pod('bare', { on: 'a' }),
    pod('agent', { on: 'a', owner: 'DaemonSet/agent' }),
    ...runningReplicas('web', ['a'], { volumes: [{ name: 'x', emptyDir: {} }] }),
  ];
  expect(
    simulated([...NODES, ...pods], { drain: [`${ZONE}=one`] }).drainRefusals.map(({ pod: key, flag }) => [key, flag]),
  ).toEqual([
    ['default/bare', '--force'],
    ['default/agent', '--ignore-daemonsets'],
    ['default/web-0', '--delete-emptydir-data'],
  ]);
});

describe('a restart', () => {
  const config = { profiles: [packingProfile()] };

  it('has surge pods placed while the old ones still hold their nodes, as a replay does not', () => {
    const nodes = Array.from({ length: 4 }, (_, i) => node(`n${i}`, { resources: { cpu: '8' } }));
    const cluster = settled([web({ replicas: 4 }, { requests: { cpu: '4' } })], nodes);
    const full = settled([web({ replicas: 3 }, { requests: { cpu: '4' } })]);
    expect(simulated(cluster, { config, restart: true })).toMatchObject({
      workloads: [{ change: 'restarted', status: 'complete' }],
      summary: { running: 4 },
    });
    expect(simulated(full, { config, restart: true }).workloads).toMatchObject([
      { status: 'stuck', updated: 1, available: 3 },
    ]);
    expect(simulated(full, { config, replay: true }).summary.pending).toBe(0);
  });

  it('replaces every pod that has no rollout, a few at a time', () => {
    const { bindings } = simulated([...NODES, ...runningReplicas('web', ['a', 'a', 'b', 'b', 'c'])], { restart: true });
    expect(bindings.map(({ round }) => round)).toEqual([2, 2, 3, 3, 4]);
  });
});
