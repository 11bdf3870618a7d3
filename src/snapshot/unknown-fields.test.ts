import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { findUnknownFields } from './unknown-fields.ts';

const requests = { cpu: '1' };
const object = (kind, rest) => ({ apiVersion: 'v1', kind, metadata: { name: 'x' }, ...rest });
const pod = (container, spec = {}) =>
  object('Pod', { spec: { containers: [{ name: 'main', ...container }], ...spec } });
const ofVolcano = (group, kind, spec) => object(kind, { apiVersion: `${group}.volcano.sh/v1`, spec });
const job = (spec) => ofVolcano('batch', 'Job', { tasks: [{ template: { spec: pod({}, spec).spec } }] });

it.each([
  ['a class without Name', pod({}, { priorityClass: 'high' }), 'priorityClass', 'Did you mean priorityClassName?'],
  ['the same in a Volcano Job, once', job({ priorityClass: 'high' }), 'priorityClass', 'priorityClassName?'],
  ["any key that Volcano's CRD lacks", job({ imagePullPolicy: 'Never' }), 'imagePullPolicy', 'kubectl refuses'],
  [
    'a guarantee that lacks a level',
    ofVolcano('scheduling', 'Queue', { guarantee: { 'a.b/c': 1 } }),
    'a.b/c',
    'only resource',
  ],
  ['a misspelt key', pod({ resorces: { requests } }), 'resorces', 'Did you mean resources?'],
  ['requests beside resources', pod({ resources: null, requests }), 'requests', 'under resources'],
  ['an amount straight under resources', pod({ resources: requests }), 'cpu', 'under requests or limits'],
  ['resources inside a port', pod({ ports: [{ resources: { requests } }] }), 'resources', 'in a container'],
  ['resources inside what is not read', pod({ env: [{ resources: { requests } }] }), 'resources', 'in a container'],
  ['resources beside spec', { ...pod({}), resources: { requests } }, 'resources', 'in a container'],
  ["a pod's key in a container", pod({ nodeSelector: { a: 'b' } }), 'nodeSelector', "in a pod's spec"],
  ['an affinity that lacks a level', pod({}, { podAntiAffinity: { a: [] } }), 'podAntiAffinity', 'under affinity'],
  ['taints beside spec', object('Node', { spec: null, taints: [{ key: 'a' }] }), 'taints', "in a node's spec"],
])('names %s', (_, written, key, hint) => {
  expect(findUnknownFields(written)).toEqual([{ key, hint: expect.stringContaining(hint) }]);
});

it('passes keys that are real but not read, and names of the user’s choosing', () => {
  const fixtures = ['cluster', 'pods', 'workloads'].flatMap((name) =>
    parseAllDocuments(readFileSync(new URL(`fixtures/${name}.yaml`, import.meta.url), 'utf8')),
  );
  const sound = [
    ...fixtures.map((each) => each.toJS()),
    pod({ resizePolicy: [] }, { restartPolicy: 'Never', hostPID: true, nodeSelector: { cpu: 'fast' } }),
    pod({}, { ephemeralContainers: [{ name: 'debug', resources: {} }] }),
    object('PersistentVolumeClaim', { spec: { resources: { limits: { storage: '1Gi' } } } }),
    object('PersistentVolume', {
      spec: { csi: { driver: 'd', volumeHandle: 'h', volumeAttributes: { replicas: '2' } } },
    }),
  ];
  expect(sound.flatMap(findUnknownFields)).toEqual([]);
});
