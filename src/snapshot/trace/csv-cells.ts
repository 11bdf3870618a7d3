// The values of a CSV trace, as people and spreadsheets write them. What could mean two things is refused.
import { parseSeconds } from '../../kube/duration.ts';
import { parseQuantity } from '../../kube/quantity.ts';
import { isExtendedResource } from '../../kube/validation.ts';

/** What is wrong with one cell. The reader adds its place. */
export class CellError extends Error {
  readonly hint: string;

  constructor(problem: string, hint: string) {
    super(problem);
    this.hint = hint;
  }
}

const DAY = 86_400;
/** A century keeps every simulated date within what a timestamp can hold. */
const MOST_SECONDS = 100 * 365 * DAY;
const LEAST_MEMORY = 1_000_000n;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const DATE =
  /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T ]+(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?)? ?(?:Z|UTC|([-+]\d\d):?(\d\d)?(?: UTC)?)?$/i;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
/** As Slurm and spreadsheets write a duration: `1-02:30:00`, `26:30:00`. */
const CLOCK = /^(?:(\d+)-)?(\d+):([0-5]\d):([0-5]\d(?:\.\d+)?)$/;

/** A number with a point and no grouping. Text that is no number comes back as it is. */
function plainNumber(text: string, hasDecimalComma: boolean): string {
  if (/^[-+]?[1-9]\d{0,2}([ '\u00A0\u202F]\d{3})+([.,]\d+)?$/.test(text))
    return text.replace(/[^-+\d.,]/g, '').replace(',', '.');
  if (/^[-+]?[1-9]\d{0,2}(,\d{3}){2,}$|^[-+]?[1-9]\d{0,2}(,\d{3})+\.\d+$/.test(text)) return text.replaceAll(',', '');
  if (/^[-+]?[1-9]\d{0,2}(\.\d{3}){2,}$|^[-+]?[1-9]\d{0,2}(\.\d{3})+,\d+$/.test(text))
    return text.replaceAll('.', '').replace(',', '.');
  if ((hasDecimalComma ? /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/ : /^[-+]?[1-9]\d{0,2},\d{3}$/).test(text)) {
    const [whole, fraction] = text.split(/[.,]/);
    throw new CellError(
      `could be ${whole}${fraction} or a fraction`,
      `Write ${whole}${fraction} or ${whole}.${fraction}0, with no separator for thousands.`,
    );
  }
  return /^[-+]?\d+,\d+$/.test(text) ? text.replace(',', '.') : text;
}

/** Reads the cells of one file. Each method throws `CellError`. */
export class Cells {
  /** Spreadsheets put `;` between the cells where a comma marks the decimals. */
  private readonly hasDecimalComma: boolean;

  constructor(delimiter: string) {
    this.hasDecimalComma = delimiter === ';';
  }

  /** Undefined for what is no number. */
  number(text: string): number | undefined {
    const plain = NUMBER.test(text) && !this.hasDecimalComma ? text : plainNumber(text, this.hasDecimalComma);
    return NUMBER.test(plain) ? Number(plain) : undefined;
  }

  count(text: string): number {
    const count = this.number(text);
    if (count !== undefined && Number.isInteger(count) && count >= 1) return count;
    throw new CellError('is no number of pods', 'Give a whole number of at least 1.');
  }

  /** Seconds; for a date, since 1970. A date without a zone is in UTC. */
  submit(text: string): { seconds: number; isDate: boolean } {
    const date = DATE.exec(withYearFirst(text));
    const seconds = date ? secondsOfDate(date) : (this.number(text) ?? parseSeconds(text));
    if (seconds === undefined) {
      const problem = /^\d\d?[-/.]\d\d?[-/.]\d/.test(text) ? 'does not show which is the month' : 'is no time';
      throw new CellError(problem, 'Give seconds, or a time such as 2026-01-31T12:00:00Z.');
    }
    return { seconds: checkedSeconds(seconds), isDate: date !== null };
  }

  duration(text: string): number {
    const seconds = this.number(text) ?? secondsOfClock(text) ?? parseSeconds(text);
    if (seconds !== undefined) return checkedSeconds(seconds);
    throw new CellError('is no duration', 'Give seconds, or a duration such as 2h30m or 02:30:00.');
  }

  /** Undefined for none of the resource. */
  quantity(resource: string, text: string): string | undefined {
    const [, digits = '', unit = ''] = /^(.*?) ?([a-z]*)$/i.exec(text)!;
    // People write 16GB and 16GiB for what Kubernetes calls 16G and 16Gi.
    const quantity = plainNumber(digits, this.hasDecimalComma) + unit.replace(/^([kMGTP]|[KMGTP]i)B$/, '$1');
    const nanos = /\d/.test(digits) ? parseQuantity(quantity) : undefined;
    if (nanos === undefined || nanos < 0n)
      throw new CellError('is no amount', 'Give what one pod asks for, such as 2, 500m or 16Gi.');
    if (isExtendedResource(resource) && nanos % 10n ** 9n !== 0n)
      throw new CellError('is a fraction', `Kubernetes gives out ${resource} only in whole units.`);
    // Kubernetes reads 16 as bytes and 512m as half of one, and any number of such pods would fit.
    if (resource === 'memory' && nanos > 0n && nanos < LEAST_MEMORY * 10n ** 9n && /^m?$/.test(unit))
      throw new CellError('would be less than a megabyte', 'Give the unit, as in 16Gi or 512Mi.');
    return nanos === 0n ? undefined : quantity;
  }
}

function checkedSeconds(seconds: number): number {
  if (seconds < 0) throw new CellError('is negative', 'Give 0 or more.');
  if (seconds > MOST_SECONDS) throw new CellError('is over a hundred years', 'Give seconds, not milliseconds.');
  return seconds;
}

/** For the other ways to write a date that cannot be mistaken: `31.01.2026`, `31 Jan 2026`, `Jan 31, 2026`. */
function withYearFirst(text: string): string {
  const numberOf = (month: string): number => MONTHS.indexOf(month.toLowerCase()) + 1;
  return text
    .replace(/^(\d\d?)\.(\d\d?)\.(\d{4})/, '$3-$2-$1')
    .replace(/^([a-z]{3})[a-z]* (\d\d?), /i, '$2 $1 ')
    .replace(
      /^(\d\d?)[ -]([a-z]{3})[a-z]*[ -](\d{4}),?/i,
      (_, day, month: string, year) => `${year}-${numberOf(month)}-${day}`,
    );
}

function secondsOfDate(parts: RegExpExecArray): number | undefined {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0, zoneHours = 0, zoneMinutes = 0] = parts
    .slice(1)
    .map((part: string | undefined) => Number(part?.replace(',', '.') ?? 0));
  const date = new Date(Date.UTC(year, month - 1, day, hour, minute));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day || minute > 59 || second >= 61) return undefined;
  const zone = zoneHours * 3600 + (parts[7]?.startsWith('-') ? -60 : 60) * zoneMinutes;
  return date.getTime() / 1000 + second - zone;
}

function secondsOfClock(text: string): number | undefined {
  const [isClock, days = 0, hours, minutes, seconds] = CLOCK.exec(text) ?? [];
  return isClock ? Number(days) * DAY + Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds) : undefined;
}
