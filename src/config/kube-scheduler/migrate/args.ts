import { isMapping, type Mapping, type Path } from '../../../documents/document.ts';
import { listAt, mappingAt, textAt, without } from '../../../documents/values.ts';
import { argsTypesOf } from '../args/table.ts';
import { API_GROUP } from '../releases.ts';
import { dropNamed, isGone, nameOf, writtenArgs, type Move } from './move.ts';
import { dropUnknownFields } from './settings.ts';

/** Brings a profile's `pluginConfig` to the target's version. */
export function migrateArgs(profile: Mapping, path: Path, move: Move): void {
  const { from, to } = move;
  const spread = writtenArgs(profile, 'PodTopologySpread');
  // Only v1beta1 infers the type from the constraints, and 1.19 has no such field.
  if (listAt(spread, ['defaultConstraints']).length > 0) {
    if (to.release < 20) delete spread['defaultingType'];
    else if (from.apiVersion === 'v1beta1' && to.apiVersion !== 'v1beta1') spread['defaultingType'] ||= 'List';
  }

  for (const [index, config] of listAt(profile, ['pluginConfig']).entries()) {
    const args = mappingAt(config, ['args']);
    if (textAt(args, ['apiVersion']).startsWith(`${API_GROUP}/`)) args['apiVersion'] = `${API_GROUP}/${to.apiVersion}`;
    const type = argsTypesOf(to).find(({ plugin }) => plugin === nameOf(config));
    const at = [...path, 'pluginConfig', index, 'args'];
    if (type) dropUnknownFields(type.schema, args, at, move, ['apiVersion', 'kind']);
    else if (isMapping(config) && wasRead(nameOf(config), args, move)) {
      const message = `the args of ${nameOf(config)} have no effect on this release`;
      move.notes.add('not-kept', at, message, 'Remove them, or keep them for a later upgrade.');
    }
  }
  dropNamed(profile, 'pluginConfig', (name) => isGone(name, to));
}

function wasRead(name: string, args: Mapping, { from, to }: Move): boolean {
  const hasFields = Object.keys(without(args, 'apiVersion', 'kind')).length > 0;
  return hasFields && !isGone(name, to) && argsTypesOf(from).some(({ plugin }) => plugin === name);
}
