import { hideSecretsInData } from '../../base/secrets.ts';
import type { DefaultedModel } from './cluster.ts';
import { componentNamed, defaultCommand, ownContainer, resolveComponents } from './components.ts';
import { effectiveFlags, FEATURE_GATES, FLAG_RULES, flagsForRelease, RENAMED, writtenFlags } from './flags.ts';
import { isDefaultImage } from './images.ts';
import { COMPONENT_NAMES, type ComponentName } from './names.ts';
import { RESOURCE_FIELDS, type Component } from './schema.ts';
import { releaseOf } from './versions.ts';

export interface FieldChange {
  /** Such as `image`, `command`, `cpuLimits` or `--feature-gates`. */
  field: string;
  /** Null where it is not set. */
  before: string | null;
  after: string | null;
  /** The user chose the old value, and the upgrade throws it away. */
  reset: boolean;
}

export interface ComponentChanges {
  name: ComponentName;
  changes: FieldChange[];
}

/** Stands for content that may be secret. */
const HIDDEN = '(not shown)';

/** What becomes of each of the six components between two readings of one model. */
export function compareComponents(from: DefaultedModel, to: DefaultedModel): ComponentChanges[] {
  const [older, newer] = [resolveComponents(from), resolveComponents(to)];
  return COMPONENT_NAMES.map((name) => {
    const before = fieldsOf(name, componentNamed(older, name) ?? {}, from);
    const after = fieldsOf(name, componentNamed(newer, name) ?? {}, to);
    const changes = [...new Set([...before.keys(), ...after.keys()])].flatMap((field) => {
      const [was = null, is = null] = [before.get(field), after.get(field)];
      // A component that comes on brings all its flags, which are no news.
      if (was === is || (field.startsWith('-') && !before.has('image'))) return [];
      const shown = { before: hideSecretsInData(was, [field]), after: hideSecretsInData(is, [field]) };
      return [{ field, ...shown, reset: was !== null && isLost(name, field, was, from, to) }];
    });
    return { name, changes };
  });
}

function fieldsOf(name: ComponentName, component: Component, cluster: DefaultedModel): Map<string, string> {
  const own = ownContainer(component);
  const { command, ...config } = component.config ?? {};
  const fields: (readonly [string, string | undefined])[] = [
    ['enabled', String(component.enabled)],
    ['data', component.data && HIDDEN],
    ['image', own.image],
    ['command', command],
    ...RESOURCE_FIELDS.map(([field]) => [field, own[field]] as const),
    ...(component.containers ?? [])
      .filter((each) => each !== own)
      .map((each) => [`containers.${each.name ?? ''}`, each.image || HIDDEN] as const),
    ...Object.keys(config).map((key) => [`config.${key}`, HIDDEN] as const),
    ...(own.image ? Object.entries(effectiveFlags(name, cluster)) : []),
  ];
  return new Map(fields.flatMap(([field, value]) => (value ? [[field, value]] : [])));
}

function isLost(name: ComponentName, field: string, value: string, from: DefaultedModel, to: DefaultedModel): boolean {
  if (field === 'image') return !isDefaultImage(value, name, from);
  // The default command is hyperkube's before 1.17, and the program's own from then on. Neither is the user's.
  if (field === 'command')
    return !['1.16.0', '1.17.0'].some((version) => defaultCommand(name, { ...from, version }) === value);
  if (!field.startsWith('-')) return true;
  const written = writtenFlags(name, from);
  const isTheUsers = field in written && !RENAMED.has(field) && !(field in (FLAG_RULES[name]?.enforced(from) ?? {}));
  return (
    isTheUsers &&
    (field !== FEATURE_GATES || flagsForRelease(name, written, releaseOf(to.version))[field] !== written[field])
  );
}
