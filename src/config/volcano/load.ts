import type { Document } from '../../documents/document.ts';
import { Findings, hasErrors, reportRepeatedKeys } from '../../documents/findings.ts';
import { parseDocuments } from '../../documents/parse.ts';
import type { FeatureGates } from '../../kube/feature-gates.ts';
import { featuresOf } from '../../kube/features.ts';
import { parseImage } from '../../kube/image.ts';
import { formatRelease, type Release } from '../../kube/release.ts';
import type { ConfigOf, Loaded, ProgramOptions } from '../program.ts';
import { holdsNoSetting } from '../schema/holds-no-setting.ts';
import { decode, type DecodeFault } from '../schema/schema.ts';
import { resolveActions } from './actions.ts';
import { effectiveConf } from './effective.ts';
import { checkMetrics } from './metrics.ts';
import { resolveTiers } from './plugins.ts';
import { chooseRelease, kubeReleaseOf, NEXT_RELEASE } from './releases.ts';
import type { ResolvedVolcano } from './resolved.ts';
import { FALLS_BACK, RULES, type Context } from './rules.ts';
import { CONF, type WrittenConf } from './schema.ts';
import { TIER_CHECKS } from './tier-checks.ts';

export { RULES };

export interface VolcanoConfig extends ConfigOf<'volcano'> {
  resolved: ResolvedVolcano;
}

const DEFAULT_CONF = `actions: enqueue, allocate, backfill
tiers:
- plugins: [name: priority, name: gang, name: conformance]
- plugins: [name: overcommit, name: drf, name: predicates, name: proportion, name: nodeorder]
`;

/** Reads a conf as vc-scheduler does, and reports all that it would reject or pass over. */
export function load(document: Document, options: ProgramOptions): Loaded<VolcanoConfig> {
  const release = chooseRelease(options);
  const findings = new Findings(document, RULES);
  const context: Context = {
    release,
    findings,
    extraPlugins: options.plugins ?? [],
    hasPluginsDir: options.customBuild,
    isVcScheduler: parseImage(options.image ?? '').name === 'vc-scheduler',
  };
  if (release > NEXT_RELEASE) {
    const message = `${formatRelease(release)} is judged by the rules of ${formatRelease(NEXT_RELEASE)}, the newest that Stowage knows`;
    findings.add('newer-release', [], message, 'Unknown actions, plugins and fields are only warnings: look them up.');
  }
  const { written, hasActions } = decodeLeniently(document, context);
  const resolved = {
    release,
    featureGates: options.featureGates ?? {},
    features: featuresOf(kubeReleaseOf(release), options.featureGates),
    metrics: written.metrics ?? {},
    actions: hasActions ? resolveActions(written, context) : [],
    tiers: resolveTiers(written, context),
  };
  for (const check of [...TIER_CHECKS, checkMetrics]) check(resolved, context);
  if (hasErrors(findings.list)) return { findings: findings.list };

  const effective = effectiveConf(resolved, written.metrics);
  return {
    findings: findings.list,
    config: { kind: 'volcano', file: document.source.file, document, effective, resolved },
  };
}

/** `hasActions` is false when the actions could not be read, which is then already reported. */
function decodeLeniently(
  document: Document,
  { findings, release }: Context,
): { written: WrittenConf; hasActions: boolean } {
  const { value, faults } = decode(CONF, document, { release });
  for (const fault of faults) {
    const outcome = fault.kind === 'wrong-type' ? FALLS_BACK : 'vc-scheduler drops it without a word';
    const harmless = holdsNoSetting(document, fault.path);
    findings.report(fault.kind, { ...fault, message: `${fault.message}: ${outcome}`, harmless });
  }
  reportRepeatedKeys(findings);
  const hidesActions = ({ kind, path }: DecodeFault): boolean =>
    kind === 'wrong-type' && (path.length === 0 || path[0] === 'actions');
  return { written: value, hasActions: !faults.some(hidesActions) };
}

/** What a release runs when it is given no conf, or starts on one that it rejects. */
export function defaultVolcanoConfig(release?: Release, featureGates?: FeatureGates): VolcanoConfig {
  const { config } = load(parseDocuments({ file: '<defaults>', text: DEFAULT_CONF })[0], {
    volcanoVersion: release,
    featureGates,
  });
  if (config === undefined) throw new Error("Volcano's default conf fails its own checks");
  return config;
}
