import { ownValue } from '../../../base/collections.ts';
import type { Mapping, Path } from '../../../documents/document.ts';
import { mappingAt, textAt, valueAt } from '../../../documents/values.ts';
import { formatRelease, inReleases } from '../../../kube/release.ts';
import { decode, type Schema } from '../../schema/schema.ts';
import { RESOURCE_LOCKS } from '../checks/settings.ts';
import { CONFIGURATION } from '../schema.ts';
import type { Move } from './move.ts';

const SECURE_PORT = 'Point probes and scrapers at the secure port, which --bind-address and --secure-port set.';
const HINTS: Record<string, string> = { healthzBindAddress: SECURE_PORT, metricsBindAddress: SECURE_PORT };

/** Brings the fields outside `plugins` and `pluginConfig` to the target's version. */
export function migrateSettings(config: Mapping, move: Move): void {
  const { to, notes } = move;
  dropUnknownFields(CONFIGURATION, config, [], move);

  const election = mappingAt(config, ['leaderElection']);
  const lock = textAt(election, ['resourceLock']);
  const releases = ownValue(RESOURCE_LOCKS, lock);
  if (releases === undefined || inReleases(to.release, releases)) return;
  // A lock such as `endpointsleases` holds the old lock and a lease at once.
  const both = ownValue(RESOURCE_LOCKS, `${lock}leases`);
  const next = both && inReleases(to.release, both) ? `${lock}leases` : 'leases';
  election['resourceLock'] = next;
  const message = `resourceLock is now ${next}: ${formatRelease(to.release)} does not have ${lock}`;
  const path = ['leaderElection', 'resourceLock'];
  if (both && next === 'leases') {
    notes.add('not-kept', path, message, 'Stop every old replica first: old and new would each elect a leader.');
  } else notes.add('changed', path, message, 'Old and new replicas still share a lock while they are replaced.');
}

/** Removes the fields of `value`, which is at `path`, that the target does not have. */
export function dropUnknownFields(
  schema: Schema<unknown>,
  value: Mapping,
  path: Path,
  { to, notes }: Move,
  allowed: string[] = [],
): void {
  for (const fault of decode(schema, notes.document, to, { value, path: [] }).faults) {
    const field = String(fault.path.at(-1));
    if (fault.kind !== 'unknown-field' || allowed.includes(field)) continue;
    const isSet = Boolean(valueAt(value, fault.path));
    delete mappingAt(value, fault.path.slice(0, -1))[field];
    const message = `${field} is removed: ${to.apiVersion} on ${formatRelease(to.release)} does not have it`;
    notes.add(
      isSet ? 'not-kept' : 'changed',
      [...path, ...fault.path],
      message,
      HINTS[field] ?? 'Check that nothing relies on it.',
    );
  }
}
