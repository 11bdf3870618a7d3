import { describe, expect, it } from 'vitest';
import { clusterOf } from '../../../test/support/engine.ts';
import { node, pod } from '../../../test/support/objects.ts';
import { gang, NOW, oneCycle, priorityClass, volcanoConf } from '../../../test/support/volcano.ts';
import { ACTIONS as KNOWN_ACTIONS, PLUGINS as KNOWN_PLUGINS } from '../../config/volcano/registry.ts';
import { volumePlanOf } from '../plugins/volumes/volume-binding.ts';
import { nodesToFind } from './node-search.ts';
import { DEFAULT_OPTIONS } from './options.ts';
import { ACTIONS, pluginsOf, unmodelled } from './registry.ts';
import { withStatus } from './status.ts';

const placements = (objects: object[], options = {}, conf = {}) =>
  oneCycle(clusterOf(objects), conf, options).gangs.flatMap(({ binds }) =>
    binds.map((bind) => `${bind.pod.name} ${bind.node.name}`),
  );

it.each([
  [100, {}, 100],
  [1000, {}, 420],
  [5000, {}, 500],
  [10_000, {}, 500],
  [1000, { percentage: 100 }, 1000],
  [1000, { percentage: 1 }, 100],
  [10_000, { minPercentage: 20 }, 2000],
  [50, { minNodes: 0, percentage: 1 }, 1],
])('among %i nodes with %o looks for %i', (nodes, flags, wanted) => {
  expect(nodesToFind(nodes, { ...DEFAULT_OPTIONS.sampling, ...flags })).toBe(wanted);
});

describe('options', () => {
  it('uses only the selected nodes, and counts only them in the shares', () => {
    const cluster = clusterOf([
      node('a'),
      node('b', { labels: { role: 'train' } }),
      ...gang('g', { pods: 6, minMember: 1 }),
    ]);
    const { gangs, queues } = oneCycle(cluster, {}, { nodeSelector: [['role', 'train']] });
    expect(gangs[0]!.binds.map((bind) => bind.node.name)).toEqual(['b', 'b', 'b', 'b']);
    expect(queues.find(({ name }) => name === 'default')?.deserved?.['cpu']).toBe(4000);
  });

  it('ignores priority classes when they are off', () => {
    const each = { requests: { cpu: '4' } };
    const objects = [
      node('n'),
      priorityClass('high', 9),
      ...gang('a', { each }),
      ...gang('b', { each, priorityClassName: 'high' }),
    ];
    expect([placements(objects), placements(objects, { priorityClasses: false })]).toEqual([['b-w-0 n'], ['a-w-0 n']]);
  });

  it('serves its own scheduler names, and pods without a group only if it adopts them', () => {
    const objects = [
      node('n'),
      pod('lone', { schedulerName: 'volcano' }),
      ...gang('g', { each: { schedulerName: 'batch' } }),
    ];
    expect(placements(objects)).toEqual([]);
    expect(placements(objects, { schedulerNames: ['volcano', 'batch'], adopts: () => true })).toEqual([
      'g-w-0 n',
      'lone n',
    ]);
  });

  describe('with a first-consumer claim', () => {
    const storage = (kind: string, name: string, fields: object) => ({
      apiVersion: 'storage.k8s.io/v1',
      kind,
      metadata: { name },
      ...fields,
    });
    const objects = [
      node('n'),
      storage('StorageClass', 'local', { provisioner: 'csi', volumeBindingMode: 'WaitForFirstConsumer' }),
      {
        apiVersion: 'v1',
        kind: 'PersistentVolumeClaim',
        metadata: { name: 'data' },
        spec: { storageClassName: 'local', resources: { requests: { storage: '1Gi' } } },
      },
      ...gang('g', { each: { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] } }),
    ];

    it('gives the plan for it with the bind', () => {
      expect(
        volumePlanOf(oneCycle(clusterOf(objects)).gangs[0]!.binds[0]!.reservations)?.provisions.map(
          ({ metadata }) => metadata.name,
        ),
      ).toEqual(['data']);
    });

    it('checks published capacity only with csiStorage', () => {
      const full = [...objects, storage('CSIDriver', 'csi', { spec: { storageCapacity: true } })];
      expect([placements(full), placements(full, { csiStorage: true })]).toEqual([['g-w-0 n'], []]);
    });

    it("does not count an ignored provisioner's volumes against the node's limit", () => {
      const limited = [
        ...objects,
        storage('CSINode', 'n', { spec: { drivers: [{ name: 'csi', nodeID: 'n', allocatable: { count: 0 } }] } }),
      ];
      expect([placements(limited), placements(limited, { ignoredProvisioners: ['csi'] })]).toEqual([[], ['g-w-0 n']]);
    });
  });
});

describe('custom plugins', () => {
  const objects = [node('a'), node('b'), node('c'), ...gang('g')];
  const conf = { tiers: ['gang mine'], plugins: ['mine'], settings: { mine: { arguments: { avoid: 'c' } } } };

  it('filter and score once the conf names them', () => {
    const open = ({ arguments: args }: any) => ({
      predicate: (_: any, { metadata }: any) => (metadata.name === args.avoid ? 'avoided' : undefined),
      nodeOrder: (_: any, { metadata }: any) => metadata.name.charCodeAt(0),
    });
    expect(placements(objects, { plugins: [{ name: 'mine', open }] }, conf)).toEqual(['g-w-0 b']);
  });

  it('that fail are named, and leave the cluster as it was', () => {
    const cluster = clusterOf(objects);
    const { revision } = cluster;
    const plugins = [{ name: 'mine', open: () => ({ nodeOrder: () => NaN }) }];
    expect(() => oneCycle(cluster, conf, { plugins })).toThrow(
      'the plugin mine failed: nodeOrder must give a finite number',
    );
    expect([cluster.revision, cluster.journal.isOpen]).toEqual([revision, false]);
  });
});

it('gives back the same PodGroup once its status is up to date, so that nothing is written twice', () => {
  const cluster = clusterOf([node('n'), ...gang('g', { pods: 5 })]);
  const updated = withStatus(oneCycle(cluster).groups[0]!, NOW)!;
  expect(updated.status).toMatchObject({
    phase: 'Inqueue',
    conditions: [{ type: 'Unschedulable', reason: 'NotEnoughResources' }],
  });
  cluster.set(updated);
  expect(withStatus(oneCycle(cluster).groups[0]!, NOW + 1000)).toBe(updated);
});

it('runs exactly what check calls modelled, and names the rest', () => {
  const modelled = Object.keys(KNOWN_PLUGINS).filter((name) => KNOWN_PLUGINS[name]!.modelled);
  expect([...ACTIONS.keys()].sort()).toEqual(Object.keys(KNOWN_ACTIONS).sort());
  expect([...pluginsOf(15).keys()].sort()).toEqual(modelled.sort());
  const settings = { deviceshare: { arguments: { 'deviceshare.AscendHAMiVNPUEnable': true } } };
  const lacking = (release) =>
    unmodelled(volcanoConf({ tiers: ['gang deviceshare'], settings, release }).resolved).map(({ name }) => name);
  expect(lacking(14)).toEqual(['deviceshare']);
  expect(lacking(15)).toEqual(['deviceshare.AscendHAMiVNPUEnable']);
});
