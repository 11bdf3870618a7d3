import { expect, it } from 'vitest';
import { normalizeAs } from '../../snapshot/normalize.ts';
import { generatedName } from '../../kube/names.ts';
import { expandWorkload } from './expand.ts';

const labels = { app: 'web' };
const template = (spec = {}) => ({ metadata: { labels }, spec: { containers: [{ name: 'main' }], ...spec } });
const workload = (kind, spec) =>
  normalizeAs(kind, {
    metadata: { name: 'web' },
    spec: { selector: { matchLabels: labels }, template: template(), ...spec },
  });
const expand = (kind, spec, nodes = []) => expandWorkload(workload(kind, spec), nodes);

it("chains a Deployment's pods to it through a ReplicaSet, the same way each time", () => {
  const [replicaSet, ...pods] = expand('Deployment', { replicas: 2 });
  const owner = {
    apiVersion: 'apps/v1',
    kind: 'ReplicaSet',
    name: replicaSet.metadata.name,
    uid: replicaSet.metadata.uid,
    controller: true,
  };
  expect(pods.map(({ metadata }) => metadata.ownerReferences)).toEqual([[owner], [owner]]);
  expect(pods[0].metadata.uid).not.toBe(pods[1].metadata.uid);
  expect(expand('Deployment', { replicas: 2 })).toEqual([replicaSet, ...pods]);
});

it('never gives two replicas one name, or a name over 63 characters', () => {
  const names = Array.from({ length: 20_000 }, (_, index) => generatedName('w'.repeat(70), index));
  expect([new Set(names).size, names[0].length]).toEqual([20_000, 63]);
});

it("lists a StatefulSet's claims before their pod", () => {
  const created = expand('StatefulSet', {
    replicas: 2,
    volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: {} }],
  });
  expect(created.map(({ metadata }) => metadata.name)).toEqual(['data-web-0', 'web-0', 'data-web-1', 'web-1']);
});

it.each([
  ['Job', { parallelism: 4 }, 4],
  ['Job', { parallelism: 4, completions: 2 }, 2],
  ['Job', { completions: 9 }, 1],
  ['Job', { suspend: true }, 0],
  ['Deployment', { paused: true }, 0],
  ['ReplicaSet', { replicas: 0 }, 0],
  ['Service', { selector: labels }, 0],
])('starts a %s of %j with %d pods', (kind, spec, count) => expect(expand(kind, spec)).toHaveLength(count));

it("puts a DaemonSet's pods only on nodes that it selects and tolerates", () => {
  const node = (name, pool, effect) =>
    normalizeAs('Node', { metadata: { name, labels: { pool } }, spec: { taints: effect && [{ key: 'k', effect }] } });
  const nodes = [
    node('plain', 'a'),
    node('other', 'b'),
    node('soft', 'a', 'PreferNoSchedule'),
    node('hard', 'a', 'NoExecute'),
  ];
  const target = ({ spec }) =>
    spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchFields[0]
      .values[0];
  expect(expand('DaemonSet', { template: template({ nodeSelector: { pool: 'a' } }) }, nodes).map(target)).toEqual([
    'plain',
    'soft',
  ]);
});

it.each([
  [
    'Deployment',
    { replicas: 2_000_000_000 },
    'Deployment default/web: 2,000,000,000 pods are over the limit of 150,000',
  ],
  ['Deployment', { selector: { matchLabels: { app: 'api' } } }, 'does not match its pods'],
  ['DaemonSet', { selector: null }, 'spec.selector is missing'],
  ['Job', { template: null }, 'spec.template is missing'],
  ['StatefulSet', { volumeClaimTemplates: [{ spec: {} }] }, 'spec.volumeClaimTemplates[0].metadata.name is missing'],
])('refuses a %s of %j', (kind, spec, message) => expect(() => expand(kind, spec)).toThrow(message));
