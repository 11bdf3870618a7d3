import type {
  ClaimSpec,
  ClaimTemplate,
  InTreeDisks,
  PersistentVolume,
  PersistentVolumeClaim,
} from '../../kube/objects/storage.ts';
import { annotations, labelSelector, nodeSelector } from './meta.ts';
import { objectOf } from './object.ts';
import { defaulted, dictionary, finished, list, record, required, type Fields } from './decoder.ts';
import { anyText, count, flag, labels, oneOf, quantity, resourceList, text, texts } from './values.ts';

const DEVICE_CLASS_PARAMETERS = ['topolvm.io/device-class', 'topolvm.cybozu.com/device-class'];

const diskById = record<{ volumeID: string }>({ volumeID: required(text) });

export const inTreeDisks: Fields<InTreeDisks> = {
  awsElasticBlockStore: diskById,
  gcePersistentDisk: record({ pdName: required(text), readOnly: flag }),
  azureDisk: record({ diskURI: required(text) }),
  cinder: diskById,
  portworxVolume: diskById,
  iscsi: record({ iqn: required(text), readOnly: flag }),
  rbd: record({ monitors: texts, pool: defaulted(text, 'rbd'), image: required(text), readOnly: flag }),
};

const accessModes = list(oneOf('ReadWriteOnce', 'ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOncePod'));
const volumeMode = defaulted(oneOf('Filesystem', 'Block'), 'Filesystem');

export const claimSpec = record<ClaimSpec>({
  accessModes,
  resources: record({ requests: resourceList }),
  selector: labelSelector,
  // Empty asks for no class; absent asks for the default one.
  storageClassName: anyText,
  volumeAttributesClassName: text,
  volumeMode,
  volumeName: text,
});

export const claimTemplate = record<ClaimTemplate>({
  metadata: record({ name: text, labels, annotations }),
  spec: required(claimSpec),
});

/** A claim without a phase was written by hand. It gets the state in which the volume controller would leave it. */
function settleClaim(claim: PersistentVolumeClaim): PersistentVolumeClaim {
  if (claim.status?.phase) return claim;
  if (!claim.spec.volumeName) return { ...claim, status: { phase: 'Pending' } };
  const bound = { ...claim.metadata.annotations, 'pv.kubernetes.io/bind-completed': 'yes' };
  return { ...claim, metadata: { ...claim.metadata, annotations: bound }, status: { phase: 'Bound' } };
}

function settleVolume(volume: PersistentVolume): PersistentVolume {
  if (volume.status?.phase) return volume;
  return { ...volume, status: { phase: volume.spec.claimRef?.uid ? 'Bound' : 'Available' } };
}

const status = record<{ phase?: string }>({ phase: text });

export const claim = finished(objectOf('PersistentVolumeClaim', { spec: required(claimSpec), status }), settleClaim);

const volumeSpec = record<PersistentVolume['spec']>({
  accessModes,
  capacity: resourceList,
  claimRef: record({ namespace: text, name: text, uid: text }),
  csi: record({ driver: required(text), volumeHandle: required(text) }),
  nodeAffinity: record({ required: nodeSelector }),
  storageClassName: text,
  volumeAttributesClassName: text,
  volumeMode,
  ...inTreeDisks,
});

export const volume = finished(objectOf('PersistentVolume', { spec: required(volumeSpec), status }), settleVolume);

export const storageClass = objectOf('StorageClass', {
  provisioner: required(text),
  parameters: dictionary(anyText, (key) => DEVICE_CLASS_PARAMETERS.includes(key)),
  volumeBindingMode: defaulted(oneOf('Immediate', 'WaitForFirstConsumer'), 'Immediate'),
  allowedTopologies: list(
    record({ matchLabelExpressions: list(record({ key: required(text), values: required(texts) })) }),
  ),
});

export const csiNode = objectOf('CSINode', {
  spec: record({
    drivers: list(record({ name: required(text), topologyKeys: texts, allocatable: record({ count }) })),
  }),
});

export const csiDriver = objectOf('CSIDriver', {
  spec: record({ storageCapacity: flag, preventPodSchedulingIfMissing: flag }),
});

export const storageCapacity = objectOf('CSIStorageCapacity', {
  storageClassName: required(text),
  nodeTopology: labelSelector,
  capacity: quantity,
  maximumVolumeSize: quantity,
});

export const volumeAttachment = objectOf('VolumeAttachment', {
  spec: required(
    record({
      attacher: required(text),
      nodeName: required(text),
      source: required(record({ persistentVolumeName: text })),
    }),
  ),
});
