import { describe, expect, it } from 'vitest';
import { clusterOf, configOf, normalized } from '../../../test/support/engine.ts';
import {
  capacity,
  extendedPod,
  lvmNode,
  metric,
  policy,
  TAS_EXTENDER,
  TOPOLVM_EXTENDER,
} from '../../../test/support/extenders.ts';
import { node, pod, workload } from '../../../test/support/objects.ts';
import { ClusterApi } from '../../apiserver/cluster-api.ts';
import { Random } from '../../base/random.ts';
import { attempt } from '../../engine/kube-scheduler/attempt.ts';
import { Scheduler } from '../../engine/kube-scheduler/scheduler.ts';
import { featuresOf } from '../../kube/features.ts';
import { outcomeOf } from '../results.ts';
import { Simulation } from '../simulation.ts';
import { SimulatedExtenders } from './extenders.ts';

const RUN = { seed: 1, now: Date.UTC(2030, 0) };

function explained(objects: object[], extenders: object[], { release = 34, ...scenario }: Record<string, any> = {}) {
  const [cluster, config] = [clusterOf(objects), configOf({ extenders })];
  const chain = new SimulatedExtenders(new ClusterApi(cluster), [config], scenario).chainFor({
    ...config.resolved,
    features: featuresOf(release),
  });
  return attempt(new Scheduler(cluster, config.resolved, new Random(1), chain), cluster.pod('default/incoming')!);
}

function simulate(
  objects: object[],
  extenders: object[],
  { add = [], replay, drain, ...rest }: Record<string, any> = {},
) {
  const scenario = { add: normalized(add), drain, replay: replay && new Set(['default-scheduler']), extenders: rest };
  return outcomeOf(new Simulation(clusterOf(objects), [configOf({ extenders })], scenario, RUN).run());
}

const nodesOf = ({ bindings }: { bindings: { node: string }[] }) => bindings.map((each) => each.node).join('');

describe('TAS in placement', () => {
  const cool = policy('cool', { dontschedule: ['heat > 80'], scheduleonmetric: ['heat <'] });
  const cluster = [node('a'), node('b'), node('c'), cool, ...metric('heat', { a: 60, b: 40, c: 90 })];
  const incoming = extendedPod('incoming', { tas: 'cool' });

  it('filters, and adds ten times the score times the weight', () => {
    const result = explained([...cluster, incoming], [{ ...TAS_EXTENDER, weight: 5 }]);
    expect(result).toMatchObject({ node: 'b', scores: { a: { TAS: 450 }, b: { TAS: 500 } } });
    expect(result.rejected).toEqual([{ plugin: 'TAS', reasons: ['Node violates'], nodes: ['c'] }]);
  });

  it('leaves alone a pod that has only the label', () => {
    const labelled = pod('incoming', { labels: { 'telemetry-policy': 'cool' } });
    expect(explained([...cluster, labelled], [TAS_EXTENDER]).feasible).toEqual(['a', 'b', 'c']);
  });

  it('is asked about a nominated node too', () => {
    const nominated = { ...incoming, status: { nominatedNodeName: 'c' } };
    expect(explained([...cluster, nominated], [TAS_EXTENDER]).node).toBe('b');
  });

  it('fails a pod whose policy is missing, unless it is ignorable', () => {
    const objects = [...cluster, extendedPod('incoming', { tas: 'typo' })];
    expect(explained(objects, [TAS_EXTENDER]).message).toMatch(/^failed scheduler\/filter .* code 404$/);
    const ignored = simulate(objects, [{ ...TAS_EXTENDER, ignorable: true }]);
    expect(ignored).toMatchObject({ pending: [], notModelled: [{ name: 'TASPolicy' }] });
  });

  it('holds pods up while it is down, unless it is ignorable', () => {
    const objects = [...cluster, incoming];
    expect(explained(objects, [TAS_EXTENDER], { down: ['tas'] }).message).toContain('connection refused');
    const ignored = explained(objects, [{ ...TAS_EXTENDER, ignorable: true }], { down: ['all'] });
    expect(ignored.feasible).toEqual(['a', 'b', 'c']);
    expect(ignored.scores['a']).not.toHaveProperty('TAS');
  });

  it('names the metric that keeps a pod out', () => {
    const { nearMisses } = explained([node('c'), cool, ...metric('heat', { c: 90 }), incoming], [TAS_EXTENDER]);
    expect(nearMisses[0]?.obstacles[0]?.problem).toBe('heat is 90 on c, and the policy cool avoids GreaterThan 80');
  });

  it('does not stop preemption from choosing a node that it would turn down', () => {
    const full = [node('c'), cool, ...metric('heat', { c: 90 }), pod('low', { on: 'c', requests: { cpu: '4' } })];
    const result = simulate([...full, extendedPod('incoming', { tas: 'cool', priority: 9 })], [TAS_EXTENDER]);
    expect(result).toMatchObject({ evictions: [{ pod: 'default/low' }], pending: [{ reason: 'TAS: Node violates' }] });
  });

  it('sees only the sample, so a pod may take several attempts', () => {
    const names = Array.from({ length: 300 }, (_, i) => `n${String(i).padStart(3, '0')}`);
    const heat = Object.fromEntries(names.map((name) => [name, name === 'n299' ? 0 : 99]));
    const objects = [...names.map((name) => node(name)), cool, ...metric('heat', heat), incoming];
    expect(explained(objects, [TAS_EXTENDER]).message).toContain('144 Node violates');
    expect(nodesOf(simulate(objects, [TAS_EXTENDER]))).toBe('n299');
  });

  it('labels violating nodes, and keeps the labels that it has no metrics to judge', () => {
    const shuns = (key: string) => ({
      nodeAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: {
          nodeSelectorTerms: [{ matchExpressions: [{ key, operator: 'NotIn', values: ['violating'] }] }],
        },
      },
    });
    const objects = [
      node('a', { labels: { hot: 'violating', unmeasured: 'violating' } }),
      node('b'),
      policy('hot', { deschedule: ['heat > 80'] }),
      policy('unmeasured', { deschedule: ['power > 80'] }),
      ...metric('heat', { a: 1, b: 99 }),
      pod('first', { affinity: shuns('hot') }),
      pod('second', { affinity: shuns('unmeasured') }),
    ];
    expect(nodesOf(simulate(objects, [TAS_EXTENDER]))).toBe('ab');
    expect(nodesOf(simulate(objects, [TAS_EXTENDER], { down: ['tas'] }))).toBe('bb');
  });

  it('makes plugins score empty nodes from 1.33, unless it is sent only names', () => {
    const objects = [...cluster, pod('busy', { on: 'a', requests: { cpu: '2' } }), incoming];
    const seesLoad = (extender: object, release: number) => {
      const { scores } = explained(objects, [extender], { release });
      return scores['a']!['NodeResourcesFit']! < scores['b']!['NodeResourcesFit']!;
    };
    const cached = { ...TAS_EXTENDER, nodeCacheCapable: true };
    expect([seesLoad(TAS_EXTENDER, 32), seesLoad(TAS_EXTENDER, 33), seesLoad(cached, 34)]).toEqual([true, false, true]);
  });
});

describe('TopoLVM in placement', () => {
  const storageClass = (domain = 'topolvm.io') => ({
    apiVersion: 'storage.k8s.io/v1',
    kind: 'StorageClass',
    metadata: { name: 'lvm' },
    provisioner: domain,
    volumeBindingMode: 'WaitForFirstConsumer',
    parameters: { [`${domain}/device-class`]: 'ssd' },
  });
  const claimSpec = (storage?: string) => ({ storageClassName: 'lvm', resources: { requests: { storage } } });
  const scratch = (storage?: string) => [
    { name: 'tmp', ephemeral: { volumeClaimTemplate: { spec: claimSpec(storage) } } },
  ];
  const database = (replicas: number, storage: string) => {
    const set = workload('StatefulSet', 'db', { replicas });
    return {
      ...set,
      spec: { ...set.spec, volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claimSpec(storage) }] },
    };
  };
  const nodes = [lvmNode('a', { ssd: 100 }), lvmNode('b', { ssd: 40 }), storageClass()];

  it('uses up capacity, pod by pod', () => {
    const pods = ['p', 'q', 'r', 's'].map((name) => extendedPod(name, { lvm: { ssd: name === 'p' ? 70 : 30 } }));
    const result = simulate([...nodes, ...pods], [TOPOLVM_EXTENDER]);
    expect(nodesOf(result)).toBe('aba');
    expect(result).toMatchObject({
      pending: [{ message: expect.stringContaining('2 out of VG free space') }],
      notModelled: [],
    });
  });

  it('gives added pods what the webhook would', () => {
    expect(nodesOf(simulate(nodes, [TOPOLVM_EXTENDER], { add: [database(3, '45Gi')] }))).toBe('aa');
  });

  it('counts a volume without a size as 1 GiB', () => {
    const add = [workload('Deployment', 'job', { replicas: 3, volumes: scratch() })];
    expect(nodesOf(simulate([lvmNode('a', { ssd: 2 }), storageClass()], [TOPOLVM_EXTENDER], { add }))).toBe('aa');
  });

  it('is not asked about a waiting pod that the real webhook left alone', () => {
    const claim = {
      apiVersion: 'v1',
      kind: 'PersistentVolumeClaim',
      metadata: { name: 'big' },
      spec: claimSpec('1Ti'),
    };
    const waiting = pod('p', { volumes: [{ name: 'v', persistentVolumeClaim: { claimName: 'big' } }] });
    expect(simulate([...nodes, claim, waiting], [TOPOLVM_EXTENDER]).pending).toEqual([]);
  });

  it('does not charge again for a volume that exists', () => {
    const spec = { ...claimSpec('500Gi'), volumeName: 'lv' };
    const objects = [
      lvmNode('a', { ssd: 1 }),
      storageClass(),
      { apiVersion: 'v1', kind: 'PersistentVolume', metadata: { name: 'lv' }, spec: {} },
      { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'data' }, spec },
      extendedPod('p', {
        on: 'a',
        lvm: { ssd: 500 },
        volumes: [{ name: 'v', persistentVolumeClaim: { claimName: 'data' } }],
      }),
    ];
    expect(nodesOf(simulate(objects, [TOPOLVM_EXTENDER], { replay: true }))).toBe('a');
  });

  it('frees an ephemeral volume when its pod goes', () => {
    const running = extendedPod('p', { on: 'a', lvm: { ssd: 50 }, volumes: scratch('50Gi') });
    const objects = [lvmNode('a', { ssd: 1 }), storageClass(), running];
    expect(nodesOf(simulate(objects, [TOPOLVM_EXTENDER], { replay: true }))).toBe('a');
  });

  it('leaves nothing behind when a run is undone', () => {
    const [cluster, setup] = [clusterOf(nodes), [configOf({ extenders: [TOPOLVM_EXTENDER] })]];
    const scenario = { add: normalized([database(2, '45Gi')]) };
    const run = () => cluster.journal.whatIf(() => nodesOf(new Simulation(cluster, setup, scenario, RUN).run().log));
    expect([run(), run()]).toEqual(['aa', 'aa']);
  });

  it('goes by the legacy names when the extender manages the legacy resource', () => {
    const domain = 'topolvm.cybozu.com';
    const old = { ...node('old'), metadata: { name: 'old', annotations: capacity({ ssd: 50 }, domain) } };
    const extender = {
      ...TOPOLVM_EXTENDER,
      managedResources: [{ name: `${domain}/capacity`, ignoredByScheduler: true }],
    };
    expect(nodesOf(simulate([nodes[0]!, old, storageClass(domain)], [extender], { add: [database(2, '45Gi')] }))).toBe(
      'old',
    );
  });
});

describe('an unknown extender', () => {
  const other = { urlPrefix: 'http://127.0.0.1:3/', filterVerb: 'filter', prioritizeVerb: 'rank', weight: 2 };
  const objects = [node('a'), node('b'), node('c'), pod('incoming')];
  const whole = (...names: string[]) => ({ items: names.map((name) => ({ metadata: { name } })) });
  const answering = (filter: unknown, rank: unknown = []) => ({
    call: (_: unknown, url: string) => ({
      status: 200,
      body: JSON.stringify(url.endsWith('3/filter') ? filter : rank),
    }),
  });

  it('is listed as not modelled, and takes no part', () => {
    expect(simulate(objects, [other])).toMatchObject({
      pending: [],
      notModelled: [{ kind: 'extender', name: other.urlPrefix }],
    });
  });

  it('passes just the nodes that it returns, under keys of any case', () => {
    const reply = { nodes: whole('a'), failedNodes: { a: 'passes anyway', b: 'no licence' } };
    const { feasible, rejected } = explained(objects, [other], answering(reply));
    expect([feasible, rejected.map(({ reasons }) => reasons)]).toEqual([['a'], [['no licence'], []]]);
  });

  it.each([
    [
      'an empty reply passes no node, though it is ignorable',
      {},
      { ignorable: true },
      '0/3 nodes are available: no new',
    ],
    ['names count only with nodeCacheCapable', { NodeNames: ['a'] }, {}, '0/3 nodes are available'],
    [
      'a name that was not offered is an error',
      { NodeNames: [''] },
      { nodeCacheCapable: true },
      'claims a filtered node ""',
    ],
    ['its Error is the message', { Error: 'out of licences' }, {}, 'out of licences'],
    ['a reply of another shape is an error', { Nodes: [] }, {}, "not the protocol's JSON"],
    [
      'preemption skips what is unresolvable',
      { FailedAndUnresolvableNodes: { a: 'x' }, FailedNodes: { a: 'y', b: 'y' } },
      {},
      '1 No preemption victims found for incoming pod, 2 Preemption is not helpful',
    ],
  ])('%s', (_, reply, fields, message) => {
    expect(explained(objects, [{ ...other, ...fields }], answering(reply)).message).toContain(message);
  });

  it('has its scores added unclamped, or dropped whole if one is a fraction', () => {
    const scores = (rank: object[]) =>
      Object.values(explained(objects, [other], answering({ Nodes: whole('a', 'b', 'c') }, rank)).scores).map(
        (each) => each[other.urlPrefix],
      );
    const odd = [
      { Host: 'a', Score: 50 },
      { host: 'b', score: -4 },
      { Host: 'a', Score: 1 },
      { Host: 'z', Score: 9 },
    ];
    expect(scores(odd)).toEqual([1020, -80, 0]);
    expect(scores([...odd, { Host: 'c', Score: 0.5 }])).toEqual([undefined, undefined, undefined]);
  });

  it('is called before an ignorable one, never to rank one node, and never to bind', () => {
    const urls: string[] = [];
    const call = (_: unknown, url: string) => (
      urls.push(url),
      { status: 200, body: JSON.stringify({ Nodes: whole('a') }) }
    );
    simulate(
      objects,
      [
        { ...other, urlPrefix: 'http://127.0.0.1:4', ignorable: true },
        { ...other, bindVerb: 'bind' },
      ],
      { call },
    );
    expect(urls).toEqual(['http://127.0.0.1:3/filter', 'http://127.0.0.1:4/filter']);
  });

  it('fails the binding if it is the binder and is down, though it is ignorable', () => {
    const binder = { ...other, bindVerb: 'bind', ignorable: true };
    expect(explained(objects, [binder], { down: ['http://127.0.0.1:3'] }).message).toMatch(/^binding rejected: /);
  });
});
