// A decoder reads one value of an object: it checks it, keeps what Stowage reads, and fills in defaults.
// Decoders never change their input, though their result may share parts of it.
import { hideSecretsInFile } from '../../base/secrets.ts';
import { isMapping } from '../../documents/document.ts';

/** Never called with null or undefined. Returns undefined to leave the value out. Throws `DecodeError`. */
export type Decoder<T> = (value: unknown) => T | undefined;

/** A field that every result has. */
export interface Present<T> {
  decoder: Decoder<T>;
  whenAbsent: () => T;
}

/** A decoder for each field of `T`, so that the compiler keeps the types and the decoders in step. */
export type Fields<T> = {
  [K in keyof Required<T>]: undefined extends T[K]
    ? Decoder<NonNullable<T[K]>> | Present<NonNullable<T[K]>>
    : Present<T[K]>;
};

export type Mapping = Readonly<Record<string, unknown>>;

export class DecodeError extends Error {
  /** Filled in as the fault passes out through the enclosing decoders, so that sound input pays nothing for it. */
  readonly path: (string | number)[] = [];
  readonly hint: string | undefined;

  constructor(message: string, hint?: string) {
    super(message);
    this.hint = hint;
  }
}

function within(step: string | number, error: unknown): unknown {
  if (error instanceof DecodeError) error.path.unshift(step);
  return error;
}

export function describeValue(value: unknown): string {
  if (typeof value === 'string')
    return JSON.stringify(hideSecretsInFile(value.slice(0, 1000)).replace(/(?<=^.{60}).+/s, '…'));
  if (typeof value === 'number' || typeof value === 'bigint' || typeof value === 'boolean') return String(value);
  return Array.isArray(value) ? 'a list' : isMapping(value) ? 'a mapping' : 'nothing';
}

export function mismatch(wanted: string, value: unknown, hint?: string): DecodeError {
  return new DecodeError(`must be ${wanted}, not ${describeValue(value)}`, hint);
}

function asMapping(value: unknown): Mapping {
  if (isMapping(value)) return value;
  throw mismatch('a mapping', value, 'Write it as "key: value" lines, and check their indentation.');
}

export function required<T>(decoder: Decoder<T>): Present<T> {
  const whenAbsent = (): never => {
    throw new DecodeError('is missing or empty', 'Add the field, or check its spelling and indentation.');
  };
  return { decoder, whenAbsent };
}

export function defaulted<T>(decoder: Decoder<T>, fallback: T): Present<T> {
  return { decoder, whenAbsent: () => fallback };
}

let areInputsFixed = false;

/** For inputs that are never changed afterwards. A decoder that meets the same part twice in a row reads it once. */
export function decodeFixed<T>(work: () => T): T {
  areInputsFixed = true;
  try {
    return work();
  } finally {
    areInputsFixed = false;
  }
}

function keepingLast<T>(decoder: Decoder<T>): Decoder<T> {
  let lastValue: unknown;
  let lastResult: T | undefined;
  return (value) => {
    if (!areInputsFixed) return decoder(value);
    if (value !== lastValue) {
      lastResult = decoder(value);
      lastValue = value;
    }
    return lastResult;
  };
}

/** Keeps the named fields, in this order, and no others. */
export function record<T>(fields: NoInfer<Fields<T>>): Decoder<T> {
  const entries = Object.entries(fields as Record<string, Decoder<unknown> | Present<unknown>>).map(([key, field]) =>
    typeof field === 'function' ? { key, decoder: field, whenAbsent: undefined } : { key, ...field },
  );
  return keepingLast((value) => {
    const source = asMapping(value);
    const result: Record<string, unknown> = {};
    let index = 0;
    try {
      for (; index < entries.length; index++) {
        const { key, decoder, whenAbsent } = entries[index]!;
        const given = source[key];
        const kept = (given === undefined || given === null ? undefined : decoder(given)) ?? whenAbsent?.();
        if (kept !== undefined) result[key] = kept;
      }
    } catch (error) {
      throw within(entries[index]!.key, error);
    }
    return result as T;
  });
}

/** An empty list is left out, as the API server leaves it out. */
export function list<T>(decoder: Decoder<T>): Decoder<readonly T[]> {
  return keepingLast((value) => {
    if (!Array.isArray(value)) throw mismatch('a list', value, 'Start each item with "- ".');
    // An array that grows by `push` reserves room for 17 items, which adds up over a cluster's pods.
    const items = (value as unknown[]).map((item, index) => {
      try {
        return item === undefined || item === null ? undefined : decoder(item);
      } catch (error) {
        throw within(index, error);
      }
    });
    const kept = items.includes(undefined) ? items.filter((item) => item !== undefined) : (items as T[]);
    return kept.length > 0 ? kept : undefined;
  });
}

/** A mapping whose keys are the user's, sorted. An empty one is left out. */
export function dictionary<T>(
  decoder: Decoder<T>,
  keeps?: (key: string) => boolean,
): Decoder<Readonly<Record<string, T>>> {
  const read = (source: Mapping, key: string): T | undefined => {
    const given = source[key];
    try {
      return given === undefined || given === null || keeps?.(key) === false ? undefined : decoder(given);
    } catch (error) {
      throw within(key, error);
    }
  };
  const rebuild = (source: Mapping): Record<string, T> | undefined => {
    const entries = Object.keys(source)
      .sort()
      .map((key) => [key, read(source, key)] as const);
    const kept = entries.filter((entry): entry is [string, T] => entry[1] !== undefined);
    // Unlike assignment, `fromEntries` makes `__proto__` an ordinary key.
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  };
  return keepingLast((value) => {
    const source = asMapping(value);
    let previous: string | undefined;
    for (const key in source) {
      const kept = read(source, key);
      if (kept === undefined || kept !== source[key] || (previous !== undefined && key < previous))
        return rebuild(source);
      previous = key;
    }
    return previous === undefined ? undefined : (source as Record<string, T>);
  });
}

/**
 * Adds a rule that spans fields. `finish` returns its argument if all is well, undefined to leave the value out,
 * or a changed copy, which is read again so that its keys keep their order.
 */
export function finished<T>(decoder: Decoder<T>, finish: (value: T) => T | undefined): Decoder<T> {
  return keepingLast((value) => {
    const read = decoder(value);
    const result = read === undefined ? undefined : finish(read);
    return result === read || result === undefined ? result : decoder(result);
  });
}

/** Leaves out a mapping of which nothing is kept, where that means the same as its absence. */
export function nonEmpty<T extends object>(decoder: Decoder<T>): Decoder<T> {
  return (value) => {
    const read = decoder(value);
    return read && Object.keys(read).length > 0 ? read : undefined;
  };
}
