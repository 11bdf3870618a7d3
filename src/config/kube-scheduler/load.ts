import { checkHeap } from '../../base/memory.ts';
import { closest } from '../../base/suggest.ts';
import type { Document } from '../../documents/document.ts';
import { Findings, hasErrors } from '../../documents/findings.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { formatRelease, type Release } from '../../kube/release.ts';
import type { ConfigOf, Loaded, ProgramOptions } from '../program.ts';
import { checkExtenders } from './checks/extenders.ts';
import { checkProfiles } from './checks/profiles.ts';
import { checkSettings } from './checks/settings.ts';
import { checkText } from './checks/text.ts';
import { decodeStrictly, readTarget } from './decode.ts';
import { effectiveConfig, type EffectiveScheduler } from './effective.ts';
import { chooseGates, chooseRelease, describeImage, type GateOptions } from './image.ts';
import { readProfiles } from './profile.ts';
import { inTreeNames, knownPlugin } from './registry.ts';
import { API_GROUP, KIND, NEWEST_RELEASE, newestApiVersion } from './releases.ts';
import { resolveConfig } from './resolve.ts';
import type { ResolvedScheduler } from './resolved.ts';
import { RULES, type Context } from './rules.ts';
import { CONFIGURATION } from './schema.ts';
import { fillSettings } from './settings.ts';

export { RULES };

/** A profile of one line gets every default, in each of the forms that are kept. */
const PROFILE_BYTES = 32 * 1024;

export interface SchedulerConfig extends ConfigOf<'kube-scheduler'> {
  effective: EffectiveScheduler;
  resolved: ResolvedScheduler;
}

/** Does what kube-scheduler does as it starts, but goes on past each fault to report them all. */
export function load(document: Document, options: ProgramOptions): Loaded<SchedulerConfig> {
  const release = chooseRelease(options);
  const findings = new Findings(document, RULES);
  const served = readTarget(findings, release);
  if (served === undefined) return { findings: findings.list };
  const target = { ...served, featureGates: chooseGates(options, release) };

  const isCustomImage = options.image !== undefined && describeImage(options.image).custom;
  const isNovel = (name: string): boolean => !knownPlugin(name) && !closest(name, inTreeNames(release));
  const isOutOfTree = (name: string): boolean =>
    Boolean(isCustomImage || options.plugins?.includes(name) || (options.customBuild && isNovel(name)));
  const context: Context = { ...target, findings, isOutOfTree };
  if (release > NEWEST_RELEASE) {
    const message = `${formatRelease(release)} is judged by the rules of ${formatRelease(NEWEST_RELEASE)}, the newest that Stowage knows`;
    findings.add(
      'newer-release',
      ['apiVersion'],
      message,
      'Unknown fields and plugins are only warnings: look them up.',
    );
  }

  const written = decodeStrictly(CONFIGURATION, document.value, [], context);
  const settings = fillSettings(written, target);
  checkHeap((written.profiles?.length ?? 0) * PROFILE_BYTES, document.source.file);
  const profiles = readProfiles(written, context);
  const { extenders = [] } = written;

  checkText(profiles, context);
  checkSettings(settings, written, context);
  checkProfiles(profiles, settings, context);
  checkExtenders(extenders, profiles, context);
  if (hasErrors(findings.list)) return { findings: findings.list };

  const effective = effectiveConfig(settings, profiles, extenders, target);
  const resolved = resolveConfig(settings, profiles, extenders, context);
  return {
    findings: findings.list,
    config: { kind: 'kube-scheduler', file: document.source.file, document, effective, resolved },
  };
}

/** What a release runs when it is given no config. */
export function defaultSchedulerConfig(
  release: Release = NEWEST_RELEASE,
  { featureGates, fallbackGates }: GateOptions = {},
): SchedulerConfig {
  const text = `apiVersion: ${API_GROUP}/${newestApiVersion(release)}\nkind: ${KIND}\n`;
  const { config } = load(parseDocuments({ file: '<defaults>', text })[0], {
    kubeVersion: release,
    featureGates,
    fallbackGates,
  });
  if (config === undefined) throw new Error(`the defaults of ${formatRelease(release)} fail their own checks`);
  return config;
}
