import { describe, expect, it } from 'vitest';
import { explained } from '../../../test/support/explain.ts';
import { node, pod, ZONE } from '../../../test/support/objects.ts';

const accessModes = ['ReadWriteOnce'];
const volume = (name, spec = {}, phase = 'Available') => ({
  apiVersion: 'v1',
  kind: 'PersistentVolume',
  metadata: { name },
  spec: { accessModes, capacity: { storage: '5Gi' }, storageClassName: 'disk', ...spec },
  status: { phase },
});
const claim = (name, spec = {}, annotations = {}) => ({
  apiVersion: 'v1',
  kind: 'PersistentVolumeClaim',
  metadata: { name, annotations },
  spec: { accessModes, resources: { requests: { storage: '5Gi' } }, storageClassName: 'disk', ...spec },
});
const storageClass = (provisioner, volumeBindingMode) => ({
  apiVersion: 'storage.k8s.io/v1',
  kind: 'StorageClass',
  metadata: { name: 'disk' },
  provisioner,
  volumeBindingMode,
});
const mounting = (names, fields = {}) =>
  pod('p', { volumes: names.map((name) => ({ name, persistentVolumeClaim: { claimName: name } })), ...fields });
const claimRef = (name) => ({ namespace: 'default', name });

const inZone = (zone) => ({
  required: { nodeSelectorTerms: [{ matchExpressions: [{ key: ZONE, operator: 'In', values: [zone] }] }] },
});

function boundIn(name, zone) {
  return [
    volume(`pv-${name}`, { claimRef: claimRef(name), nodeAffinity: inZone(zone) }, 'Bound'),
    claim(name, { volumeName: `pv-${name}` }, { 'pv.kubernetes.io/bind-completed': 'yes' }),
  ];
}

describe('a bound claim', () => {
  const zones = [node('a', { zone: 'x' }), node('b', { zone: 'y' }), storageClass('x.example', 'Immediate')];

  it('in a zone without nodes asks for a node there', () => {
    const { why, changes } = explained([zones, boundIn('data', 'z'), mounting(['data'])]);
    expect(why).toContain(`which needs ${ZONE}=z. No node has that.`);
    expect(why).toContain('WaitForFirstConsumer');
    expect(changes).toEqual(['add 1 node like a, but in z']);
  });

  it('may be in another zone than the next', () => {
    const { why, changes } = explained([zones, boundIn('one', 'x'), boundIn('two', 'y'), mounting(['one', 'two'])]);
    expect(why).toContain('No node reaches all of its volumes.');
    expect(changes).toEqual([]);
  });
});

describe('an unbound claim', () => {
  const local = storageClass('kubernetes.io/no-provisioner', 'WaitForFirstConsumer');
  const why = (objects, fields) => explained([node('a'), objects, mounting(['data'], fields)]).why;

  it.each([
    [[], 'No PersistentVolume is free for data.'],
    [[volume('v', { storageClassName: 'manual' })], 'has the class manual where the claim has the class disk'],
    [[volume('v', { capacity: { storage: '1Gi' } })], 'holds 1Gi of the 5Gi wanted'],
    [[volume('v', { accessModes: ['ReadOnlyMany'] })], 'lacks the access mode ReadWriteOnce'],
    [[volume('v', { nodeAffinity: inZone('z') })], `but needs ${ZONE}=z. No node has that.`],
    [[volume('v', { volumeMode: 'Block' })], 'has volumeMode: Block'],
    [[volume('v', { claimRef: claimRef('old') }, 'Released')], 'for the deleted claim default/old'],
  ])('says why no volume suits: %#', (volumes, cause) => {
    expect(why([local, claim('data'), ...volumes])).toContain(cause);
  });

  it('says why the volume that it names does not suit', () => {
    const named = { ...claim('data', { volumeName: 'v', storageClassName: '' }), status: { phase: 'Pending' } };
    expect(why([volume('v'), named])).toBe(
      'Its claim data names the volume v, which has the class disk where the claim has no class.',
    );
  });

  it('needs no StorageClass object where a volume suits', () => {
    expect(why([volume('v'), claim('data')])).toBe('');
  });

  it('needs no scheduler where a volume names it', () => {
    const objects = [local, volume('v', { claimRef: claimRef('data') }), claim('data')];
    expect(why(objects, { on: 'a', status: { phase: 'Pending' } })).toBe('');
  });
});

it("never offers another replica's claim for a missing one", () => {
  const objects = [node('a', { zone: 'x' }), boundIn('data-db-0', 'x')];
  expect(explained([objects, mounting(['data-db-1'])]).changes).toEqual([]);
  expect(explained([objects, mounting(['date-db-0'])]).changes).toEqual(['mount the claim data-db-0, not date-db-0']);
});
