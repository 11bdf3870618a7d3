import type { Labels, LabelSelector, NodeSelector, ObjectOf, ResourceList } from './meta.ts';

/** Names a claim's or a volume's StorageClass, and outranks `spec.storageClassName`. */
export const LEGACY_CLASS_ANNOTATION = 'volume.beta.kubernetes.io/storage-class';

/** The disk sources built into Kubernetes that limit where a pod can go. */
export interface InTreeDisks {
  awsElasticBlockStore?: { volumeID: string };
  gcePersistentDisk?: { pdName: string; readOnly?: boolean };
  azureDisk?: { diskURI: string };
  cinder?: { volumeID: string };
  portworxVolume?: { volumeID: string };
  iscsi?: { iqn: string; readOnly?: boolean };
  rbd?: { monitors?: readonly string[]; pool?: string; image: string; readOnly?: boolean };
}

export interface ClaimSpec {
  accessModes?: readonly string[];
  resources?: { requests?: ResourceList };
  selector?: LabelSelector;
  storageClassName?: string;
  volumeAttributesClassName?: string;
  volumeMode?: string;
  volumeName?: string;
}

export interface ClaimTemplate {
  metadata?: { name?: string; labels?: Labels; annotations?: Labels };
  spec: ClaimSpec;
}

export interface PersistentVolumeClaim extends ObjectOf<'PersistentVolumeClaim'> {
  spec: ClaimSpec;
  status?: { phase?: string };
}

export interface PersistentVolume extends ObjectOf<'PersistentVolume'> {
  spec: InTreeDisks & {
    accessModes?: readonly string[];
    capacity?: ResourceList;
    claimRef?: { namespace?: string; name?: string; uid?: string };
    csi?: { driver: string; volumeHandle: string };
    nodeAffinity?: { required?: NodeSelector };
    storageClassName?: string;
    volumeAttributesClassName?: string;
    volumeMode?: string;
  };
  status?: { phase?: string };
}

export interface StorageClass extends ObjectOf<'StorageClass'> {
  provisioner: string;
  /** Only the parameters that an extender reads. */
  parameters?: Labels;
  volumeBindingMode?: string;
  allowedTopologies?: readonly { matchLabelExpressions?: readonly { key: string; values: readonly string[] }[] }[];
}

export interface CSINode extends ObjectOf<'CSINode'> {
  spec?: { drivers?: readonly { name: string; topologyKeys?: readonly string[]; allocatable?: { count?: number } }[] };
}

export interface CSIDriver extends ObjectOf<'CSIDriver'> {
  spec?: { storageCapacity?: boolean; preventPodSchedulingIfMissing?: boolean };
}

export interface CSIStorageCapacity extends ObjectOf<'CSIStorageCapacity'> {
  storageClassName: string;
  nodeTopology?: LabelSelector;
  capacity?: string;
  maximumVolumeSize?: string;
}

export interface VolumeAttachment extends ObjectOf<'VolumeAttachment'> {
  spec: { attacher: string; nodeName: string; source: { persistentVolumeName?: string } };
}
