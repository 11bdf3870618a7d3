import type { Kind, Kinds } from '../../kube/objects/kinds.ts';
import { apiVersionOf, RESOURCES } from '../../kube/objects/resources.ts';
import { objectMeta } from './meta.ts';
import { defaulted, record, required, type Fields, type Decoder } from './decoder.ts';

/** The decoder of a whole object, given the fields that follow its metadata. */
export function objectOf<K extends Kind>(
  kind: K,
  fields: Fields<Omit<Kinds[K], 'apiVersion' | 'kind' | 'metadata'>>,
): Decoder<Kinds[K]> {
  const resource = RESOURCES[kind];
  const always = (value: string): unknown => defaulted(() => value, value);
  return record<Kinds[K]>({
    apiVersion: always(apiVersionOf(resource)),
    kind: always(kind),
    metadata: required(objectMeta(resource.namespaced)),
    ...fields,
  } as Fields<Kinds[K]>);
}
