import { ownValue } from '../../base/collections.ts';
import { didYouMean } from '../../base/suggest.ts';
import { formatPath, isMapping, type Path } from '../../documents/document.ts';
import { formatRelease, formatReleases, inReleases, type Releases } from '../../kube/release.ts';
import { wrongType, type DecodeFault, type Dialect, type Infer, type Schema } from './schema.ts';

export interface Availability extends Releases {
  apiVersions?: readonly string[];
}

type Field<T> = Schema<T> & { availability?: Availability };

/** A field of a struct that exists only in some releases or apiVersions. */
export function only<T>(availability: Availability, schema: Schema<T>): Field<T> {
  return { ...schema, availability };
}

export function isAvailable(availability: Availability | undefined, { release, apiVersion }: Dialect): boolean {
  if (availability === undefined) return true;
  if (release !== undefined && !inReleases(release, availability)) return false;
  return apiVersion === undefined || (availability.apiVersions?.includes(apiVersion) ?? true);
}

export function list<T>(item: Schema<T>): Schema<T[]> {
  return {
    read(value, path, decoding) {
      if (value === null) return undefined;
      if (!Array.isArray(value)) return wrongType(value, path, decoding, 'a list', 'Start each item with "- ".');
      return value.map((each, index) => item.read(each, [...path, index], decoding) ?? item.zero());
    },
    zero: () => [],
    jsonSchema: (dialect) => ({ type: ['array', 'null'], items: item.jsonSchema(dialect) }),
  };
}

/** Go's `map[string]T`. */
export function map<T>(item: Schema<T>): Schema<Record<string, T>> {
  return {
    read(value, path, decoding) {
      if (value === null) return undefined;
      if (!isMapping(value)) return wrongType(value, path, decoding, 'a mapping', 'Write "key: value" lines.');
      return Object.fromEntries(
        Object.entries(value).map(([key, each]) => [key, item.read(each, [...path, key], decoding) ?? item.zero()]),
      );
    },
    zero: () => ({}),
    jsonSchema: (dialect) => ({ type: ['object', 'null'], additionalProperties: item.jsonSchema(dialect) }),
  };
}

type Fields = Record<string, Field<unknown>>;
type Struct<F extends Fields> = { [Name in keyof F]?: Infer<F[Name]> };

interface StructOptions {
  /** Next steps for keys that people often put here by mistake. */
  hints?: Record<string, string>;
  /** Other keys are no fault, because they are another program's business. They are left out of the result. */
  open?: boolean;
}

/** A Go struct. A field that is absent, null or faulty is absent from the result. */
export function struct<F extends Fields>(fields: F, options: StructOptions = {}): Schema<Struct<F>> {
  const fieldsIn = (dialect: Dialect): [string, Field<unknown>][] =>
    Object.entries(fields).filter(([, field]) => isAvailable(field.availability, dialect));

  return {
    read(value, path, decoding) {
      if (value === null) return undefined;
      const known = fieldsIn(decoding);
      const names = known.map(([name]) => name);
      if (!isMapping(value)) {
        return wrongType(value, path, decoding, 'a mapping', `Write "key: value" lines, such as "${names[0]}: …".`);
      }
      const result: Record<string, unknown> = {};
      for (const [key, each] of Object.entries(value)) {
        const [name, field] =
          known.find(([name]) => name === key || (decoding.ignoreCase && name.toLowerCase() === key.toLowerCase())) ??
          [];
        if (name !== undefined && field !== undefined) {
          const read = field.read(each, [...path, key], decoding);
          if (read !== undefined) result[name] = read;
        } else if (!options.open) {
          const hint =
            unavailableHint(key, fields, decoding) ??
            ownValue(options.hints ?? {}, key) ??
            didYouMean(key, names) ??
            `Remove it, or check its indentation. The fields here are ${names.join(', ')}.`;
          decoding.faults.push(unknownField(path, key, hint));
        }
      }
      return result as Struct<F>;
    },
    zero: () => ({}),
    jsonSchema: (dialect) => ({
      type: ['object', 'null'],
      properties: Object.fromEntries(fieldsIn(dialect).map(([name, field]) => [name, field.jsonSchema(dialect)])),
      additionalProperties: options.open ?? false,
    }),
  };
}

function unknownField(parent: Path, key: string, hint: string): DecodeFault {
  const message = `unknown field "${key}"${parent.length > 0 ? ` in ${formatPath(parent)}` : ''}`;
  return { kind: 'unknown-field', path: [...parent, key], at: 'key', message, hint };
}

function unavailableHint(key: string, fields: Fields, { release }: Dialect): string | undefined {
  const availability = ownValue(fields, key)?.availability;
  if (availability === undefined) return undefined;
  return release === undefined || inReleases(release, availability)
    ? `Remove it: it exists only in ${availability.apiVersions?.join(' and ')}.`
    : `Remove it: it exists ${formatReleases(availability)}, and this is ${formatRelease(release)}.`;
}

/** A struct whose `zeros` fields are not pointers in Go, and so always have a value. */
export function withZeros<T extends object, Zeros extends T>(schema: Schema<T>, zeros: Zeros): Schema<T & Zeros> {
  return {
    read(value, path, decoding) {
      const read = schema.read(value, path, decoding);
      return read && { ...zeros, ...read };
    },
    zero: () => ({ ...zeros }),
    jsonSchema: (dialect) => schema.jsonSchema(dialect),
  };
}
