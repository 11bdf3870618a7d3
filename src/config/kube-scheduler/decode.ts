import { didYouMean } from '../../base/suggest.ts';
import type { Path, Value } from '../../documents/document.ts';
import type { Findings } from '../../documents/findings.ts';
import { mappingAt } from '../../documents/values.ts';
import { formatRelease, formatReleases, inReleases, type Release } from '../../kube/release.ts';
import { decode, type Schema } from '../schema/schema.ts';
import {
  API_GROUP,
  API_VERSIONS,
  KIND,
  NEWEST_RELEASE,
  newestApiVersion,
  PLACEHOLDER,
  type Target,
} from './releases.ts';
import type { Context, RuleName } from './rules.ts';

/**
 * Checks `kind` and `apiVersion`, and gives the version to read the rest as. A version that the release does not
 * serve is read as the nearest release that does would. Undefined when the document is something else altogether.
 */
export function readTarget(findings: Findings<RuleName>, release: Release): Target | undefined {
  const newest = newestApiVersion(release);
  const { value } = findings.document;
  const { kind, apiVersion } = mappingAt(value, []);
  const written = typeof apiVersion === 'string' ? apiVersion : '';
  if (kind !== KIND) {
    const { message, hint } = kindProblem(value, kind, `${API_GROUP}/${newest}`);
    findings.add('kind', ['kind'], message, hint);
    if (!written.startsWith(API_GROUP) || (typeof kind === 'string' && !didYouMean(kind, [KIND]))) return undefined;
  }

  const version = API_VERSIONS.find(({ name }) => written === `${API_GROUP}/${name}`);
  if (version && inReleases(release, version)) return { release, apiVersion: version.name };
  if (version) {
    const message = `kube-scheduler ${formatRelease(release)} does not serve ${version.name}, which exists ${formatReleases(version)}`;
    const hint = `Rewrite the file as ${newest} with \`stowage migrate\`, or give the scheduler's release with --kube-version.`;
    findings.add('api-version', ['apiVersion'], message, hint);
    const nearest = Math.min(Math.max(release, version.since ?? release), version.until ?? Infinity);
    return { release: nearest, apiVersion: version.name };
  }
  const message = written ? `"${written}" is not an apiVersion that kube-scheduler serves` : 'apiVersion is missing';
  const canMigrate = written.endsWith(`/${PLACEHOLDER}`) || /\/v1alpha[12]$/.test(written);
  const hint = canMigrate
    ? `Rewrite the file as ${newest} with \`stowage migrate\`.`
    : `Use apiVersion: ${API_GROUP}/${newest}.`;
  findings.add('api-version', ['apiVersion'], message, hint);
  return { release, apiVersion: newest };
}

function kindProblem(value: Value, kind: Value | undefined, apiVersion: string): { message: string; hint: string } {
  const hint = `Start the file with "apiVersion: ${apiVersion}" and "kind: ${KIND}".`;
  if (value === null) return { message: 'the first document is empty, and kube-scheduler reads no other', hint };
  if (typeof kind !== 'string') return { message: 'kind is missing', hint };
  const hints = new Map([
    ['ConfigMap', 'kube-scheduler reads the config itself: give it the text under data.'],
    ['Policy', 'This is the legacy policy format, which --config does not take. Convert it with `stowage migrate`.'],
  ]);
  return { message: `the kind is ${kind}, not ${KIND}`, hint: hints.get(kind) ?? didYouMean(kind, [KIND]) ?? hint };
}

/** Decodes strictly, as kube-scheduler does, except that a newer release than any known may have new fields. */
export function decodeStrictly<T>(schema: Schema<T>, value: Value, path: Path, context: Context): T {
  const { findings, release, apiVersion } = context;
  const decoded = decode(schema, findings.document, { release, apiVersion }, { value, path });
  for (const fault of decoded.faults) {
    const mayBeNew = fault.kind === 'unknown-field' && release > NEWEST_RELEASE;
    findings.report(fault.kind, { ...fault, severity: mayBeNew ? 'warning' : undefined });
  }
  return decoded.value;
}
