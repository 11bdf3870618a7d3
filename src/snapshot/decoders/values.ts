import { parseQuantityCached } from '../../kube/quantity.ts';
import { dictionary, list, mismatch, record, type Decoder } from './decoder.ts';

/** Text in which empty differs from absent. */
export function anyText(value: unknown): string {
  if (typeof value === 'string') return value;
  throw mismatch('text', value, typeof value === 'object' ? undefined : 'Put the value in quotes.');
}

export const text: Decoder<string> = (value) => anyText(value) || undefined;

export function oneOf(...choices: string[]): Decoder<string> {
  return (value) => {
    if (value === '') return undefined;
    const choice = choices[choices.indexOf(value as string)];
    if (choice !== undefined) return choice;
    throw mismatch(`one of ${choices.join(', ')}`, value, 'Check its spelling and its capitals.');
  };
}

export function flag(value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw mismatch('true or false', value, 'Write it without quotes.');
}

export function integer(value: unknown): number {
  const number = typeof value === 'bigint' ? Number(value) : value;
  if (typeof number === 'number' && Number.isInteger(number) && Math.abs(number) <= 2 ** 63) return number;
  throw mismatch('a whole number', value, 'Write it in digits, without quotes.');
}

export function integerIn(least: number, most: number): Decoder<number> {
  return (value) => {
    const number = integer(value);
    if (number >= least && number <= most) return number;
    throw mismatch(`from ${least} to ${most}`, value);
  };
}

export const MAX_INT32 = 2 ** 31 - 1;
export const count = integerIn(0, MAX_INT32);
export const int32 = integerIn(-MAX_INT32 - 1, MAX_INT32);

export const countOrPercent: Decoder<number | string> = (value) => {
  if (typeof value !== 'string') return count(value);
  if (/^\d+%$/.test(value)) return value;
  throw mismatch('a whole number or a percentage', value, 'Write it as 2 or as 25%.');
};

export function quantity(value: unknown): string {
  const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint';
  const written = isScalar ? String(value).trim() : '';
  const nanos = parseQuantityCached(written);
  if (nanos === undefined) throw mismatch('a quantity', value, 'Write it as 500m, 2, 512Mi or 4Gi: no space and no B.');
  if (nanos < 0n) throw mismatch('zero or more', value);
  return written;
}

const RFC_3339 =
  /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;

export function timestamp(value: unknown): string {
  if (typeof value === 'string' && RFC_3339.test(value)) return value;
  throw mismatch('a time', value, 'Write it as 2026-01-31T09:00:00Z.');
}

export const texts = list(anyText);
export const labels = dictionary(anyText);
export const resourceList = dictionary(quantity);
/** A mapping of which only the presence matters. */
export const marker = record<object>({});
