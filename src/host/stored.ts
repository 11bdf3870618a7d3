import type { ZodMiniType } from 'zod/mini';
import { InputError } from '../base/errors.ts';
import { checkHeap, ENTRY_BYTES } from '../base/memory.ts';
import { formatPath, isMapping, type Path } from '../documents/document.ts';
import { countMatches } from '../documents/limits.ts';
import type { Source } from '../documents/source.ts';

/** Reads JSON that Stowage wrote, whose `formatVersion` must be `version`. */
export function parseStored<T>({ file, text }: Source, schema: ZodMiniType<T>, version: number, hint: string): T {
  // Each value may have several faults, and zod keeps a record of each.
  checkHeap(countMatches(text, /,/g) * ENTRY_BYTES, file);
  let value: unknown;
  try {
    value = JSON.parse(text.trimStart());
  } catch {
    throw new InputError(`${file} is damaged: it is not JSON`, { hint });
  }
  const written = isMapping(value) ? value['formatVersion'] : undefined;
  if (typeof written === 'number' && written > version) {
    throw new InputError(`${file} has format version ${written}, and this Stowage reads ${version}`, {
      hint: 'Use the newer Stowage that wrote it.',
    });
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const place = formatPath((result.error.issues[0]?.path ?? []) as Path);
  throw new InputError(`${file} is damaged at ${place || 'its start'}`, { hint });
}
