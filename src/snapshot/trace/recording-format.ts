// What `stowage record` writes: a header, then one event on each line, all as JSON. Lines are only ever added.
import { z } from 'zod';
import { InputError } from '../../base/errors.ts';
import { checkHeap } from '../../base/memory.ts';
import type { Source } from '../../documents/source.ts';
import type { Kind, Kinds } from '../../kube/objects/kinds.ts';
import { normalizeAs } from '../normalize.ts';

export const RECORDING_VERSION = 1;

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

/** A last line that a kill has cut short is left out. */
export function parseRecording({ file, text }: Source): Recording {
  const lines = text.split('\n');
  const damaged = (index: number, problem: string): InputError =>
    new InputError(`${file}:${index + 1}: this line of the recording is damaged: ${problem}`, {
      hint: index > 0 ? 'Remove the line, or record again.' : 'Record again.',
    });
  const valueAt = (index: number): unknown => {
    checkHeap(4 * lines[index]!.length, file);
    try {
      return JSON.parse(lines[index]!.trim());
    } catch {
      if (index > 0 && (index === lines.length - 1 || lines[index]!.trim() === '')) return undefined;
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

  const first = valueAt(0) as { stowageRecording?: unknown };
  const version = first.stowageRecording;
  if (typeof version === 'number' && version > RECORDING_VERSION) {
    const message = `${file} has format ${version}, and this Stowage reads recordings up to format ${RECORDING_VERSION}`;
    throw new InputError(message, { hint: 'Upgrade Stowage.' });
  }
  return {
    header: decode(HEADER, first, 0),
    events: lines.flatMap((_, index) => {
      const value = index === 0 ? undefined : valueAt(index);
      return value === undefined ? [] : decode(EVENT, value, index);
    }),
  };
}
