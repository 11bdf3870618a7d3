import type { Document, Path, Value } from '../../documents/document.ts';
import type { Problem } from '../../documents/findings.ts';
import type { Release } from '../../kube/release.ts';

/** Which program is reading. It decides which fields exist. */
export interface Dialect {
  /** Without one, the fields of every release exist. */
  release?: Release;
  apiVersion?: string;
  /** Keys match in any letter case, as in Go's `encoding/json`. */
  ignoreCase?: boolean;
}

/** A program is strict or lenient by the severity that its rule table gives to `unknown-field`. */
export interface DecodeFault extends Problem {
  kind: 'unknown-field' | 'wrong-type';
}

export interface Decoding extends Dialect {
  document: Document;
  faults: DecodeFault[];
}

export type JsonSchema = Record<string, unknown>;

/** How Go decodes one type. */
export interface Schema<T> {
  /** Undefined for a null, which Go skips, and for a value whose fault it has recorded. */
  read(value: Value, path: Path, decoding: Decoding): T | undefined;
  /** Go's zero value, which stands in for an item of a list that is null or faulty. */
  zero(): T;
  jsonSchema(dialect: Dialect): JsonSchema;
}

export type Infer<S> = S extends Schema<infer T> ? T : never;

/**
 * Decodes a document, or the `part` of it that is given, and gathers every fault. The result leaves out what was
 * faulty and keeps the indexes of lists, so later checks can still run and name their paths.
 */
export function decode<T>(
  schema: Schema<T>,
  document: Document,
  dialect: Dialect,
  part: { value: Value; path: Path } = { value: document.value, path: [] },
): { value: T; faults: DecodeFault[] } {
  const faults: DecodeFault[] = [];
  const value = schema.read(part.value, part.path, { ...dialect, document, faults }) ?? schema.zero();
  return { value, faults };
}

/** Records that the value is not `expected`, such as "a list". The value itself is not quoted: it may be secret. */
export function wrongType(value: Value, path: Path, decoding: Decoding, expected: string, hint: string): undefined {
  const name = path.findLast((step) => typeof step === 'string') ?? 'the document';
  const subject = typeof path.at(-1) === 'number' ? `an item of ${name}` : name;
  // "Must be a duration, not text" and "a whole number, not a number" would only puzzle.
  const isRightType =
    typeof value === 'string'
      ? /duration|base64/.test(expected)
      : typeName(value) === 'a number' && expected.endsWith('number');
  const message = `${subject} must be ${expected}${isRightType ? '' : `, not ${typeName(value)}`}`;
  decoding.faults.push({ kind: 'wrong-type', path, message, hint, unreadable: true });
  return undefined;
}

function typeName(value: Value): string {
  if (value === null) return 'empty';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a mapping';
  if (typeof value === 'boolean') return `the boolean ${value}`;
  return typeof value === 'string' ? 'text' : 'a number';
}
