import { didYouMean } from '../../base/suggest.ts';
import { isMapping } from '../../documents/document.ts';
import { struct } from '../schema/collections.ts';
import { holdsNoSetting } from '../schema/holds-no-setting.ts';
import { decode } from '../schema/schema.ts';
import type { Context } from './rules.ts';
import { API_VERSION, KIND, OLD_API_VERSION, POLICY, SETTINGS, type WrittenPolicy } from './schema.ts';

/** Decodes leniently, as the descheduler does outside args. Undefined when the document is no v1alpha2 policy. */
export function decodePolicy(context: Context): WrittenPolicy | undefined {
  const { findings } = context;
  const { value } = findings.document;
  if (isMapping(value) && !hasRightType(value['apiVersion'], value['kind'], context)) return undefined;
  if (isMapping(value) && (value['apiVersion'] ?? '') === '') return decodeUnversioned(context);

  checkDuplicateKeys(context);
  const decoded = decode(POLICY, findings.document, {});
  for (const fault of decoded.faults) {
    const message = fault.kind === 'unknown-field' ? `${fault.message}: the descheduler drops it` : fault.message;
    findings.report(fault.kind, { ...fault, message, harmless: holdsNoSetting(findings.document, fault.path) });
  }
  return decoded.value;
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
