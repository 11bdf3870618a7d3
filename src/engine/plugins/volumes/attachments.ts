import type { ObjectStore } from '../../../cluster/object-store.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { CSINode, InTreeDisks, PersistentVolumeClaim } from '../../../kube/objects/storage.ts';
import { claimsOf, classOf } from './claims.ts';

/** A volume as a CSI driver's attach limit counts it. */
export interface Attachment {
  driver: string;
  /** Equal for the same volume. */
  id: string;
  /** An in-tree plugin that the node must have migrated for this to count. */
  optIn?: string;
}

interface Migration {
  plugin: string;
  driver: string;
  handle(disk: InTreeDisks): string | undefined;
  isOptIn?: boolean;
}

/** The in-tree disks that a CSI driver now serves. */
const MIGRATIONS: readonly Migration[] = [
  {
    plugin: 'kubernetes.io/aws-ebs',
    driver: 'ebs.csi.aws.com',
    handle: (disk) => disk.awsElasticBlockStore?.volumeID.split('/').at(-1),
  },
  { plugin: 'kubernetes.io/gce-pd', driver: 'pd.csi.storage.gke.io', handle: (disk) => disk.gcePersistentDisk?.pdName },
  { plugin: 'kubernetes.io/azure-disk', driver: 'disk.csi.azure.com', handle: (disk) => disk.azureDisk?.diskURI },
  { plugin: 'kubernetes.io/cinder', driver: 'cinder.csi.openstack.org', handle: (disk) => disk.cinder?.volumeID },
  {
    plugin: 'kubernetes.io/portworx-volume',
    driver: 'pxd.portworx.com',
    handle: (disk) => disk.portworxVolume?.volumeID,
    isOptIn: true,
  },
];

export function attachmentsOf(objects: ObjectStore, pod: Pod): Attachment[] {
  const inline = pod.signature.specInfo.storage.map(migratedDisk);
  return [...inline, ...claimsOf(objects, pod).map((claim) => claimAttachment(objects, claim))].filter(
    (found) => found !== undefined,
  );
}

export function countsOn(csiNode: CSINode, { optIn }: Attachment): boolean {
  return (
    !optIn ||
    (csiNode.metadata.annotations?.['storage.alpha.kubernetes.io/migrated-plugins'] ?? '').split(',').includes(optIn)
  );
}

function claimAttachment(objects: ObjectStore, claim: PersistentVolumeClaim): Attachment | undefined {
  const volume = objects.get('PersistentVolume', claim.spec.volumeName ?? '')?.spec;
  if (volume?.csi) return { driver: volume.csi.driver, id: `${volume.csi.driver}/${volume.csi.volumeHandle}` };
  if (volume) return migratedDisk(volume);

  // A claim without a volume yet will get one from its class's driver.
  const provisioner = classOf(objects, claim)?.provisioner;
  if (!provisioner) return undefined;
  const handle = `claim ${claim.metadata.namespace}/${claim.metadata.name}`;
  const migration = MIGRATIONS.find(({ plugin }) => plugin === provisioner);
  return migration ? migrated(migration, handle) : { driver: provisioner, id: handle };
}

function migratedDisk(disk: InTreeDisks): Attachment | undefined {
  for (const migration of MIGRATIONS) {
    const handle = migration.handle(disk);
    if (handle !== undefined) return migrated(migration, handle);
  }
  return undefined;
}

function migrated({ plugin, driver, isOptIn }: Migration, handle: string): Attachment {
  return { driver, id: `${driver}/${handle}`, optIn: isOptIn ? plugin : undefined };
}
