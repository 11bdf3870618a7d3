import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip, gunzipSync } from 'node:zlib';
import { hideSecretsInData } from '../../base/secrets.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { snapshotJson, snapshotList, type SnapshotHeader } from '../../snapshot/snapshot-format.ts';
import { checkOutputs, writeOutput, type Output } from './outputs.ts';

/** As JSON or YAML. A dump from kubectl has no `stowage`, and may hold what a snapshot does not. */
const SNAPSHOT_START = /^[\s{"]*apiVersion[\s":]+v1[\s",]+stowage[\s":{]+formatVersion/;
const OBJECTS_PER_PAGE = 500;

export interface SnapshotEncoding {
  format: 'json' | 'yaml';
  gzip: boolean;
}

type Pages = AsyncIterable<readonly KubeObject[]> | Iterable<readonly KubeObject[]>;

/** Refuses what `writeSnapshotTo` would. Call it before long work. */
export function checkSnapshotFile(file: string): Promise<void> {
  return checkOutputs([snapshotOutput(file)]);
}

/** A file is replaced only by a whole snapshot. A stream stays open. */
export async function writeSnapshotTo(
  destination: string | Writable,
  header: SnapshotHeader,
  pages: Pages,
  { format, gzip }: SnapshotEncoding,
): Promise<void> {
  const text = (format === 'json' ? snapshotJson : snapshotYaml)(header, redacted(pages));
  const write = (stream: Writable, end: boolean): Promise<void> =>
    gzip ? pipeline(text, createGzip(), stream, { end }) : pipeline(text, stream, { end });
  if (typeof destination === 'string') await writeOutput(snapshotOutput(destination), (stream) => write(stream, true));
  else await write(destination, false);
}

/** In the encoding that the file's name asks for. */
export function saveObjects(file: string, header: SnapshotHeader, objects: readonly KubeObject[]): Promise<void> {
  const pages = Array.from({ length: Math.ceil(objects.length / OBJECTS_PER_PAGE) }, (_, page) =>
    objects.slice(page * OBJECTS_PER_PAGE, (page + 1) * OBJECTS_PER_PAGE),
  );
  return writeSnapshotTo(file, header, pages, {
    format: /\.ya?ml(\.gz)?$/i.test(file) ? 'yaml' : 'json',
    gzip: /\.gz$/i.test(file),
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

async function* redacted(pages: Pages): AsyncGenerator<KubeObject[]> {
  for await (const page of pages) if (page.length > 0) yield page.map(withoutSecrets);
}

/** Of what a snapshot keeps, only annotations and the messages of conditions are free text. */
export function withoutSecrets<T extends object>(object: T): T {
  const hide = (key: string, value: unknown): unknown =>
    key === 'annotations' || key === 'message' ? hideSecretsInData(value) : value;
  const text = JSON.stringify(object);
  return /"(annotations|message)":/.test(text) ? (JSON.parse(text, hide) as T) : object;
}

async function* snapshotYaml(header: SnapshotHeader, pages: Pages): AsyncGenerator<string> {
  // Many times quicker than `yaml`, and it also quotes what Go would read as a boolean or a number.
  const { dump } = await import('js-yaml');
  const write = (value: unknown): string => dump(JSON.parse(JSON.stringify(value)), { lineWidth: -1 });
  const [head, tail] = write(snapshotList(header, [])).split(/(?<=^items:) \[\]\n/m);
  yield `${head}\n`;
  for await (const page of pages) yield write(page);
  yield tail!;
}
