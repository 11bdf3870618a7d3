import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip, gunzipSync } from 'node:zlib';
import { hideSecretsInData } from '../base/secrets.ts';
import { snapshotJson, snapshotList, type SnapshotHeader } from '../snapshot/snapshot-format.ts';
import type { Kind, KubeObject } from '../kube/objects/kinds.ts';
import { withLiveCluster, type ListedCluster, type LiveOptions } from '../live/read-cluster.ts';
import { checkOutputs, writeOutput, type Output } from './files/outputs.ts';

/** As JSON or YAML. A dump from kubectl has no `stowage`, and may hold what a snapshot does not. */
const SNAPSHOT_START = /^[\s{"]*apiVersion[\s":]+v1[\s",]+stowage[\s":{]+formatVersion/;

export interface SnapshotOptions extends LiveOptions {
  format: 'json' | 'yaml';
  gzip: boolean;
}

export interface SnapshotSummary extends SnapshotHeader {
  counts: Partial<Record<Kind, number>>;
}

/** Streams the live cluster to a file, which is replaced only by a whole snapshot, or to a stream, which stays open. */
export async function writeSnapshot(
  destination: string | Writable,
  options: SnapshotOptions,
): Promise<SnapshotSummary> {
  if (typeof destination === 'string') await checkOutputs([snapshotOutput(destination)]);
  return withLiveCluster(options, async ({ header, pages }) => {
    const counts: SnapshotSummary['counts'] = {};
    const text = (options.format === 'json' ? snapshotJson : snapshotYaml)(header, counted(pages, counts));
    const write = (stream: Writable, end: boolean): Promise<void> =>
      options.gzip ? pipeline(text, createGzip(), stream, { end }) : pipeline(text, stream, { end });
    if (typeof destination === 'string')
      await writeOutput(snapshotOutput(destination), (stream) => write(stream, true));
    else await write(destination, false);
    return { ...header, counts };
  });
}

function snapshotOutput(file: string): Output {
  return { file, kind: 'a snapshot that Stowage wrote', isEarlier: (head) => SNAPSHOT_START.test(unzipped(head)) };
}

/** The text at the start of a file that may be compressed. */
function unzipped(head: Buffer): string {
  try {
    return gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH }).toString('utf8', 0, 1000);
  } catch {
    return head.toString();
  }
}

async function* counted(
  pages: ListedCluster['pages'],
  counts: SnapshotSummary['counts'],
): AsyncGenerator<KubeObject[]> {
  for await (const page of pages) {
    for (const { kind } of page) counts[kind] = (counts[kind] ?? 0) + 1;
    if (page.length > 0) yield page.map(withoutSecrets);
  }
}

/** Of what a snapshot keeps, only annotations and the messages of conditions are free text. */
function withoutSecrets(object: KubeObject): KubeObject {
  const hide = (key: string, value: unknown): unknown =>
    key === 'annotations' || key === 'message' ? hideSecretsInData(value) : value;
  const text = JSON.stringify(object);
  return /"(annotations|message)":/.test(text) ? (JSON.parse(text, hide) as KubeObject) : object;
}

async function* snapshotYaml(header: SnapshotHeader, pages: ListedCluster['pages']): AsyncGenerator<string> {
  // Many times quicker than `yaml`, and it also quotes what Go would read as a boolean or a number.
  const { dump } = await import('js-yaml');
  const write = (value: unknown): string => dump(JSON.parse(JSON.stringify(value)), { lineWidth: -1 });
  const [head, tail] = write(snapshotList(header, [])).split(/(?<=^items:) \[\]\n/m);
  yield `${head}\n`;
  for await (const page of pages) yield write(page);
  yield tail!;
}
