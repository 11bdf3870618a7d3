import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../../base/errors.ts';
import { utf16Of } from '../../documents/source.ts';
import { withoutContainerLogs } from './container-logs.ts';

type Chunks = AsyncGenerator<Buffer, void>;

const CHUNK_BYTES = 256 * 1024;
const OPENING_BYTES = 1024;
/** A dump of pods that are all alike shrinks about 100 times, and padding 1,000 times. */
const MAX_GZIP_GROWTH = 500;
const GZIP_GRACE_BYTES = 64 * 2 ** 20;

/**
 * The text of a file, or of standard input for `-`, as UTF-8 with no byte order mark, gzip or containers' logs.
 * `onRead` counts bytes as they are stored.
 */
export async function* dumpBytes(file: string, onRead: (bytes: number) => void): Chunks {
  const stream = file === '-' ? process.stdin : createReadStream(file, { highWaterMark: CHUNK_BYTES });
  try {
    const text = decoded(await unpacked(withLongOpening(stream, onRead), file));
    yield* withoutContainerLogs(text, nameOf(file));
  } finally {
    stream.destroy();
  }
}

async function unpacked(stored: Chunks, file: string): Promise<Chunks> {
  const first = await stored.next();
  if (first.done) return stored;
  const whole = prepend(first.value, stored);
  const isGzip = first.value[0] === 0x1f && first.value[1] === 0x8b;
  return isGzip ? withLongOpening(unzipped(whole, file)) : whole;
}

async function* decoded(chunks: Chunks): Chunks {
  const { done, value: first } = await chunks.next();
  if (done) return;
  const encoding = utf16Of(first);
  if (!encoding) return yield* prepend(first.subarray(first.toString('hex', 0, 3) === 'efbbbf' ? 3 : 0), chunks);
  const decoder = new TextDecoder(encoding);
  for await (const chunk of prepend(first, chunks)) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

async function* unzipped(stored: AsyncIterable<Buffer>, file: string): Chunks {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  let bytes = 0;
  // The pipeline's errors surface where its last stream is read.
  for await (const chunk of pipeline(stored, gunzip, () => {}) as AsyncIterable<Buffer>) {
    if ((bytes += chunk.length) > Math.max(GZIP_GRACE_BYTES, gunzip.bytesWritten * MAX_GZIP_GROWTH)) {
      throw new InputError(`${nameOf(file)}: the gzip data grows over the limit of ${MAX_GZIP_GROWTH} times its size`, {
        hint: 'No dump of a cluster does. If you trust the file, unpack it first.',
      });
    }
    yield chunk;
  }
}

export function nameOf(file: string): string {
  return file === '-' ? 'standard input' : file;
}

async function* prepend(first: Buffer, rest: AsyncIterable<Buffer>): Chunks {
  yield first;
  yield* rest;
}

async function* withLongOpening(chunks: AsyncIterable<Buffer>, onRead?: (bytes: number) => void): Chunks {
  let opening: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of chunks) {
    onRead?.(chunk.length);
    const ready: Buffer = opening ? Buffer.concat([opening, chunk]) : chunk;
    opening = opening && ready.length < OPENING_BYTES ? ready : undefined;
    if (!opening) yield ready;
  }
  if (opening?.length) yield opening;
}
