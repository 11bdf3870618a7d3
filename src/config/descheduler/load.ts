import type { Document } from '../../documents/document.ts';
import { Findings, hasErrors } from '../../documents/findings.ts';
import type { ConfigOf, Loaded, ProgramOptions } from '../program.ts';
import { decodePolicy } from './decode.ts';
import { checkEmptyBounds } from './empty-bounds.ts';
import { readProfile, type Profile } from './profile.ts';
import { behavioursOf, chooseRelease } from './releases.ts';
import { metricsSourceOf, type ResolvedPolicy, type Step } from './resolved.ts';
import { RULES, type Context } from './rules.ts';
import { API_VERSION, KIND, type Settings } from './schema.ts';
import { checkProviders, checkSettings, providedSources } from './settings.ts';

export { RULES };

export interface DeschedulerConfig extends ConfigOf<'descheduler'> {
  resolved: ResolvedPolicy;
}

/** Does what the descheduler does as it starts, but goes on past each fault to report them all. */
export function load(document: Document, options: ProgramOptions): Loaded<DeschedulerConfig> {
  const release = chooseRelease(options);
  const findings = new Findings(document, RULES);
  const context: Context = {
    findings,
    release,
    behaviours: behavioursOf(release),
    priorityClasses: options.priorityClasses,
  };
  const written = decodePolicy(context);
  if (!written) return { findings: findings.list };

  const { apiVersion: _version, kind: _kind, profiles: writtenProfiles = [], ...settings } = written;
  const sources = providedSources(settings);
  const profiles = writtenProfiles.map((each, index) =>
    readProfile(each, ['profiles', index], { ...context, sources }),
  );
  const resolved = resolve(settings, profiles, context);
  checkSettings(settings, context);
  checkEmptyBounds(context);
  checkProviders(settings, new Set(resolved.steps.map(metricsSourceOf)), context);
  if (hasErrors(findings.list)) return { findings: findings.list };

  checkSomethingRuns(profiles, context);
  const effective = {
    apiVersion: API_VERSION,
    kind: KIND,
    ...settings,
    profiles: profiles.map((each) => each.effective),
  };
  return {
    findings: findings.list,
    config: { kind: 'descheduler', file: document.source.file, document, effective, resolved },
  };
}

function resolve(settings: Settings, read: readonly Profile[], { behaviours }: Context): ResolvedPolicy {
  const profiles = read.map(({ effective, evictor }) => ({ name: effective.name, evictor }));
  const stepsAt = (wanted: string): Step[] =>
    read.flatMap(({ enabled }, index) =>
      enabled
        .filter(({ point }) => point === wanted)
        .map(({ name, args, path }) => ({ name, args, path, profile: profiles[index] }) as Step),
    );
  return { behaviours, settings, profiles, steps: [...stepsAt('deschedule'), ...stepsAt('balance')] };
}

function checkSomethingRuns(profiles: readonly Profile[], { findings }: Context): void {
  const hint = "List strategies under a profile's plugins.deschedule.enabled or plugins.balance.enabled.";
  const isExplained = findings.list.some(({ rule }) => rule === 'descheduler/missing-api-version');
  if (profiles.length === 0 && !isExplained) {
    findings.add('evicts-nothing', ['profiles'], 'the policy has no profiles, so it evicts nothing', hint);
  }
  for (const [index, { enabled }] of profiles.entries()) {
    if (enabled.length > 0) continue;
    findings.add(
      'evicts-nothing',
      ['profiles', index, 'plugins'],
      'the profile enables no strategy, so it evicts nothing',
      hint,
    );
  }
}
