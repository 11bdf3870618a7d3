import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import * as z from 'zod/mini';

/** Starts each line of the protocol. A login shell may print lines of its own, and those are passed over. */
export const MARK = 'stowage-agent:';

const HEARTBEAT_MS = 1000;
/** How many heartbeats may go by in silence. Counting them, not the time, makes a busy process no less patient. */
const PATIENCE = 30;

const REQUEST = z.object({ id: z.int(), method: z.string(), args: z.array(z.unknown()) });
const MESSAGE = z.union([
  /** The start-up script's lines: it lacks the file with this digest, or cannot go on. */
  z.object({ lacks: z.string() }),
  z.object({ refused: z.enum(['platform', 'folder', 'digest']), detail: z.string() }),
  z.object({ version: z.string() }),
  REQUEST,
  z.object({ progress: z.string() }),
  z.strictObject({ id: z.int(), result: z.optional(z.unknown()) }),
  z.object({ id: z.int(), error: z.object({ name: z.string(), message: z.string(), hint: z.optional(z.string()) }) }),
  z.object({ heartbeat: z.literal(true) }),
]);

export type Request = z.infer<typeof REQUEST>;
export type Message = z.infer<typeof MESSAGE>;

/** Lines of JSON between a coordinator and an agent. ssh may take hours to notice a dead link, so both ends keep watch. */
export class Channel {
  private readonly output: Writable;
  private silentBeats = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(input: Readable, output: Writable, onMessage: (message: Message) => void) {
    this.output = output;
    // The end of the input tells of a broken pipe.
    output.on('error', () => {});
    input.on('data', () => (this.silentBeats = 0));
    createInterface({ input, crlfDelay: Infinity }).on('line', (line) => {
      const message = parse(line);
      if (message && !('heartbeat' in message)) onMessage(message);
    });
  }

  send(message: Message): void {
    // Later Nodes end a line at these too, and JSON leaves them as they are.
    const line = JSON.stringify(message, toWire).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
    this.output.write(`${MARK}${line}\n`);
  }

  /** Sends heartbeats until `stop`, and calls `onSilence` while the other end sends nothing. */
  watch(onSilence: () => void): void {
    this.timer = setInterval(() => {
      this.send({ heartbeat: true });
      if (++this.silentBeats >= PATIENCE) onSilence();
    }, HEARTBEAT_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }
}

/** Undefined for a line of someone else's, and for the last one of a connection that broke. */
function parse(line: string): Message | undefined {
  const start = line.indexOf(MARK);
  try {
    return start < 0 ? undefined : MESSAGE.parse(fromWire(JSON.parse(line.slice(start + MARK.length))));
  } catch {
    return undefined;
  }
}

/** JSON has no maps or dates, and turns an undefined argument into null. */
function toWire(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  if (original instanceof Map) return { $map: [...original] };
  if (original instanceof Date) return { $date: value };
  return original === undefined && Array.isArray(this) ? { $undefined: true } : value;
}

function fromWire(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(fromWire);
  if (typeof value !== 'object' || value === null) return value;
  if ('$map' in value) return new Map(fromWire(value.$map) as [unknown, unknown][]);
  if ('$date' in value) return new Date(value.$date as string);
  if ('$undefined' in value) return undefined;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fromWire(item)]));
}
