// Rewrites a v1alpha2 policy for a release that lacks some of its fields.
import type { Mapping, Path } from '../../documents/document.ts';
import { listAt, mappingAt, sameValue, textAt, valueAt } from '../../documents/values.ts';
import type { MigrationNotes } from '../migration.ts';
import { flagOfProtection } from './args/default-evictor.ts';
import { argsIn, removeField, unavailableIn, type Unavailable } from './field-history.ts';
import { formatDeschedulerRelease, formatDeschedulerReleases, type DeschedulerRelease } from './releases.ts';

/** Changes `policy`. What has an older spelling gets it, and the rest of what the release lacks is removed. */
export function retarget(policy: Mapping, release: DeschedulerRelease, notes: MigrationNotes): void {
  const lacks = (name: string): Unavailable[] => unavailableIn(policy, release).filter((each) => each.name === name);
  for (const { path } of lacks('podProtections')) spellProtectionsAsFlags(policy, path, release, notes);
  if (release.minor === 32) spellMetricsAsCollector(policy, notes);
  for (const { plugin, path } of release.minor > 32 ? argsIn(policy) : [])
    if (plugin === 'LowNodeUtilization') dropUnusedMetrics(policy, [...path, 'metricsUtilization'], notes);
  // From the end, so that taking out a state leaves the places of the others as they are.
  for (const unavailable of unavailableIn(policy, release).toReversed()) remove(policy, unavailable, release, notes);
}

function spellProtectionsAsFlags(
  policy: Mapping,
  path: Path,
  release: DeschedulerRelease,
  notes: MigrationNotes,
): void {
  const args = mappingAt(policy, path.slice(0, -1));
  const target = `descheduler ${formatDeschedulerRelease(release)}`;
  for (const list of ['defaultDisabled', 'extraEnabled']) {
    for (const index of listAt(policy, [...path, list]).keys()) {
      const protection = textAt(policy, [...path, list, index]);
      const flag = flagOfProtection(protection, list);
      if (flag) args[flag] = true;
      else notes.add('not-kept', [...path, list, index], `${target} has no protection ${protection}`, SIMULATE);
    }
  }
  if (listAt(policy, [...path, 'config', 'PodsWithPVC', 'protectedStorageClasses']).length > 0 && args['ignorePvcPods'])
    notes.add('not-kept', [...path, 'config'], `${target} protects the pods of every storage class alike`, SIMULATE);
  removeField(policy, path);
  notes.add(
    'changed',
    path,
    `podProtections is now written as flags, which ${target} reads`,
    'Later releases read them too.',
  );
}

/** 0.32 has only the metrics API, under other names. */
function spellMetricsAsCollector(policy: Mapping, notes: MigrationNotes): void {
  const providers = listAt(policy, ['metricsProviders']);
  const others = providers.filter((provider) => textAt(provider, ['source']) !== 'KubernetesMetrics');
  if (others.length === providers.length) return;
  policy['metricsCollector'] = { enabled: true };
  if (others.length > 0) policy['metricsProviders'] = others;
  else delete policy['metricsProviders'];
  for (const { path } of argsIn(policy)) {
    const args = mappingAt(policy, path);
    if (textAt(args, ['metricsUtilization', 'source']) === 'KubernetesMetrics')
      args['metricsUtilization'] = { metricsServer: true };
  }
  const message = 'the KubernetesMetrics provider is now metricsCollector, and its source metricsServer';
  notes.add('changed', ['metricsProviders'], message, 'Later releases read these too.');
}

/** 0.32 goes by requests with such a block. Later releases fail on it in every cycle. */
function dropUnusedMetrics(policy: Mapping, path: Path, notes: MigrationNotes): void {
  if (![{}, { metricsServer: false }].some((unused) => sameValue(valueAt(policy, path), unused as Mapping))) return;
  removeField(policy, path);
  notes.add(
    'changed',
    path,
    'metricsUtilization names no source, and is removed',
    'The strategy goes by requests, as in 0.32.',
  );
}

const SIMULATE = 'See which pods it would then evict, with "stowage simulate".';

function remove(policy: Mapping, unavailable: Unavailable, release: DeschedulerRelease, notes: MigrationNotes): void {
  const { path, name, releases, plugin } = unavailable;
  const cause = `descheduler ${formatDeschedulerRelease(release)} lacks it, as it exists ${formatDeschedulerReleases(releases)}`;
  const [value, index] = [valueAt(policy, path), path.at(-1)];
  if (typeof index === 'number') {
    const states = listAt(policy, path.slice(0, -1));
    // An empty list would match every pod.
    if (states.length === 1)
      return notes.add(
        'impossible',
        path,
        `${name} is the only one left, and ${cause}`,
        'Name another state, or remove the strategy.',
      );
    states.splice(index, 1);
  } else removeField(policy, path);

  const isUnset = [null, false, [], {}].some((zero) => sameValue(value, zero as Mapping));
  const hadNoEffect = isUnset || (plugin === 'HighNodeUtilization' && name === 'metricsUtilization');
  const message = `${name} is removed: ${cause}`;
  if (hadNoEffect) notes.add('changed', path, message, 'It had no effect.');
  else notes.add('not-kept', path, message, SIMULATE);
}
