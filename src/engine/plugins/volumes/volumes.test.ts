import { expect, it } from 'vitest';
import { firstAttempt, simulated } from '../../../../test/support/engine.ts';
import { node, pod, workload, ZONE } from '../../../../test/support/objects.ts';
import {
  attachLimit,
  boundClaim,
  claim,
  claimSpec,
  mounting,
  onHost,
  storageClass,
  volume,
} from '../../../../test/support/volumes.ts';

const NODES = [node('a', { zone: 'east' }), node('b', { zone: 'west' })];

it('gives each local volume to one claim only', () => {
  const db = workload('StatefulSet', 'db', { replicas: 3 });
  const { bindings, pending } = simulated(
    [...NODES, storageClass(), volume('on-a', onHost('a')), volume('on-b', onHost('b'))],
    {
      add: [{ ...db, spec: { ...db.spec, volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claimSpec() }] } }],
    },
  );
  expect(bindings.map((binding) => binding.node).sort()).toEqual(['a', 'b']);
  expect(pending).toMatchObject([
    { pod: 'default/db-2', reason: "node(s) didn't find available persistent volumes to bind" },
  ]);
});

it('sends the second user of a claim to where the first had it provisioned', () => {
  const { bindings } = simulated([
    ...NODES,
    storageClass({ provisioner: 'csi.example' }),
    claim('shared'),
    pod('one', mounting('shared')),
    pod('two', mounting('shared')),
  ]);
  expect(bindings).toHaveLength(2);
  expect(bindings[1]!.node).toBe(bindings[0]!.node);
});

it('makes the claim of a generic ephemeral volume for an added pod, and waits for it otherwise', () => {
  const scratch = pod('incoming', {
    volumes: [{ name: 'scratch', ephemeral: { volumeClaimTemplate: { spec: claimSpec() } } }],
  });
  const cluster = [...NODES, storageClass(), volume('on-b', onHost('b'))];
  expect(simulated(cluster, { add: [scratch] }).bindings).toMatchObject([{ node: 'b' }]);
  expect(firstAttempt([...cluster, scratch]).message).toContain(
    'waiting for ephemeral volume controller to create the persistentvolumeclaim "incoming-scratch"',
  );
});

it('keeps a pod in the zone that its volume is labelled with', () => {
  expect(
    firstAttempt([
      ...NODES,
      node('zoneless'),
      boundClaim('data'),
      volume('data', {}, { [ZONE]: 'west__north' }),
      pod('incoming', mounting('data')),
    ]).feasible,
  ).toEqual(['b', 'zoneless']);
});

it.each([
  ['two writers', { gcePersistentDisk: { pdName: 'disk' } }, ['b']],
  ['two readers', { gcePersistentDisk: { pdName: 'disk', readOnly: true } }, ['a', 'b']],
  ['any two users of EBS', { awsElasticBlockStore: { volumeID: 'vol-1', readOnly: true } }, ['b']],
])('judges %s of one in-tree disk on a node', (_, source, feasible) => {
  const volumes = [{ name: 'disk', ...source }];
  expect(firstAttempt([...NODES, pod('holder', { on: 'a', volumes }), pod('incoming', { volumes })]).feasible).toEqual(
    feasible,
  );
});

it("counts an in-tree disk against its CSI driver's limit", () => {
  const ebs = (volumeID: string) => ({ volumes: [{ name: 'disk', awsElasticBlockStore: { volumeID } }] });
  const limits = ['a', 'b'].map((name) => attachLimit(name, 'ebs.csi.aws.com', 1));
  expect(
    firstAttempt([...NODES, ...limits, pod('holder', { on: 'a', ...ebs('vol-1') }), pod('incoming', ebs('vol-2'))])
      .feasible,
  ).toEqual(['b']);
});

it('preempts the holder of a ReadWriteOncePod claim', () => {
  const objects = [
    ...NODES,
    boundClaim('data', { accessModes: ['ReadWriteOncePod'] }),
    volume('data', {}),
    pod('holder', { on: 'b', ...mounting('data') }),
  ];
  expect(firstAttempt([...objects, pod('incoming', { priority: 9, ...mounting('data') })])).toMatchObject({
    nominated: 'b',
    victims: ['default/holder'],
  });
});

it('does not preempt the pod whose leaving would make a shared volume count against the limit', () => {
  const attachment = {
    apiVersion: 'storage.k8s.io/v1',
    kind: 'VolumeAttachment',
    metadata: { name: 'data' },
    spec: { attacher: 'csi.example', nodeName: 'a', source: { persistentVolumeName: 'data' } },
  };
  const objects = [
    node('a', { resources: { cpu: '1' } }),
    attachLimit('a', 'csi.example', 1),
    boundClaim('data'),
    volume('data', { csi: { driver: 'csi.example', volumeHandle: 'data' } }),
    pod('holder', { on: 'a', ...mounting('data') }),
    pod('incoming', { priority: 9, ...mounting('data') }),
  ];
  expect(firstAttempt(objects).victims).toEqual(['default/holder']);
  expect(firstAttempt([...objects, attachment]).victims).toEqual([]);
});
