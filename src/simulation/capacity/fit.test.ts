import { describe, expect, it } from 'vitest';
import { autoscaler, isHarmless, shunning, smallCluster, spreading, trialsOn } from '../../../test/support/capacity.ts';
import { claimTemplate, deviceClass, fromTemplate, slice } from '../../../test/support/devices.ts';
import { clusterOf, configOf, normalized } from '../../../test/support/engine.ts';
import { node, pod, podSpec, runningReplicas, workload, ZONE } from '../../../test/support/objects.ts';
import { gang, priorityClass, queue, volcanoConf, volcanoJob } from '../../../test/support/volcano.ts';
import { claim, claimSpec, mounting, storageClass } from '../../../test/support/volumes.ts';
import { expandCustomObject } from '../../controllers/operators/expand.ts';
import { Copies } from './copies.ts';
import { fit } from './fit.ts';

function fitted(objects: object[], file: object[], { max, add = [], ...scenario }: Record<string, any> = {}) {
  const copies = new Copies(clusterOf(objects), normalized(file), 'file', { ...scenario, add: normalized(add) });
  return fit(trialsOn(objects, scenario).with({ add: [...normalized(add), ...copies.shared] }), copies, max);
}

const NODES = [node('a', { zone: 'z0' }), node('b', { zone: 'z1' }), node('c', { zone: 'z1' })];
const VOLCANO = { setup: [configOf(), volcanoConf()] };
const quota = (hard: object) => ({
  apiVersion: 'v1',
  kind: 'ResourceQuota',
  metadata: { name: 'team' },
  spec: { hard },
});
const withSpec = (object: any, spec: object) => ({ ...object, spec: { ...object.spec, ...spec } });
const LONG = 'x'.repeat(40);
const EXCLUSIVE = {
  apiVersion: 'leaderworkerset.x-k8s.io/v1',
  kind: 'LeaderWorkerSet',
  metadata: { name: 'llm', annotations: { 'leaderworkerset.sigs.k8s.io/exclusive-topology': ZONE } },
  spec: { replicas: 1, leaderWorkerTemplate: { size: 2, workerTemplate: { spec: podSpec() } } },
};

describe('fit', () => {
  it.each<[string, object[], object[], number, RegExp, object?]>([
    ['a pod', [], [pod('p', { requests: { cpu: '1500m' } })], 6, /^cpu$/],
    [
      'what kubectl printed of a running pod',
      runningReplicas('web', ['a']),
      [runningReplicas('web', ['a'])[1]!],
      11,
      /^cpu$/,
    ],
    ['by memory', [], [pod('p', { requests: { cpu: '1m', memory: '5Gi' } })], 9, /^memory$/],
    ['by the number of pods', [], [pod('p', { requests: {} })], 330, /^pods$/],
    ['whole Deployments', [], [workload('Deployment', 'web', { replicas: 5 })], 2, /^cpu$/],
    ['StatefulSets', [], [workload('StatefulSet', 'db', { replicas: 2 })], 6, /^cpu$/],
    [
      'a folder',
      [],
      [workload('Deployment', 'web', { replicas: 2 }), workload('StatefulSet', 'db', { replicas: 1 })],
      4,
      /^cpu$/,
    ],
    [
      'pods that shun each other',
      [],
      [workload('Deployment', 'web', { replicas: 1, ...shunning('web') })],
      3,
      /anti-affinity/,
    ],
    ['pods that spread', [], [pod('p', { labels: { app: 'p' }, ...spreading('p') })], 9, /spread/],
    ['a host port', [], [pod('p', { ports: [{ containerPort: 80, hostPort: 80 }] })], 3, /ports/],
    ['a workload that names its node', [], [workload('Deployment', 'web', { replicas: 1, nodeName: 'a' })], 4, /^cpu$/],
    ["by the cluster's quota", [quota({ 'requests.cpu': '5' })], [pod('p')], 5, /^quota default\/team: requests.cpu$/],
    [
      'by a quota in the file',
      [],
      [quota({ pods: '7' }), workload('Deployment', 'web', { replicas: 2 })],
      3,
      /^quota .*pods$/,
    ],
    ['beside pending pods', [pod('waits', { requests: { cpu: '4' } })], [pod('p')], 8, /^cpu$/],
    [
      'without preempting',
      [priorityClass('high', 9), ...runningReplicas('web', ['a', 'b'])],
      [pod('p', { priorityClassName: 'high' })],
      10,
      /^cpu$/,
    ],
    ['after a drain', runningReplicas('web', ['a']), [pod('p')], 7, /^cpu$/, { drain: ['a'] }],
    [
      'devices',
      [deviceClass(), slice('a', 2), slice('b', 1)],
      [claimTemplate('gpu'), pod('p', fromTemplate('gpu'))],
      3,
      /claims|devices/,
    ],
    [
      'a claim for each copy',
      [storageClass({ provisioner: 'disk.example.com' }), quota({ persistentvolumeclaims: '4' })],
      [claim('data'), pod('p', mounting('data'))],
      4,
      /^quota/,
    ],
    [
      'a paused Deployment',
      [],
      [withSpec(workload('Deployment', 'web', { replicas: 5 }), { paused: true })],
      2,
      /^cpu$/,
    ],
    ['long names that end alike', [], [pod(`a${LONG}`), pod(`b${LONG}`), pod(`${LONG}a`), pod(`${LONG}b`)], 3, /^cpu$/],
    [
      'a Service for each copy',
      [quota({ services: '3' })],
      [pod('p'), { apiVersion: 'v1', kind: 'Service', metadata: { name: 'p' }, spec: {} }],
      3,
      /^quota .*services$/,
    ],
    [
      'by a quota of the scenario',
      [],
      [workload('Deployment', 'web', { replicas: 1 })],
      2,
      /^quota/,
      { add: [quota({ 'count/deployments.apps': '2' })] },
    ],
    [
      "beside the cluster's workloads at their peak",
      [...runningReplicas('web', ['a']), autoscaler('ReplicaSet', 'web', 1, 8)],
      [pod('p')],
      4,
      /^cpu$/,
      { hpaMax: true },
    ],
    [
      'a pod whose own workload is applied',
      runningReplicas('web', ['a']),
      [runningReplicas('web', ['a'])[1]!],
      10,
      /^cpu$/,
      { add: [workload('ReplicaSet', 'web', { replicas: 2 })], max: 20 },
    ],
    [
      'groups that each want a zone to themselves',
      [],
      expandCustomObject(EXCLUSIVE, [], clusterOf([]))!,
      2,
      /affinity/,
    ],
    [
      'gangs, beside a tainted node with room',
      [queue('default'), node('master', { resources: { cpu: '64' }, taints: [{ key: 'k', effect: 'NoSchedule' }] })],
      gang('g', { pods: 5 }),
      2,
      /^cpu$/,
      VOLCANO,
    ],
    ['gangs', [queue('default')], gang('g', { pods: 5 }), 2, /cpu/, VOLCANO],
    [
      'by a queue',
      [queue('default', { capability: { cpu: '7' } })],
      [volcanoJob('j', { tasks: { w: { replicas: 2 } } })],
      3,
      /queue/i,
      VOLCANO,
    ],
  ])('counts %s', async (_, others, file, copies, limit, scenario) => {
    expect(await fitted([...NODES, ...others], file, scenario)).toMatchObject({
      copies,
      limitedBy: expect.stringMatching(limit),
    });
  });

  it('stops at a limit, and says that nothing ran out', async () => {
    expect(await fitted(NODES, [pod('p')], { max: 5 })).toMatchObject({ copies: 5, limitedBy: null });
  });

  it('gives the totals with the copies', async () => {
    const { resources } = await fitted(
      [...NODES, ...runningReplicas('web', ['a'])],
      [pod('p', { requests: { cpu: '2' } })],
    );
    expect(resources.cpu).toEqual({ allocatable: 12, requested: 1, withCopies: 11 });
  });

  it("counts a copy's pods without their claims, and within its autoscaler's bounds", () => {
    const podsIn = (file: object[], hpaMax = false) =>
      new Copies(clusterOf(NODES), normalized(file), 'file', { hpaMax }).podsInEach;
    const db = withSpec(workload('StatefulSet', 'db', { replicas: 2 }), {
      volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claimSpec() }],
    });
    const scaled = [db, autoscaler('StatefulSet', 'db', 3, 6), pod('db-0', { owner: 'StatefulSet/db' })];
    expect([podsIn([db]), podsIn(scaled), podsIn(scaled, true)]).toEqual([2, 3, 6]);
  });

  it('refuses a file that makes no pods', () => {
    expect(() => fitted(NODES, [workload('Deployment', 'web', { replicas: 0 })])).toThrow('file makes no pods');
  });

  it.each(Array.from({ length: 12 }, (_, i) => i + 1))('equals a count by brute force (cluster %i)', async (seed) => {
    const { objects, pick } = smallCluster(seed);
    const spec = { requests: { cpu: pick('700m', '2') }, ...pick<object>({}, {}, shunning('x'), spreading('x')) };
    const copy = (name: string) => pod(name, { labels: { app: 'x' }, ...spec });
    let expected = 0;
    while (isHarmless(objects, { add: Array.from({ length: expected + 1 }, (_, i) => copy(`x${i}`)) })) expected++;
    expect((await fitted(objects, [copy('x')])).copies).toBe(expected);
  });
});
