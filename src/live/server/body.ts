/// <reference lib="es2024.arraybuffer" />
import type { IncomingMessage } from 'node:http';
import { formatCount } from '../../base/text.ts';
import type { Share } from './budget.ts';
import { HttpError } from './routes.ts';

/** A body of this size never waits for room. The limit on connections bounds how many there are. */
const SMALL_BYTES = 64 << 10;

/** A request's body. A large one grows in place, and gives its memory back at once, not at the next garbage collection. */
export class RequestBody {
  #large: ArrayBuffer | undefined;

  async read(message: IncomingMessage, limit: number, share: Share): Promise<Buffer> {
    const tooLarge = (): HttpError => new HttpError(413, `the body is over the limit of ${formatCount(limit)} bytes`);
    if (Number(message.headers['content-length']) > limit) throw tooLarge();
    let small = Buffer.alloc(0);
    let size = 0;
    try {
      // Closing on a body that is too large could cost the client the answer.
      for await (const chunk of message.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
        const end = size + chunk.length;
        if (end > limit) throw tooLarge();
        if (end <= SMALL_BYTES) small = Buffer.concat([small, chunk]);
        else {
          await share.grow(end);
          if (!this.#large) this.#append(small, 0, limit);
          this.#append(chunk, size, limit);
        }
        size = end;
      }
    } catch (error) {
      throw message.destroyed ? new HttpError(400, 'the body was cut short') : error;
    }
    return this.#large ? Buffer.from(this.#large, 0, size) : small;
  }

  /** What `read` gave, and every slice of it, must not be used afterwards. */
  free(): void {
    this.#large?.resize(0);
  }

  #append(chunk: Buffer, at: number, limit: number): void {
    this.#large ??= new ArrayBuffer(0, { maxByteLength: limit });
    this.#large.resize(at + chunk.length);
    new Uint8Array(this.#large, at, chunk.length).set(chunk);
  }
}
