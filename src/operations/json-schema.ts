import { InputError } from '../base/errors.ts';
import { JSON_SCHEMAS } from '../config/json-schemas.ts';
import type { ProgramOptions } from '../config/program.ts';
import type { JsonSchema } from '../config/schema/schema.ts';
import { programOf } from './configs/recognise.ts';

/** A draft-07 JSON Schema, the draft that editors read, for the config of a program's release. */
export function jsonSchema(
  kind: string,
  versions: Pick<ProgramOptions, 'kubeVersion' | 'volcanoVersion'> = {},
): JsonSchema {
  if (!Object.hasOwn(JSON_SCHEMAS, kind)) {
    throw new InputError(`there is no schema for "${kind}"`, {
      hint: `Use one of ${Object.keys(JSON_SCHEMAS).join(', ')}.`,
    });
  }
  const schema = JSON_SCHEMAS[kind as keyof typeof JSON_SCHEMAS](versions);
  return { $schema: 'http://json-schema.org/draft-07/schema#', title: programOf({ program: kind }).title, ...schema };
}
