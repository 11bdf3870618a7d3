import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { sourceOf } from '../documents/source.ts';
import type { FileState } from './files.ts';
import { filesOf, type Change, type FileChange } from './transaction/change.ts';

/** A key inside a config, in a comment too: all from its field to the next field, however it is quoted or folded. */
const INLINE_KEY = /(key-?data["']?\s*:)([^:,}]*?)(?=[\w-]*["']?\s*:|[,}]|$)/gi;
/** Wherever else it is, as under an anchor: base64 that starts a PEM block, with its further lines. */
const ENCODED_PEM = /LS0tLS1CRUdJTi[\w+/=]*(?:[\s#\\]+[\w+/=]{8,}(?![\w+/=]*["']?:))*/g;
const PEM_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY-----/;

export interface FileDiff {
  /** The path on the host. */
  file: string;
  /** A unified diff; for a key or a generated file, its header and a line that says what happens. */
  diff: string;
}

export function diffsOf(change: Pick<Change, 'stages'>): FileDiff[] {
  return filesOf(change).map((file) => ({ file: file.path, diff: diffOf(file) }));
}

export function holdsPrivateKey(text: string): boolean {
  return PEM_KEY.test(text) || hideKeys(text) !== text;
}

function diffOf({ path, before, after, summary }: FileChange): string {
  const [from, to] = [before ? path : '/dev/null', after ? path : '/dev/null'];
  const [old, next] = [textOf(before), textOf(after)];
  const note = (text: string): string => `--- ${from}\n+++ ${to}\n(${text})\n`;
  if (summary !== undefined) return note(summary);
  if (before && after && old === next) return note(`mode ${before.mode.toString(8)} becomes ${after.mode.toString(8)}`);
  if (PEM_KEY.test(old + next) || (before && after && hideKeys(old) === hideKeys(next))) {
    return note(`a private key is ${after ? 'written' : 'removed'}; it is never shown`);
  }
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(from, to, hideKeys(old), hideKeys(next), undefined, undefined, options);
}

function textOf(state: FileState | undefined): string {
  return state ? sourceOf('', state.bytes).text : '';
}

function hideKeys(text: string): string {
  const isKey = (encoded: string): boolean => PEM_KEY.test(Buffer.from(encoded, 'base64').toString());
  return text
    .replace(ENCODED_PEM, (encoded) => (isKey(encoded) ? '***' : encoded))
    .replace(INLINE_KEY, (_, field: string, value: string) => field + value.replace(/[\w+/=]{4,}/g, '***'));
}
