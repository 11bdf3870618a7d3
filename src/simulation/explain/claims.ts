// Why a pod's claims keep it off nodes, or from starting.
import { ownValue } from '../../base/collections.ts';
import { didYouMean } from '../../base/suggest.ts';
import { plural } from '../../base/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { ObjectStore } from '../../cluster/object-store.ts';
import type { Pod } from '../../cluster/pod.ts';
import {
  claimsOf,
  classNameOf,
  classOf,
  isFullyBound,
  SELECTED_NODE,
  waitsForConsumer,
} from '../../engine/plugins/volumes/claims.ts';
import { reservedFor } from '../../engine/plugins/volumes/pv-index.ts';
import { isReachable, requestedSize } from '../../engine/plugins/volumes/volume-matching.ts';
import { objectKey, type NodeSelector } from '../../kube/objects/meta.ts';
import type { PersistentVolume, PersistentVolumeClaim } from '../../kube/objects/storage.ts';
import { nanosOf } from '../../kube/quantity.ts';
import { matchesSelector } from '../../kube/selectors.ts';

const NO_PROVISIONER = 'kubernetes.io/no-provisioner';

/** The volumes that the pod's claims are bound to, and that only some nodes may reach. */
export function tiedVolumes(
  objects: ObjectStore,
  pod: Pod,
): { claim: PersistentVolumeClaim; volume: PersistentVolume; required: NodeSelector }[] {
  return claimsOf(objects, pod).flatMap((claim) => {
    const volume = isFullyBound(claim) ? objects.get('PersistentVolume', claim.spec.volumeName!) : undefined;
    const required = volume?.spec.nodeAffinity?.required;
    return volume && required ? { claim, volume, required } : [];
  });
}

/** For a pod that fits nowhere: where its volumes hold it. */
export function boundClaimCauses({ objects, nodes }: Cluster, pod: Pod): string[] {
  const tied = tiedVolumes(objects, pod);
  const causes = tied.flatMap(({ claim, volume, required }) => {
    const reaching = nodes.filter((node) => isReachable(volume, node));
    if (reaching.length === nodes.length) return [];
    const which = reaching.length === 1 ? reaching[0]!.name : plural(reaching.length, 'node');
    return `Its claim ${claim.metadata.name} is bound to the volume ${volume.metadata.name}, which needs ${formatNodeSelector(required)}. ${reaching.length === 0 ? 'No node has that' : `That leaves ${which}`}.`;
  });
  if (causes.length === 0 || nodes.some((node) => tied.every(({ volume }) => isReachable(volume, node)))) return causes;
  if (tied.length > 1) causes.push('No node reaches all of its volumes.');
  const early = tied
    .flatMap(({ claim }) => classOf(objects, claim) ?? [])
    .find((each) => each.provisioner !== NO_PROVISIONER && each.volumeBindingMode !== 'WaitForFirstConsumer');
  if (early)
    causes.push(
      `StorageClass ${early.metadata.name} makes a volume before its pod has a node. With volumeBindingMode: WaitForFirstConsumer, new volumes are made where the pod goes.`,
    );
  return causes;
}

function formatNodeSelector({ nodeSelectorTerms = [] }: NodeSelector): string {
  return nodeSelectorTerms
    .map(({ matchExpressions = [], matchFields = [] }) =>
      [...matchExpressions, ...matchFields]
        .map(({ key, operator, values = [] }) =>
          operator === 'In' && values.length === 1
            ? `${key}=${values[0]}`
            : `${key} ${operator} ${values.join(', ')}`.trimEnd(),
        )
        .join(' and '),
    )
    .join(', or ');
}

/** Claims that cannot be bound, wherever the pod is or goes. */
export function unboundClaimCauses(cluster: Cluster, pod: Pod): string[] {
  const { objects } = cluster;
  return claimsOf(objects, pod).flatMap((claim) => {
    const { name, annotations } = claim.metadata;
    if (isFullyBound(claim)) return [];
    if (claim.spec.volumeName) return namedVolumeCause(objects, claim, claim.spec.volumeName);
    const needsScheduler =
      waitsForConsumer(objects, claim) &&
      annotations?.[SELECTED_NODE] === undefined &&
      reservedFor(objects, claim).length === 0;
    if (pod.node && needsScheduler)
      return `It never starts: nodeName skips the scheduler, and only the scheduler has a volume made for its WaitForFirstConsumer claim ${name}. Select the node with a nodeSelector instead.`;
    return unprovisionedCauses(cluster, claim);
  });
}

function namedVolumeCause(objects: ObjectStore, claim: PersistentVolumeClaim, volumeName: string): string[] {
  const volume = objects.get('PersistentVolume', volumeName);
  const faults = volume ? mismatches(volume, claim) : ['the cluster lacks'];
  return faults.length > 0
    ? [`Its claim ${claim.metadata.name} names the volume ${volumeName}, which ${faults.join(', and ')}.`]
    : [];
}

/** For a claim that no provisioner serves: why no volume that exists does either. */
function unprovisionedCauses({ objects, nodes }: Cluster, claim: PersistentVolumeClaim): string[] {
  const { name } = claim.metadata;
  const storageClass = classOf(objects, claim);
  if (storageClass && storageClass.provisioner !== NO_PROVISIONER) return [];
  const className = classNameOf(claim);
  // A volume that another claim uses is no candidate, but one that was released looks free to people.
  const candidates = [...objects.list('PersistentVolume')]
    .filter((volume) => volume.status?.phase !== 'Bound' || !isTaken(volume, claim))
    .map((volume) => ({ volume, faults: mismatches(volume, claim) }))
    .sort((a, b) => a.faults.length - b.faults.length);
  const suitable = candidates.flatMap(({ volume, faults }) => (faults.length === 0 ? volume : []));
  if (suitable.some((volume) => nodes.some((node) => isReachable(volume, node)))) return [];
  const required = suitable[0]?.spec.nodeAffinity?.required;
  if (required)
    return [
      `The volume ${suitable[0]!.metadata.name} suits its claim ${name}, but needs ${formatNodeSelector(required)}. No node has that.`,
    ];
  if (suitable.length > 0) return [];
  const [nearest] = candidates;

  const classes = [...objects.list('StorageClass')].map(({ metadata }) => metadata.name);
  const origin = storageClass
    ? `Its claim ${name} has the StorageClass ${className}, which has no provisioner, so it waits for a volume that is made by hand.`
    : className === ''
      ? `Its claim ${name} has no StorageClass, so it waits for a volume that is made by hand.`
      : `Its claim ${name} names the StorageClass ${className}, which the cluster lacks. ${didYouMean(className, classes) ?? ''}`.trimEnd();
  return [
    origin,
    nearest
      ? `No volume suits ${name}. The nearest, ${nearest.volume.metadata.name}, ${nearest.faults.join(', and ')}.`
      : `No PersistentVolume is free for ${name}.`,
  ];
}

function isTaken({ spec: { claimRef } }: PersistentVolume, { metadata }: PersistentVolumeClaim): boolean {
  if (!claimRef) return false;
  const isOfEarlierClaim = Boolean(claimRef.uid && metadata.uid && claimRef.uid !== metadata.uid);
  return `${claimRef.namespace}/${claimRef.name}` !== objectKey(metadata) || isOfEarlierClaim;
}

/** Each completes "The volume ...". */
function mismatches(volume: PersistentVolume, claim: PersistentVolumeClaim): string[] {
  const { claimRef, capacity = {}, accessModes = [], volumeMode = 'Filesystem' } = volume.spec;
  const wanted = claim.spec;
  const size = ownValue(capacity, 'storage');
  const lacking = (wanted.accessModes ?? []).filter((mode) => !accessModes.includes(mode));
  const classText = (each: PersistentVolume | PersistentVolumeClaim): string =>
    classNameOf(each) ? `the class ${classNameOf(each)}` : 'no class';
  // A selector only chooses among volumes, so it does not apply once either side names the other.
  const selector = wanted.volumeName || claimRef ? undefined : wanted.selector;
  return [
    isTaken(volume, claim) &&
      `is kept by its claimRef for ${volume.status?.phase === 'Released' ? 'the deleted' : 'the'} claim ${claimRef!.namespace}/${claimRef!.name}`,
    classNameOf(volume) !== classNameOf(claim) && `has ${classText(volume)} where the claim has ${classText(claim)}`,
    nanosOf(size) < requestedSize(claim) && `holds ${size} of the ${wanted.resources?.requests?.['storage']} wanted`,
    lacking.length > 0 && `lacks the access mode ${lacking.join(' and ')}`,
    volumeMode !== (wanted.volumeMode ?? 'Filesystem') && `has volumeMode: ${volumeMode}`,
    selector && !matchesSelector(selector, volume.metadata.labels) && "does not match the claim's selector",
  ].filter((fault) => typeof fault === 'string');
}
