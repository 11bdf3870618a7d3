// What `stowage snapshot` writes: a v1 List with one more top-level field, `stowage`, which kubectl ignores.

import { InputError } from '../base/errors.ts';
import { isMapping } from '../documents/document.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import { RESOURCES } from '../kube/objects/resources.ts';
import { defaulted, describeValue, list, record, required, DecodeError } from './decoders/decoder.ts';
import { text, timestamp } from './decoders/values.ts';

const FORMAT_VERSION = 1;

/** What a snapshot says about itself. */
export interface SnapshotHeader {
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
export function listedKinds({ unlisted }: SnapshotHeader): string[] {
  return Object.keys(RESOURCES).filter((kind) => !unlisted.some((each) => each.kind === kind));
}

/** The snapshot as one value. As in kubectl's output, `kind` comes last, so YAML that was cut short shows it. */
export function snapshotList(
  { serverVersion, takenAt, unlisted }: SnapshotHeader,
  items: readonly KubeObject[],
): object {
  return {
    apiVersion: 'v1',
    stowage: { formatVersion: FORMAT_VERSION, serverVersion, takenAt, unlisted },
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

const header = record<Omit<SnapshotHeader, 'unlisted'> & { unlisted: Readonly<SnapshotHeader['unlisted']> }>({
  serverVersion: text,
  takenAt: timestamp,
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
  if (version !== FORMAT_VERSION) throw damaged(`formatVersion is ${describeValue(version)}`);
  try {
    const read = header(field)!;
    return { ...read, unlisted: [...read.unlisted] };
  } catch (error) {
    throw error instanceof DecodeError ? damaged(`${error.path.join('.')} ${error.message}`) : error;
  }
}
