// What `stowage record` writes: a header, then one event on each line, all as JSON. Lines are only ever added.
import { z } from 'zod';
import { InputError } from '../../base/errors.ts';
import { checkHeap } from '../../base/memory.ts';
import { countMatches } from '../../documents/limits.ts';
import type { Source } from '../../documents/source.ts';
import type { Kind, Kinds } from '../../kube/objects/kinds.ts';
import { normalizeAs } from '../normalize.ts';

export const RECORDING_VERSION = 1;
/** The most that `JSON.parse` takes for one. */
const VALUE_BYTES = 80;

const HEADER = z.object({
  stowageRecording: z.literal(RECORDING_VERSION),
  /** The date of second 0. */
  startedAt: z.iso.datetime(),
  /** A digest of the API server's address. */
  cluster: z.string(),
});

const objectOf = <K extends Kind>(kind: K): z.ZodType<Kinds[K]> =>
  z.record(z.string(), z.unknown()).transform((raw) => normalizeAs(kind, raw));
/** Seconds since `startedAt`. The lines need not be in order of time. */
const time = z.number().min(0).max(1e9);

const EVENT = z.discriminatedUnion('type', [
  /** A node as it was at the start. */
  z.object({ type: z.literal('node-found'), time, node: objectOf('Node') }),
  z.object({ type: z.literal('node-changed'), time, node: objectOf('Node') }),
  z.object({ type: z.literal('node-deleted'), time, name: z.string() }),
  z.object({ type: z.literal('group'), time, group: objectOf('PodGroup') }),
  /** A pod that was on a node at the start. `key` is `namespace/name`. */
  z.object({ type: z.literal('pod-found'), time, uid: z.string(), key: z.string() }),
  z.object({ type: z.literal('pod-submitted'), time, uid: z.string(), pod: objectOf('Pod') }),
  z.object({ type: z.literal('pod-bound'), time, uid: z.string() }),
  /** It has finished, or has been deleted. */
  z.object({ type: z.literal('pod-ended'), time, uid: z.string() }),
]);

export type RecordingHeader = z.infer<typeof HEADER>;
export type RecordedEvent = z.infer<typeof EVENT>;

export interface Recording {
  header: RecordingHeader;
  events: RecordedEvent[];
}

interface Line {
  line: string;
  index: number;
  isLast: boolean;
}

/** A last line that a kill has cut short is left out. */
export function parseRecording({ file, text }: Source): Recording {
  const damaged = (index: number, problem: string): InputError =>
    new InputError(`${file}:${index + 1}: this line of the recording is damaged: ${problem}`, {
      hint: index > 0 ? 'Remove the line, or record again.' : 'Record again.',
    });
  const valueOf = ({ line, index, isLast }: Line): unknown => {
    checkHeap(4 * line.length + VALUE_BYTES * countMatches(line, /[,[{]/g), file);
    try {
      return JSON.parse(line.trim());
    } catch {
      if (index > 0 && isLast) return undefined;
      throw damaged(index, 'it is not JSON');
    }
  };
  const decode = <T>(schema: z.ZodType<T>, value: unknown, index: number): T => {
    try {
      return schema.parse(value);
    } catch (error) {
      const issue = error instanceof z.ZodError ? error.issues[0]! : undefined;
      if (issue) throw damaged(index, `${issue.path.join('.')}: ${issue.message}`);
      throw error instanceof InputError ? damaged(index, error.message) : error;
    }
  };

  const lines = linesOf(text);
  const first = valueOf(lines.next().value as Line) as { stowageRecording?: unknown };
  const version = first.stowageRecording;
  if (typeof version === 'number' && version > RECORDING_VERSION) {
    const message = `${file} has format ${version}, and this Stowage reads recordings up to format ${RECORDING_VERSION}`;
    throw new InputError(message, { hint: 'Upgrade Stowage.' });
  }
  const recording: Recording = { header: decode(HEADER, first, 0), events: [] };
  for (const each of lines) {
    const value = each.line.trim() === '' ? undefined : valueOf(each);
    if (value !== undefined) recording.events.push(decode(EVENT, value, each.index));
  }
  return recording;
}

/** One at a time, as a list of them all might not fit in the heap. */
function* linesOf(text: string): Generator<Line> {
  for (let index = 0, start = 0; start <= text.length; index++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    yield { line: text.slice(start, end), index, isLast: found < 0 };
    start = end + 1;
  }
}
