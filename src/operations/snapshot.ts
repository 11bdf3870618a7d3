import type { Writable } from 'node:stream';
import type { Kind, KubeObject } from '../kube/objects/kinds.ts';
import { withLiveCluster, type ListedCluster, type LiveOptions } from '../live/read-cluster.ts';
import type { SnapshotHeader } from '../snapshot/snapshot-format.ts';
import { checkSnapshotFile, writeSnapshotTo, type SnapshotEncoding } from './files/snapshot-file.ts';

export interface SnapshotSummary extends SnapshotHeader {
  counts: Partial<Record<Kind, number>>;
}

/** Streams the live cluster to a file or a stream. */
export async function writeSnapshot(
  destination: string | Writable,
  options: LiveOptions & SnapshotEncoding,
): Promise<SnapshotSummary> {
  if (typeof destination === 'string') await checkSnapshotFile(destination);
  return withLiveCluster(options, async ({ header, pages }) => {
    const counts: SnapshotSummary['counts'] = {};
    await writeSnapshotTo(destination, header, counted(pages, counts), options);
    return { ...header, counts };
  });
}

async function* counted(
  pages: ListedCluster['pages'],
  counts: SnapshotSummary['counts'],
): AsyncGenerator<KubeObject[]> {
  for await (const page of pages) {
    for (const { kind } of page) counts[kind] = (counts[kind] ?? 0) + 1;
    yield page;
  }
}
