import { nearestSpan, type Value } from '../../documents/document.ts';
import { resolvePlainScalar } from '../../documents/scalars.ts';
import { formatDuration, parseDuration } from '../../kube/duration.ts';
import { wrongType, type JsonSchema, type Schema } from './schema.ts';

interface ScalarType<T> {
  /** Ends "… must be". */
  expected: string;
  hint: string;
  zero: T;
  json: JsonSchema;
  /** Undefined refuses the value. `jsonText` is how a JSON document spells it. */
  convert(value: Value, jsonText: string | undefined): T | undefined;
}

export function scalar<T>(type: ScalarType<T>): Schema<T> {
  return {
    read(value, path, decoding) {
      if (value === null) return undefined;
      const { document } = decoding;
      const span = document.isJson ? nearestSpan(document, path) : undefined;
      const converted = type.convert(value, span && document.source.text.slice(span.start, span.end));
      if (converted !== undefined) return converted;
      const quoted = typeof value === 'string' && type.convert(resolvePlainScalar(value), undefined) !== undefined;
      return wrongType(value, path, decoding, type.expected, quoted ? 'Remove the quotes.' : type.hint);
    },
    zero: () => type.zero,
    jsonSchema: () => type.json,
  };
}

export const string = scalar({
  expected: 'text',
  hint: 'Write it as text in quotes. Without them, digits are a number and words such as no and on are booleans.',
  zero: '',
  json: { type: 'string' },
  convert: (value) => (typeof value === 'string' ? value : undefined),
});

export const boolean = scalar({
  expected: 'true or false',
  hint: 'Write true or false.',
  zero: false,
  json: { type: 'boolean' },
  convert: (value) => (typeof value === 'boolean' ? value : undefined),
});

/** YAML's `8.0` and `1e2` are whole numbers to Go; JSON's are not. Past 2^53 the result is the nearest double. */
export function integer(least: bigint, most: bigint): Schema<number> {
  return scalar({
    expected: 'a whole number',
    hint: `Write digits with no unit or decimal point${most < 2n ** 53n ? `, from ${least} to ${most}` : ''}.`,
    zero: 0,
    json: { type: 'integer', minimum: Number(least), maximum: Number(most) },
    convert(value, jsonText = '') {
      const isWhole = typeof value === 'bigint' || (typeof value === 'number' && Number.isInteger(value));
      return isWhole && value >= least && value <= most && !/[.e]/i.test(jsonText) ? Number(value) + 0 : undefined;
    },
  });
}

export const int32 = integer(-(2n ** 31n), 2n ** 31n - 1n);
export const int64 = integer(-(2n ** 63n), 2n ** 63n - 1n);

function floating(round: (value: number) => number): Schema<number> {
  return scalar({
    expected: 'a number',
    hint: 'Write digits with no unit, such as 50 or 0.5.',
    zero: 0,
    json: { type: 'number' },
    convert(value) {
      const rounded = typeof value === 'number' || typeof value === 'bigint' ? round(Number(value)) : NaN;
      return Number.isFinite(rounded) ? rounded : undefined;
    },
  });
}

export const float64 = floating((value) => value);

/** Gives the shortest decimal for the 32-bit value, as Go prints it. */
export const float32 = floating((value) => {
  const single = Math.fround(value);
  const decimals = Array.from({ length: 9 }, (_, index) => Number(single.toPrecision(index + 1)));
  return decimals.find((decimal) => Math.fround(decimal) === single) ?? single;
});

/** Go's `*metav1.Duration`, given in its normal form: `1.5h` reads as `1h30m0s`. */
export const optionalDuration = scalar({
  expected: 'a duration',
  hint: 'Write a number and a unit (ns, us, ms, s, m or h), such as 30s or 1h30m.',
  zero: '0s',
  json: { type: 'string', pattern: '^[-+]?(0|((\\d+\\.?\\d*|\\.\\d+)(ns|us|\u00B5s|\u03BCs|ms|s|m|h))+)$' },
  convert(value) {
    const nanoseconds = typeof value === 'string' ? parseDuration(value) : undefined;
    return nanoseconds === undefined ? undefined : formatDuration(nanoseconds);
  },
});

/** Go's `metav1.Duration`, which alone among types refuses a null. */
export const duration: Schema<string> = {
  ...optionalDuration,
  read: (value, path, decoding) =>
    value === null
      ? wrongType(value, path, decoding, 'a duration', 'Give it a value such as 30s, or remove the key.')
      : optionalDuration.read(value, path, decoding),
};

/** Go's `[]byte`, given as base64 in its normal form. A list of byte values is taken too. */
export const base64 = scalar({
  expected: 'base64',
  hint: 'Encode the content with `base64 -w0`.',
  zero: '',
  json: { type: 'string', contentEncoding: 'base64' },
  convert(value) {
    if (Array.isArray(value)) {
      const isBytes = value.every((item): item is number => typeof item === 'number' && item === (item & 0xff));
      return isBytes ? Buffer.from(value).toString('base64') : undefined;
    }
    const text = typeof value === 'string' ? value.replace(/[\r\n]/g, '') : undefined;
    const isBase64 = text !== undefined && text.length % 4 === 0 && /^[a-z\d+/]*={0,2}$/i.test(text);
    return isBase64 ? Buffer.from(text, 'base64').toString('base64') : undefined;
  },
});

/** Go's `RawExtension`: any value, kept for a later `decode` once its type is known. */
export const raw: Schema<Value> = { read: (value) => value ?? undefined, zero: () => null, jsonSchema: () => ({}) };
