// What `stowage snapshot` writes: a v1 List with one more top-level field, `stowage`, which kubectl ignores.

import { InputError } from '../base/errors.ts';
import { isMapping } from '../documents/document.ts';
import type { Kind, KubeObject } from '../kube/objects/kinds.ts';
import { RESOURCES } from '../kube/objects/resources.ts';
import { defaulted, describeValue, list, record, required, DecodeError } from './decoders/decoder.ts';
import { text, texts, timestamp } from './decoders/values.ts';

const FORMAT_VERSION = 2;

/** The kinds that are asked of a cluster. ConfigMaps never are. */
export const SNAPSHOT_KINDS = (Object.keys(RESOURCES) as Kind[]).filter((kind) => kind !== 'VgpuConfigMap');

/** Format 1 does not name its kinds. */
const FORMAT_1_KINDS = `Namespace Node Pod PriorityClass RuntimeClass LimitRange PodDisruptionBudget Service
  ReplicationController ReplicaSet StatefulSet Deployment DaemonSet Job PersistentVolume PersistentVolumeClaim StorageClass
  CSINode CSIDriver CSIStorageCapacity VolumeAttachment NodeMetrics PodMetrics TASPolicy MetricValue ResourceQuota PodGroup
  Queue VolcanoJob`.split(/\s+/);

/** What a snapshot says about itself. */
export interface SnapshotHeader {
  /** Absent for the present format. Format 1 lacks template digests, update strategies, last-applied specs and scopes. */
  formatVersion?: number;
  /** The kinds that its writer asked for. Absent for all that this Stowage reads. */
  kinds?: readonly string[];
  serverVersion?: string;
  takenAt?: string;
  /** Kinds that could not be listed, each with what that costs in accuracy. */
  unlisted: { kind: string; cost: string }[];
}

export interface SnapshotInfo extends SnapshotHeader {
  /** How many objects were passed over, for each kind that Stowage does not read. */
  skippedKinds: Record<string, number>;
}

/** The kinds of which a snapshot holds every object. */
export function listedKinds({ kinds = SNAPSHOT_KINDS, unlisted }: SnapshotHeader): string[] {
  return kinds.filter((kind) => !unlisted.some((each) => each.kind === kind));
}

/** The kinds that the Stowage which wrote a snapshot did not read yet. */
export function laterKinds({ kinds }: SnapshotHeader): Kind[] {
  return SNAPSHOT_KINDS.filter((kind) => kinds?.includes(kind) === false);
}

/** The snapshot as one value. As in kubectl's output, `kind` comes last, so YAML that was cut short shows it. */
export function snapshotList(
  { formatVersion = FORMAT_VERSION, kinds = SNAPSHOT_KINDS, serverVersion, takenAt, unlisted }: SnapshotHeader,
  items: readonly KubeObject[],
): object {
  return {
    apiVersion: 'v1',
    stowage: { formatVersion, serverVersion, takenAt, kinds, unlisted },
    items,
    kind: 'List',
  };
}

/** The snapshot as JSON, a page at a time, since the whole may be too long for a string. Each object has its own line. */
export async function* snapshotJson(
  header: SnapshotHeader,
  pages: AsyncIterable<readonly KubeObject[]> | Iterable<readonly KubeObject[]>,
): AsyncGenerator<string> {
  const envelope = JSON.stringify(snapshotList(header, []));
  const inside = envelope.lastIndexOf(']');
  yield envelope.slice(0, inside);
  let separator = '\n';
  for await (const page of pages) {
    if (page.length === 0) continue;
    yield separator + page.map((item) => JSON.stringify(item)).join(',\n');
    separator = ',\n';
  }
  yield `\n${envelope.slice(inside)}\n`;
}

const header = record<
  Omit<SnapshotHeader, 'formatVersion' | 'unlisted'> & { unlisted: Readonly<SnapshotHeader['unlisted']> }
>({
  serverVersion: text,
  takenAt: timestamp,
  kinds: texts,
  unlisted: defaulted(
    list(record<SnapshotHeader['unlisted'][number]>({ kind: required(text), cost: defaulted(text, '') })),
    [],
  ),
});

/** Reads a List's `stowage` field. */
export function readSnapshotHeader(field: unknown): SnapshotHeader {
  const version = isMapping(field) ? field.formatVersion : undefined;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new InputError(`this snapshot has format ${version}, and this Stowage reads up to format ${FORMAT_VERSION}`, {
      hint: 'Upgrade Stowage, or take the snapshot again with this version.',
    });
  }
  const damaged = (detail: string): InputError =>
    new InputError(`the snapshot's header is damaged: stowage.${detail}`, {
      hint: 'Take it again with "stowage snapshot".',
    });
  if (version !== 1 && version !== FORMAT_VERSION) throw damaged(`formatVersion is ${describeValue(version)}`);
  try {
    const read = header(field)!;
    return { ...read, ...(version === 1 && { formatVersion: 1, kinds: FORMAT_1_KINDS }), unlisted: [...read.unlisted] };
  } catch (error) {
    throw error instanceof DecodeError ? damaged(`${error.path.join('.')} ${error.message}`) : error;
  }
}
