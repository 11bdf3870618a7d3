import { isMapping, type Document, type Mapping } from '../../../documents/document.ts';
import type { Finding } from '../../../documents/finding.ts';
import { Findings, hasErrors } from '../../../documents/findings.ts';
import { copyOf, listAt, mappingAt, sameValue, textAt } from '../../../documents/values.ts';
import { DEFAULT_SCHEDULER_NAME } from '../../../kube/objects/pod.ts';
import { inReleases, type Release } from '../../../kube/release.ts';
import { MIGRATION_RULES } from '../../migration.ts';
import type { Migrated, MigrationOptions } from '../../program.ts';
import { chooseGates, chooseRelease } from '../image.ts';
import { load } from '../load.ts';
import { isLegacyPolicy } from '../legacy-policy.ts';
import { knownPlugin } from '../registry.ts';
import {
  API_GROUP,
  API_VERSIONS,
  KIND,
  NEWEST_RELEASE,
  newestApiVersion,
  PLACEHOLDER,
  type Target,
} from '../releases.ts';
import { isAlpha, liftAlpha, namesPolicy } from './alpha.ts';
import { migrateArgs } from './args.ts';
import { runningPlugins, type Move } from './move.ts';
import { migrateNodeLabel } from './node-label.ts';
import { migratePlugins } from './plugins.ts';
import { addPolicy } from './policy.ts';
import { dropRefusedArgs } from './refused-args.ts';
import { migrateScorer } from './scorer.ts';
import { migrateSettings } from './settings.ts';

/** Rewrites a KubeSchedulerConfiguration of any version, or a legacy Policy, as the release's newest version. */
export function migrate(document: Document, options: MigrationOptions): Migrated {
  const original = mappingAt(document.value, []);
  if (!isLegacyPolicy(original)) return migrateConfig(document, options);
  const notes = new Findings(document, MIGRATION_RULES);
  if (options.neighbours?.some(({ value }) => namesPolicy(mappingAt(value, [])))) {
    notes.add('changed', [], 'this Policy is now part of the config that named it', 'Remove it: nothing reads it.');
    return { value: original, findings: notes.list };
  }
  notes.add(
    'not-kept',
    [],
    'this file now goes after --config, beside which kube-scheduler ignores --kubeconfig',
    'Replace the policy flags with --config and set clientConnection.kubeconfig, or let `stowage apply` do both.',
  );
  const { value, findings } = convertPolicy(document, options);
  return { value, findings: [...notes.list, ...findings] };
}

/** The KubeSchedulerConfiguration that does what a legacy Policy did. It has no `clientConnection`. */
export function convertPolicy(policy: Document, options: MigrationOptions): Migrated {
  const config: Mapping = { apiVersion: `${API_GROUP}/v1beta1`, kind: KIND };
  const findings = addPolicy(config, policy);
  if (hasErrors(findings)) return { findings };
  const migrated = migrateConfig(
    { ...policy, value: config, isJson: false, duplicates: [] },
    { ...options, neighbours: [] },
  );
  return { ...migrated, findings: [...findings, ...migrated.findings] };
}

function migrateConfig(document: Document, options: MigrationOptions): Migrated {
  const release = chooseRelease(options);
  const featureGates = chooseGates(options, release);
  const to: Target = { release, apiVersion: newestApiVersion(release), featureGates };
  const notes = new Findings(document, MIGRATION_RULES);
  const config = copyOf(mappingAt(document.value, []));
  if (config['apiVersion'] === `${API_GROUP}/${PLACEHOLDER}`) config['apiVersion'] = `${API_GROUP}/${to.apiVersion}`;
  const earlier = isAlpha(config) ? liftAlpha(config, notes, options.neighbours ?? []) : [];
  const report = (more: Finding[] = []): Finding[] => [...earlier, ...notes.list, ...more];
  if (hasErrors(report())) return { findings: report() };

  const plugins = [...(options.plugins ?? []), ...outOfTreeNames(config)];
  // JSON's numbers are judged by their text, which a changed value no longer matches.
  const current = (): Document =>
    sameValue(config, document.value) ? document : { ...document, value: config, isJson: false };
  const errorsIn = (kubeVersion: Release): Finding[] =>
    load(current(), {
      ...options,
      plugins,
      kubeVersion,
      featureGates: undefined,
      fallbackGates: featureGates,
    }).findings.filter(({ severity }) => severity === 'error');
  const candidates = releasesServing(textAt(config, ['apiVersion']), release);
  const from = candidates.find((candidate) => errorsIn(candidate.release).length === 0);
  if (from === undefined) return { findings: report(errorsIn(candidates[0]?.release ?? release)) };

  if (from.release !== to.release || from.apiVersion !== to.apiVersion)
    moveConfig(config, { from: { ...from, featureGates }, to, notes });
  const findings = report(errorsIn(release));
  return hasErrors(findings) ? { findings } : { value: config, findings };
}

/** The releases that a file of this version may have been written for, nearest to the target first. */
function releasesServing(apiVersion: string, target: Release): Target[] {
  const version = API_VERSIONS.find(({ name }) => apiVersion === `${API_GROUP}/${name}`);
  if (version === undefined) return [];
  return [...new Set([target, ...Array(NEWEST_RELEASE + 1).keys()])]
    .filter((release) => inReleases(release, version))
    .sort((a, b) => Math.abs(a - target) - Math.abs(b - target))
    .map((release) => ({ release, apiVersion: version.name }));
}

/** Enabled names that no release has. They are carried over as they are. */
function outOfTreeNames(config: Mapping): string[] {
  return listAt(config, ['profiles'])
    .flatMap((profile) => Object.values(mappingAt(profile, ['plugins'])))
    .flatMap((set) => listAt(set, ['enabled']).map((entry) => textAt(entry, ['name'])))
    .filter((name) => knownPlugin(name) === undefined);
}

function moveConfig(config: Mapping, move: Move): void {
  config['apiVersion'] = `${API_GROUP}/${move.to.apiVersion}`;
  const written = listAt(config, ['profiles']);
  const blank = { schedulerName: DEFAULT_SCHEDULER_NAME };
  const profiles = (written.length > 0 ? written : [null]).map((each) => (isMapping(each) ? each : { ...blank }));
  for (const [index, profile] of profiles.entries()) {
    const path = ['profiles', index];
    const before = runningPlugins(profile, move.from);
    const score = migrateScorer(profile, path, before.score, move);
    migrateNodeLabel(profile, path, before, move);
    migratePlugins(profile, path, { ...before, score }, move);
    migrateArgs(profile, path, move);
    dropRefusedArgs(profile, path, move);
  }
  if (!sameValue(profiles, [blank])) config['profiles'] = profiles;
  migrateSettings(config, move);
}
