const MICROSECOND = 1000n;
const MILLISECOND = 1000n * MICROSECOND;
const SECOND = 1000n * MILLISECOND;
const MINUTE = 60n * SECOND;
const HOUR = 60n * MINUTE;

const UNITS = new Map([
  ['ns', 1n],
  ['us', MICROSECOND],
  ['\u00B5s', MICROSECOND],
  ['\u03BCs', MICROSECOND],
  ['ms', MILLISECOND],
  ['s', SECOND],
  ['m', MINUTE],
  ['h', HOUR],
]);

/** Nanoseconds in a Go duration such as `1h30m` or `-1.5s`; undefined for text that Go refuses. */
export function parseDuration(text: string): bigint | undefined {
  const unsigned = text.replace(/^[-+]/, '');
  if (unsigned === '0') return 0n;
  let total = 0n;
  let length = 0;
  for (const [part, whole = '', fraction = '', name = ''] of unsigned.matchAll(/(\d*)(?:\.(\d*))?([^\d.]+)/gy)) {
    const unit = UNITS.get(name);
    if (unit === undefined || whole + fraction === '') return undefined;
    total += (BigInt(whole + fraction) * unit) / 10n ** BigInt(fraction.length);
    length += part.length;
  }
  if (length === 0 || length < unsigned.length) return undefined;
  const signed = text.startsWith('-') ? -total : total;
  return BigInt.asIntN(64, signed) === signed ? signed : undefined;
}

/** As `parseDuration`, in the unit of JavaScript's timers. */
export function parseDurationMs(text: string): number | undefined {
  const nanoseconds = parseDuration(text);
  return nanoseconds === undefined ? undefined : Number(nanoseconds) / 1e6;
}

/** A duration as people write one: as Go reads it, with days, spaces or capitals, or as a plain number of seconds. */
export function parseSeconds(text: string): number | undefined {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  const compact = text.toLowerCase().replace(/(?<=[a-z]) | (?=[a-z])/g, '');
  const [, days, rest = ''] = /^(?:(\d+(?:\.\d+)?)d)?(.*)$/s.exec(compact)!;
  const ms = days !== undefined && rest === '' ? 0 : parseDurationMs(rest);
  return ms === undefined ? undefined : Number(days ?? 0) * 86_400 + ms / 1000;
}

/** A length of time for people to read, in its two largest units: `0.5s`, `4m12s`, `29h9m`, `3d4h`. */
export function formatSeconds(seconds: number): string {
  if (seconds < 59.5) return `${seconds < 10 ? +seconds.toFixed(1) : Math.round(seconds)}s`;
  const [large, small, step, ratio] =
    seconds < 3599.5
      ? (['m', 's', 1, 60] as const)
      : seconds < 48 * 3600
        ? (['h', 'm', 60, 60] as const)
        : (['d', 'h', 3600, 24] as const);
  const steps = Math.round(seconds / step);
  return `${Math.floor(steps / ratio)}${large}${steps % ratio > 0 ? `${steps % ratio}${small}` : ''}`;
}

/** Writes nanoseconds as Go does: `1h30m0s`, `1.5s`, `250ms`. */
export function formatDuration(nanoseconds: bigint): string {
  if (nanoseconds < 0n) return `-${formatDuration(-nanoseconds)}`;
  if (nanoseconds === 0n) return '0s';
  if (nanoseconds < MICROSECOND) return `${nanoseconds}ns`;
  if (nanoseconds < MILLISECOND) return `${inUnit(nanoseconds, MICROSECOND)}\u00B5s`;
  if (nanoseconds < SECOND) return `${inUnit(nanoseconds, MILLISECOND)}ms`;
  const hours = nanoseconds >= HOUR ? `${nanoseconds / HOUR}h` : '';
  const minutes = nanoseconds >= MINUTE ? `${(nanoseconds % HOUR) / MINUTE}m` : '';
  return `${hours}${minutes}${inUnit(nanoseconds % MINUTE, SECOND)}s`;
}

function inUnit(nanoseconds: bigint, unit: bigint): string {
  // Adding the unit keeps the fraction's leading zeros.
  const fraction = String(unit + (nanoseconds % unit)).slice(1);
  return `${nanoseconds / unit}.${fraction}`.replace(/\.?0*$/, '');
}
