import { groupBy } from '../../base/collections.ts';
import { didYouMean } from '../../base/suggest.ts';
import { isMapping, type Document, type Mapping, type Path, type Value } from '../../documents/document.ts';
import { without } from '../../documents/values.ts';
import type { MigrationNotes } from '../migration.ts';
import { decode } from '../schema/schema.ts';
import { EVICTOR, PLUGINS, type StrategyName } from './args/table.ts';
import { API_VERSION, KIND, OLD_EVICTOR_FLAGS } from './schema.ts';
import { OLD_POLICY, PARAMS_TO_ARGS } from './v1alpha1.ts';

const SCOPES = ['namespaces', 'labelSelector'];

interface Strategy {
  name: string;
  args: Mapping;
  evictor: Mapping;
}

/** Turns v1alpha1's strategies into profiles, one for each set of evictor settings. */
export function convert(document: Document, notes: MigrationNotes): Mapping {
  const { value: old, faults } = decode(OLD_POLICY, document, {});
  for (const fault of faults) {
    if (fault.kind === 'wrong-type') notes.report('impossible', fault);
    else notes.report('no-effect', { ...fault, message: `${fault.message}: it was ignored, and is left out` });
  }
  const flags = Object.fromEntries(OLD_EVICTOR_FLAGS.filter((flag) => old[flag]).map((flag) => [flag, true]));
  const strategies = Object.entries(old.strategies ?? {}).flatMap(([name, { enabled, params = {} }]) => {
    const path = ['strategies', name];
    if (!Object.hasOwn(PARAMS_TO_ARGS, name)) {
      notes.add(
        'impossible',
        path,
        `"${name}" is not a strategy`,
        didYouMean(name, Object.keys(PARAMS_TO_ARGS)) ?? 'Remove it.',
      );
    } else if (!enabled) {
      notes.add('changed', path, `${name} is not enabled, and is left out`, 'To keep it, enable it first.');
    } else return convertStrategy(name as StrategyName, params as Mapping, flags, [...path, 'params'], notes);
    return [];
  });
  const groups = [...groupBy(strategies, ({ evictor }) => JSON.stringify(evictor)).values()];
  const profiles = groups.map((group, index) => profileOf(index === 0 ? 'default' : group[0]!.name, group));
  return {
    ...without(old as Mapping, 'strategies', ...OLD_EVICTOR_FLAGS),
    apiVersion: API_VERSION,
    kind: KIND,
    profiles,
  };
}

function convertStrategy(
  name: StrategyName,
  params: Mapping,
  flags: Mapping,
  path: Path,
  notes: MigrationNotes,
): Strategy {
  const args: Mapping = {};
  const evictor: Mapping = { ...flags };
  const threshold: Mapping = {};
  for (const [param, value] of leavesOf(params)) {
    const arg = PARAMS_TO_ARGS[name][param];
    const earlier = arg === undefined ? undefined : args[arg];
    if (value === false || value === '') continue;
    if (param === 'thresholdPriority') threshold['value'] = value;
    else if (param === 'thresholdPriorityClassName') threshold['name'] = value;
    else if (param === 'nodeFit' && name !== 'PodLifeTime') evictor['nodeFit'] = true;
    else if (arg === 'constraints') args[arg] = ['DoNotSchedule', 'ScheduleAnyway'];
    else if (arg !== undefined) args[arg] = Array.isArray(earlier) ? earlier.concat(value) : value;
    else
      notes.add(
        'no-effect',
        [...path, ...param.split('.')],
        `${name} ignored ${param}, so it is left out`,
        'If it was meant, see whether v1alpha2 has it for this strategy or for DefaultEvictor.',
      );
  }
  if (Object.keys(threshold).length > 0) evictor['priorityThreshold'] = threshold;
  return { name, args, evictor };
}

/** The params by name, with those of a group as `group.name`. */
function leavesOf(params: Mapping): [string, Value][] {
  return Object.entries(params).flatMap(([name, value]): [string, Value][] =>
    isMapping(value) && !SCOPES.includes(name)
      ? Object.entries(value).map(([inner, each]) => [`${name}.${inner}`, each])
      : [[name, value]],
  );
}

function profileOf(name: string, strategies: readonly Strategy[]): Mapping {
  const entryOf = (plugin: string, args: Mapping): Mapping =>
    Object.keys(args).length > 0 ? { name: plugin, args } : { name: plugin };
  const evictor = entryOf(EVICTOR, strategies[0]!.evictor);
  const byPoint = groupBy(
    strategies.map((each) => each.name),
    (each) => PLUGINS.get(each)!.points[0]!,
  );
  return {
    name,
    pluginConfig: [...(evictor['args'] ? [evictor] : []), ...strategies.map((each) => entryOf(each.name, each.args))],
    plugins: Object.fromEntries(Array.from(byPoint, ([point, enabled]) => [point, { enabled }])),
  };
}
