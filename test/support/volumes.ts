import { HOST } from './objects.ts';

export const storageClass = (fields: object = {}) => ({
  apiVersion: 'storage.k8s.io/v1',
  kind: 'StorageClass',
  metadata: { name: 'disk' },
  provisioner: 'kubernetes.io/no-provisioner',
  volumeBindingMode: 'WaitForFirstConsumer',
  ...fields,
});
export const claimSpec = (storage = '1Gi') => ({
  storageClassName: 'disk',
  accessModes: ['ReadWriteOnce'],
  resources: { requests: { storage } },
});
export const claim = (name: string, spec: object = {}, metadata: object = {}) => ({
  apiVersion: 'v1',
  kind: 'PersistentVolumeClaim',
  metadata: { name, ...metadata },
  spec: { ...claimSpec(), ...spec },
});
export const boundClaim = (name: string, spec: object = {}) =>
  claim(name, { volumeName: name, ...spec }, { annotations: { 'pv.kubernetes.io/bind-completed': 'yes' } });
export const volume = (name: string, spec: object, labels?: object) => ({
  apiVersion: 'v1',
  kind: 'PersistentVolume',
  metadata: { name, labels },
  spec: { storageClassName: 'disk', accessModes: ['ReadWriteOnce'], capacity: { storage: '5Gi' }, ...spec },
});
export const onHost = (name: string) => onNodesWith(HOST, name);
export const onNodesWith = (key: string, ...values: string[]) => ({
  nodeAffinity: {
    required: { nodeSelectorTerms: [{ matchExpressions: [{ key, operator: 'In', values }] }] },
  },
});
export const mounting = (...claims: string[]) => ({
  volumes: claims.map((claimName) => ({ name: claimName, persistentVolumeClaim: { claimName } })),
});
export const attachLimit = (name: string, driver: string, count: number) => ({
  apiVersion: 'storage.k8s.io/v1',
  kind: 'CSINode',
  metadata: { name },
  spec: { drivers: [{ name: driver, allocatable: { count } }] },
});
