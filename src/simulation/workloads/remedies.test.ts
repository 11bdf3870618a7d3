import path from 'node:path';
import { expect, it } from 'vitest';
import { tempFolder } from '../../../test/support/cli.ts';
import { claimTemplate, deviceClass, fromTemplate, slice } from '../../../test/support/devices.ts';
import { HOST, listOf, node, workload, ZONE } from '../../../test/support/objects.ts';
import { simulate } from '../../operations/simulate.ts';

const NODES = [node('a', { zone: 'one' }), node('b', { zone: 'two' })];
const labelSelector = { matchLabels: { app: 'web' } };
const web = (spec: object, kind = 'Deployment') => workload(kind, 'web', { replicas: 2, ...spec });
const APART = {
  affinity: {
    podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: HOST, labelSelector }] },
  },
};
const SPREAD = {
  topologySpreadConstraints: [{ maxSkew: 1, topologyKey: ZONE, whenUnsatisfiable: 'DoNotSchedule', labelSelector }],
};
const QUOTA = {
  apiVersion: 'v1',
  kind: 'ResourceQuota',
  metadata: { name: 'q' },
  spec: { hard: { 'requests.cpu': '2' } },
};

it.each<[string | undefined, object[], object[], string[]?]>([
  ['set maxUnavailable to 1', [web(APART)], [web({ ...APART, image: 'app:2' })]],
  ['raise the quota q to requests.cpu=5', [QUOTA], [web({ replicas: 5 })]],
  ['add 3 nodes like a, in one', [], [web({ replicas: 5, requests: { cpu: '4' } })]],
  [
    'add 2 nodes like a, in one',
    [deviceClass(), slice('a', 1), claimTemplate('one')],
    [web({ replicas: 3, ...fromTemplate('one') })],
  ],
  [
    'add 1 node like b, in two',
    [deviceClass(), slice('b', 1), claimTemplate('one'), node('a2', { zone: 'two', resources: { cpu: '64' } })],
    [web(fromTemplate('one'))],
  ],
  ['lower the cpu request of container main to 4', [], [web({ requests: { cpu: '5' } })]],
  ['leave out its priorityClassName', [], [web({ priorityClassName: 'gold' })]],
  ['give its spread constraints nodeTaintsPolicy: Honor', [web(SPREAD)], [], ['a']],
  [
    'force-delete the Terminating pod default/web-0, once you are sure that the node is off',
    [web({ replicas: 1 }, 'StatefulSet')],
    [],
    ['busy'],
  ],
  [undefined, [], [web({ nodeSelector: { pool: 'none' } })]],
])('finds the remedy: %s', async (change, before, add, fail) => {
  const folder = tempFolder({ nodes: listOf(NODES), before: listOf(before), add: listOf(add) });
  const at = (name: string) => path.join(folder, name);
  const { bindings } = await simulate([], { snapshot: [at('nodes')], add: [at('before')], save: at('settled') });
  const failed = fail?.map((name) => (name === 'busy' ? bindings[0]!.node : name));
  const { workloads } = await simulate([], { snapshot: [at('settled')], add: [at('add')], fail: failed });
  expect(workloads).toMatchObject([{ status: 'stuck', remedy: change ? { change } : null }]);
});
