// Finds the misspelt and misplaced keys of the kinds that only added files have.
import { noneOnInputError } from '../../base/errors.ts';
import { isMapping } from '../../documents/document.ts';
import { parseDocuments } from '../../documents/parse.ts';
import type { Mapping } from '../../snapshot/decoders/decoder.ts';
import { decodeWith } from '../../snapshot/normalize.ts';
import { findMisspeltFields, findUnknownFields, type UnknownField } from '../../snapshot/unknown-fields.ts';
import { volcanoSchemaOf } from '../../snapshot/volcano-fields.ts';
import { ARGO_GROUP } from './argo-workflow.ts';
import { isTemplate, operatorOf } from './expand.ts';
import { asWritten } from './operator.ts';

/** An operator's own keys may be anywhere and mean anything, so only near misses of those that are read count. */
export function findUnknownCustomFields(raw: Mapping): UnknownField[] {
  const operator = operatorOf(raw);
  if (!operator && !isTemplate(raw)) return [];
  const isOfArgo = String(raw['apiVersion']).startsWith(ARGO_GROUP);
  const readSpec = (spec: unknown): unknown => operator && decodeWith(operator.spec, operator.kind, asWritten(spec));
  const found = [
    // A template may have gaps or variables that are filled in later. Expanding it reports any real fault.
    ...[...objectsIn(raw['spec'], isOfArgo)].flatMap((object) => noneOnInputError(() => findUnknownFields(object))),
    ...noneOnInputError(() =>
      volcanoSchemaOf(raw) ? findUnknownFields(raw) : findMisspeltFields(raw['spec'], readSpec),
    ),
  ];
  return found.filter(({ key }, index) => found.findIndex((each) => each.key === key) === index);
}

/** A pod for each template, and what an Argo step creates. */
function* objectsIn(value: unknown, isOfArgo: boolean): Generator<Mapping> {
  if (typeof value !== 'object' || value === null) return;
  const podOf = (spec: Mapping): Mapping => ({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'pod' }, spec });
  for (const [key, inner] of Object.entries(value)) {
    if (key === 'spec' && isMapping(inner) && Array.isArray(inner['containers'])) yield podOf(inner);
    else if (isOfArgo && (key === 'container' || key === 'script') && isMapping(inner))
      yield podOf({ containers: [{ ...inner, name: 'main' }] });
    else if (isOfArgo && key === 'manifest' && typeof inner === 'string') {
      const [{ value: created }] = parseDocuments({ file: key, text: inner });
      if (isMapping(created)) yield created;
    } else yield* objectsIn(inner, isOfArgo);
  }
}
