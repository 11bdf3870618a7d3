// Matches pkg/webhooks/admission/cronjobs in Volcano, which reads a schedule with ParseStandard of robfig/cron 3.
import { mismatch } from '../../snapshot/decoders/decoder.ts';
import { anyText } from '../../snapshot/decoders/values.ts';

const DESCRIPTOR =
  /^@(yearly|annually|monthly|weekly|daily|midnight|hourly|every [+-]?(0|((\d+(\.\d*)?|\.\d+)([nuµμm]?s|m|h))+))$/;
const FIELDS: readonly (readonly [least: number, most: number, names?: string])[] = [
  [0, 59],
  [0, 23],
  [1, 31],
  [1, 12, 'jan feb mar apr may jun jul aug sep oct nov dec'],
  [0, 6, 'sun mon tue wed thu fri sat'],
];

function isRange(written: string, [least, most, names]: (typeof FIELDS)[number]): boolean {
  const parts = /^(?:[*?]|(\w+)(?:-(\w+))?)(?:\/0*[1-9]\d*)?$/.exec(written.toLowerCase());
  if (!parts) return false;
  const [, first = `${least}`, last = first] = parts;
  const valueOf = (word: string): number =>
    /^\d+$/.test(word) ? Number(word) : least + (names?.split(' ').indexOf(word) ?? -1);
  return least <= valueOf(first) && valueOf(first) <= valueOf(last) && valueOf(last) <= most;
}

export function cronSchedule(value: unknown): string {
  const written = anyText(value);
  const fields = written.trim().split(/\s+/);
  const isField = (field: string, index: number): boolean =>
    field.split(',').every((range) => !range || isRange(range, FIELDS[index]!));
  if (DESCRIPTOR.test(written) || (fields.length === FIELDS.length && fields.every(isField))) return written;
  throw mismatch('a cron schedule', value, 'Write five fields, as in "0 3 * * *". A time zone goes in timeZone.');
}

export function timeZone(value: unknown): string {
  const written = anyText(value);
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone: written }).resolvedOptions().timeZone;
    // Unlike Go, Intl takes offsets and any letter case.
    if (/^[A-Z]/.test(written) && (known === written || known.toLowerCase() !== written.toLowerCase())) return written;
  } catch {
    // Refused below.
  }
  throw mismatch('the name of a time zone', value, 'Write it as in Europe/Paris.');
}
