import { describe, expect, it } from 'vitest';
import { isHarmless, shunning, smallCluster, spreading, trialsOn } from '../../../test/support/capacity.ts';
import { claimTemplate, deviceClass, fromTemplate, slice } from '../../../test/support/devices.ts';
import { clusterOf, configOf, normalized } from '../../../test/support/engine.ts';
import { node, pod, runningReplicas, workload } from '../../../test/support/objects.ts';
import { gang, priorityClass, queue, volcanoConf, volcanoJob } from '../../../test/support/volcano.ts';
import { claim, mounting, storageClass } from '../../../test/support/volumes.ts';
import { Copies } from './copies.ts';
import { fit } from './fit.ts';

function fitted(objects: object[], file: object[], { max, add = [], ...scenario }: Record<string, any> = {}) {
  const copies = new Copies(clusterOf(objects), normalized(file), 'file');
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
