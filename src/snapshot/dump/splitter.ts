import { InputError } from '../../base/errors.ts';
import { checkHeap } from '../../base/memory.ts';
import { KUBECTL_MESSAGE, KUBECTL_MESSAGE_PROBLEM } from '../../documents/kubectl-message.ts';
import { countMatches, MAX_DEPTH, MAX_OBJECT_BYTES } from '../../documents/limits.ts';

/** Cuts a dump into values as its bytes arrive, so that only one is held at a time. Throws `DumpFault`. */
export interface Splitter {
  push(chunk: Buffer): void;
  end(): void;
}

/** Receives a dump's values in order, each with the line on which it starts. They may share parts, so it must not change them. */
export interface DumpSink {
  /** A document's `items` begin. `head` holds the fields written before them. */
  beginItems(head: unknown, line: number): void;
  item(value: unknown, line: number): void;
  /** A whole document, less the items that have been passed to `item`. */
  document(value: unknown, line: number): void;
}

/** A fault at a line of the file that is being read. */
export class DumpFault extends InputError {
  readonly line: number;

  constructor(line: number, message: string, hint: string | undefined) {
    super(message, { hint });
    this.line = line;
  }
}

export const MAKE_A_DUMP = 'Make a snapshot with "stowage snapshot".';

export function cutShort(line: number, detail: string): DumpFault {
  return new DumpFault(
    line,
    `the file is cut short: ${detail}`,
    'Copy or dump it again, and check that the disk is not full.',
  );
}

export function tooLarge(line: number, hint: string): DumpFault {
  return new DumpFault(
    line,
    `the object that starts here is over the limit of ${MAX_OBJECT_BYTES / 2 ** 20} MiB`,
    hint,
  );
}

export function tooDeep(line: number): DumpFault {
  return new DumpFault(
    line,
    `values are nested more than ${MAX_DEPTH} deep`,
    `No Kubernetes object is. ${MAKE_A_DUMP}`,
  );
}

/** Throws if `text`, which starts a line, is a message from kubectl. YAML would take some of those for keys. */
export function refuseKubectlMessage(text: string, line: number): void {
  if (text.search(KUBECTL_MESSAGE) === 0)
    throw new DumpFault(line, KUBECTL_MESSAGE_PROBLEM.message, KUBECTL_MESSAGE_PROBLEM.hint);
}

/** What a parser holds at once: at most `bytes` for each match of `marks`. */
export interface ParseCost {
  marks: RegExp;
  bytes: number;
}

/** Throws if the heap has no room to parse `text`. For a small text, a guess is cheaper than a count. */
export function checkHeapToParse(text: string, { marks, bytes }: ParseCost): void {
  const count = text.length < 32 * 1024 ? text.length / 2 : countMatches(text, marks);
  checkHeap(count * bytes + 4 * text.length);
}
