import { didYouMean } from '../../base/suggest.ts';
import { isMapping, type Value } from '../../documents/document.ts';
import { Findings, hasErrors } from '../../documents/findings.ts';
import { copyOf } from '../../documents/values.ts';
import { MIGRATION_RULES } from '../migration.ts';
import { struct } from '../schema/collections.ts';
import { holdsNoSetting } from '../schema/holds-no-setting.ts';
import { decode } from '../schema/schema.ts';
import { convert } from './convert.ts';
import { removeField, unavailableIn } from './field-history.ts';
import {
  formatDeschedulerRelease,
  formatDeschedulerReleases,
  LAST_WITH_V1ALPHA1,
  NEWEST_MINOR,
  OLDEST_MINOR,
} from './releases.ts';
import { RULES, type Context } from './rules.ts';
import { API_VERSION, KIND, OLD_API_VERSION, POLICY, SETTINGS, type WrittenPolicy } from './schema.ts';

/** Decodes leniently, as the descheduler does outside args. Undefined when the document is no policy that the release reads. */
export function decodePolicy(context: Context): WrittenPolicy | undefined {
  const { findings, release } = context;
  const { value } = findings.document;
  noteOtherRelease(context);
  const isOld = isMapping(value) && value['apiVersion'] === OLD_API_VERSION && release.minor <= LAST_WITH_V1ALPHA1;
  if (isOld) return hasRightType(API_VERSION, value['kind'], context) ? decodeOld(context) : undefined;
  if (isMapping(value) && !hasRightType(value['apiVersion'], value['kind'], context)) return undefined;
  if (isMapping(value) && (value['apiVersion'] ?? '') === '') return decodeUnversioned(context);

  checkDuplicateKeys(context);
  const decoded = decode(POLICY, findings.document, {}, { value: withoutUnavailable(value, context), path: [] });
  for (const fault of decoded.faults) {
    const message = fault.kind === 'unknown-field' ? `${fault.message}: the descheduler drops it` : fault.message;
    findings.report(fault.kind, { ...fault, message, harmless: holdsNoSetting(findings.document, fault.path) });
  }
  return decoded.value;
}

function noteOtherRelease({ findings, release }: Context): void {
  const nearest = Math.min(Math.max(release.minor, OLDEST_MINOR), NEWEST_MINOR);
  if (nearest === release.minor) return;
  const message = `descheduler ${formatDeschedulerRelease(release)} is judged by the rules of 0.${nearest}, the nearest that Stowage knows`;
  findings.add('other-release', ['apiVersion'], message, 'Look up any field that is said to be unknown.');
}

/** Reports what the release lacks, and leaves it out, so that no other check speaks of it. */
function withoutUnavailable(value: Value, { findings, release }: Context): Value {
  const policy = copyOf(value);
  const version = formatDeschedulerRelease(release);
  const migrate = `"stowage migrate --descheduler-version ${release.minor < OLDEST_MINOR ? `0.${OLDEST_MINOR}` : version}"`;
  for (const { path, name, releases, plugin } of unavailableIn(value, release)) {
    const message = `descheduler ${version} ${plugin ? 'refuses' : 'drops'} ${name}, which ${plugin ? `${plugin} has` : 'exists'} ${formatDeschedulerReleases(releases)}`;
    const hint = `Run a release that has it, or rewrite the policy with ${migrate}.`;
    if (typeof path.at(-1) === 'number') findings.add('invalid-args', path, message, hint);
    else {
      findings.report(plugin ? 'unknown-arg' : 'unknown-field', { path, at: 'key', message, hint });
      removeField(policy, path);
    }
  }
  return policy;
}

/** The descheduler converts a v1alpha1 policy as it reads it. */
function decodeOld(context: Context): WrittenPolicy | undefined {
  const { findings } = context;
  const notes = new Findings(findings.document, MIGRATION_RULES);
  const policy = convert(findings.document, notes);
  for (const note of notes.list.filter(({ severity }) => severity !== 'info')) {
    const rule = `${RULES.group}/${note.severity === 'error' ? 'invalid-args' : 'no-effect'}`;
    // Only a migration leaves anything out.
    findings.list.push({
      ...note,
      rule,
      message: note.message.replace(/(: it was ignored, and|, so it) is left out$/, ''),
    });
  }
  const message = `descheduler 0.${LAST_WITH_V1ALPHA1 + 1} and later refuse ${OLD_API_VERSION}`;
  findings.add(
    'old-api-version',
    ['apiVersion'],
    message,
    'Rewrite the policy with "stowage migrate" before an upgrade.',
  );
  if (hasErrors(notes.list)) return undefined;
  // In v1alpha1 the fields that a release lacks are all outside args, so they are dropped.
  for (const { path, name } of unavailableIn(policy, context.release).filter(
    ({ path }) => typeof path.at(-1) === 'string',
  )) {
    findings.add(
      'unknown-field',
      [name],
      `descheduler ${formatDeschedulerRelease(context.release)} drops ${name}`,
      'Run a release that has it.',
    );
    removeField(policy, path);
  }
  const value = withoutUnavailable(policy, context);
  return decode(POLICY, { ...findings.document, isJson: false }, {}, { value, path: [] }).value;
}

function hasRightType(apiVersion: unknown, kind: unknown, { findings }: Context): boolean {
  if ((kind ?? '') !== '' && kind !== KIND) {
    const hint =
      kind === 'ConfigMap'
        ? 'The descheduler reads the policy itself: give it the text under data.'
        : (didYouMean(String(kind), [KIND]) ?? `Use kind: ${KIND}.`);
    findings.add('kind', ['kind'], `the kind is ${JSON.stringify(String(kind))}, not ${KIND}`, hint);
    return false;
  }
  if ((apiVersion ?? '') === '' || apiVersion === API_VERSION) return true;
  const hint =
    apiVersion === OLD_API_VERSION
      ? `"stowage migrate" rewrites the file as ${API_VERSION}.`
      : `Use apiVersion: ${API_VERSION}.`;
  findings.add('api-version', ['apiVersion'], `the descheduler does not read "${String(apiVersion)}"`, hint);
  return false;
}

/** With no version to go by, upstream decodes into its internal type, whose keys are Go's capitalised field names. */
function decodeUnversioned({ findings }: Context): WrittenPolicy {
  findings.add(
    'missing-api-version',
    ['apiVersion'],
    'apiVersion is missing, so the descheduler drops the whole policy and evicts nothing',
    `Start the file with "apiVersion: ${API_VERSION}" and "kind: ${KIND}".`,
  );
  const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
  const fields = Object.entries(SETTINGS).map(([name, field]) => [capitalised(name), field] as const);
  const { value } = decode(struct(Object.fromEntries(fields), { open: true }), findings.document, {});
  const given = Object.keys(SETTINGS).filter((name) => capitalised(name) in value);
  return Object.fromEntries(given.map((name) => [name, value[capitalised(name)]]));
}

/** YAML's repeats are gone before the strict decoding of args; JSON's are not. */
function checkDuplicateKeys({ findings }: Context): void {
  const { duplicates, isJson } = findings.document;
  for (const { path, range, merged } of duplicates) {
    if (merged) continue;
    // The path of args is profiles[i].pluginConfig[j].args.
    const isRefused = isJson && path[4] === 'args' && path.length > 5;
    findings.report('duplicate-key', {
      path,
      at: range.start,
      message: `"${path.at(-1)}" is set twice${isRefused ? '' : ', and only this value counts'}`,
      hint: 'Keep one.',
      severity: isRefused ? 'error' : undefined,
    });
  }
}
