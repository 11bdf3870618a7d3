import { InputError } from '../../base/errors.ts';
import { closest } from '../../base/suggest.ts';
import type { Document } from '../../documents/document.ts';
import { hasErrors } from '../../documents/findings.ts';
import { mappingAt } from '../../documents/values.ts';
import { formatRelease } from '../../kube/release.ts';
import type { ConfigOf, Loaded, ProgramOptions } from '../program.ts';
import { decode } from '../schema/schema.ts';
import { checkComponents } from './checks/components.ts';
import { checkFlags } from './checks/flags.ts';
import { checkImages } from './checks/images.ts';
import { checkUpgrade } from './checks/upgrade.ts';
import { clusterOf, isAzureStack, modelVersion, type DefaultedModel } from './cluster.ts';
import { resolveComponents } from './components.ts';
import { asWritten, ModelFindings, RULES, type Context } from './rules.ts';
import { MODEL, PROFILE, SETTINGS, SETTINGS_FIELDS, type Component, type Model } from './schema.ts';
import { compareComponents, type ComponentChanges } from './upgrade.ts';
import { findVersion, knownVersions, releaseOf, type Version } from './versions.ts';

export { RULES };

export interface ApiModelConfig extends ConfigOf<'apimodel'> {
  effective: { components: Component[] };
  /** As `effective` reads the model: upgraded, if that was asked for. */
  cluster: DefaultedModel;
  /** What the upgrade does, if one was asked for. */
  upgrade?: { from: Version; to: Version; components: ComponentChanges[] };
}

/** A model that decodes has a config even with errors, since aks-engine goes on to write pods that cannot start. */
export function load(document: Document, options: ProgramOptions): Loaded<ApiModelConfig> {
  const findings: ModelFindings = new ModelFindings(document, RULES);
  const model = readModel(findings);
  if (hasErrors(findings.list)) return { findings: findings.list };

  const current = clusterOf(model, readVersion(model, findings), false);
  const upgraded = clusterOf(model, options.upgrade ? targetVersion(current, options) : current.version, true);
  const cluster = options.upgrade ? upgraded : current;
  if (options.kubeVersion !== undefined && options.kubeVersion !== releaseOf(cluster.version)) {
    const message = `the model is read as its own ${current.version}, not as ${formatRelease(options.kubeVersion)}`;
    findings.add('no-effect', PROFILE, message, 'Add --upgrade, to make --kube-version its target.');
  }
  const context: Context = { findings, current, upgraded, cluster };
  for (const check of [checkComponents, checkImages, checkFlags, checkUpgrade]) check(context);

  const upgrade = { from: current.version, to: upgraded.version, components: compareComponents(current, upgraded) };
  const effective = { components: resolveComponents(cluster) };
  const { file } = document.source;
  return {
    findings: findings.list,
    config: { kind: 'apimodel', file, document, effective, cluster, ...(options.upgrade && { upgrade }) },
  };
}

function readModel(findings: ModelFindings): Model {
  const { document } = findings;
  const { value: model, faults } = decode(MODEL, document, { ignoreCase: true });
  for (const fault of faults) findings.report(fault.kind, fault);
  if (!document.isJson) {
    const hasMark = document.source.text.startsWith('\uFEFF');
    const message = hasMark ? 'aks-engine refuses a byte order mark' : 'aks-engine reads only JSON';
    const hint = hasMark ? 'Save the file as UTF-8 without one.' : 'Convert the file to JSON for it.';
    findings.add('upstream-fails', [], message, hint);
  }
  if (faults.length === 0 && (model.apiVersion !== 'vlabs' || model.properties === undefined)) {
    const message = 'an apimodel has "apiVersion": "vlabs" and "properties"';
    findings.add('not-an-apimodel', ['apiVersion'], message, 'Give the file that aks-engine takes with --api-model.');
  }
  // The other keys of kubernetesConfig pass, unless one is a near miss for a key that is read here.
  for (const key of Object.keys(mappingAt(document.value, asWritten(document.value, SETTINGS)))) {
    const meant = closest(key, Object.keys(SETTINGS_FIELDS));
    if (meant === undefined || meant.toLowerCase() === key.toLowerCase()) continue;
    const problem = { message: `unknown field "${key}" in kubernetesConfig`, hint: `Did you mean ${meant}?` };
    findings.report('unknown-field', { ...problem, path: [...SETTINGS, key], at: 'key' });
  }
  return model;
}

function readVersion(model: Model, findings: ModelFindings): Version {
  const known = modelVersion(model);
  if (known) return known;
  const { orchestratorRelease: release, orchestratorVersion: version } = model.properties?.orchestratorProfile ?? {};
  const fallback = findVersion('', '', isAzureStack(model)) ?? '';
  const asked = [version, release].filter(Boolean).join(' of release ');
  findings.add(
    'unknown-version',
    [...PROFILE, version ? 'orchestratorVersion' : 'orchestratorRelease'],
    `aks-engine does not know ${asked}, and when updating silently uses ${fallback}`,
    versionHint(version || release || '', isAzureStack(model)),
  );
  return fallback;
}

function targetVersion(
  { version, isAzureStack: stack }: DefaultedModel,
  { kubeVersion, kubePatch }: ProgramOptions,
): Version {
  if (kubeVersion === undefined) return version;
  const release = formatRelease(kubeVersion);
  const asked = kubePatch === undefined ? '' : `${release}.${kubePatch}`;
  const target = findVersion(release, asked, stack);
  if (target) return target;
  throw new InputError(`aks-engine cannot upgrade to ${asked || release}`, { hint: versionHint(release, stack) });
}

function versionHint(asked: string, stack: boolean): string {
  const known = knownVersions(stack);
  const near = known.filter((version) => releaseOf(version) === releaseOf(asked));
  return near.length > 0
    ? `Of that release it knows ${near.slice(-3).join(', ')}.`
    : `It knows ${known[0]} to ${known.at(-1)}.`;
}
