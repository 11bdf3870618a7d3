import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

const CHUNK_BYTES = 256 * 1024;
const OPENING_BYTES = 1024;

/**
 * The bytes of a file, or of standard input for `-`, with gzip undone. The first chunk is long enough to tell the
 * format by. `onRead` counts bytes as they are stored.
 */
export async function* dumpBytes(file: string, onRead: (bytes: number) => void): AsyncGenerator<Buffer> {
  const stream = file === '-' ? process.stdin : createReadStream(file, { highWaterMark: CHUNK_BYTES });
  const stored = withLongOpening(stream, onRead);
  try {
    const first = await stored.next();
    if (first.done) return;
    const whole = prepend(first.value, stored);
    const isGzip = first.value[0] === 0x1f && first.value[1] === 0x8b;
    // The pipeline's errors surface where its last stream is read.
    yield* isGzip ? withLongOpening(pipeline(whole, createGunzip({ chunkSize: CHUNK_BYTES }), () => {})) : whole;
  } finally {
    stream.destroy();
  }
}

async function* prepend(first: Buffer, rest: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  yield first;
  yield* rest;
}

async function* withLongOpening(
  chunks: AsyncIterable<Buffer>,
  onRead?: (bytes: number) => void,
): AsyncGenerator<Buffer> {
  let opening: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of chunks) {
    onRead?.(chunk.length);
    const ready: Buffer = opening ? Buffer.concat([opening, chunk]) : chunk;
    opening = opening && ready.length < OPENING_BYTES ? ready : undefined;
    if (!opening) yield ready;
  }
  if (opening?.length) yield opening;
}
