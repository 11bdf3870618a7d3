import { OperationError } from '../../../base/errors.ts';
import type { HostState } from '../host-state.ts';

/** A change in force. Those of one rollout have the same `time` on every host. */
type Candidate = HostState['changes'][number];

const HINT = '`stowage history` lists the changes to each host.';

/**
 * For each of several hosts, the change to roll back to before; undefined for a host that stays as it is.
 * Hosts number their changes apart, so `id` is that of the first host that has it in force.
 */
export function rollbackTargets(states: readonly HostState[], id: number | undefined): (number | undefined)[] {
  const inForce = states.map(({ changes, rollouts }) =>
    changes
      .filter(({ isInForce }) => isInForce)
      .map((change) => ({ ...change, time: rollouts.find((each) => each.id === change.rollout)?.time ?? change.time })),
  );
  return (id === undefined ? latestChanges(inForce) : changesSince(inForce, id)).map((change) => change?.id);
}

/** The newest change, on each host that has it. Hosts that were changed one by one have it under the same summary. */
function latestChanges(inForce: readonly Candidate[][]): (Candidate | undefined)[] {
  const latest = inForce.map((changes) => changes.at(-1));
  // Clocks may disagree, but a rollout is older than whatever follows it on any host.
  const followed = new Set(inForce.flatMap((changes) => changes.slice(0, -1).flatMap(({ rollout }) => rollout ?? [])));
  const [newest] = latest
    .filter((change) => change !== undefined)
    .filter(({ rollout = '' }) => !followed.has(rollout))
    .sort((a, b) => b.time.localeCompare(a.time));
  if (newest === undefined) throw new OperationError('there is no change to roll back', { hint: HINT });
  return latest.map((change) => (change && isSameChange(change, newest) ? change : undefined));
}

/** A host that had no part in the change still loses those that came after it. */
function changesSince(inForce: readonly Candidate[][], id: number): (Candidate | undefined)[] {
  const first = inForce.flat().find((change) => change.id === id);
  if (first === undefined) throw new OperationError(`change ${id} is not one that is in force`, { hint: HINT });
  return inForce.map((changes) => {
    const same = changes.filter((change) => isSameChange(change, first));
    if (first.rollout === undefined && same.length > 0 && !same.some((change) => change.id === id)) {
      throw new OperationError(`change ${id} (${first.summary}) was made host by host, under different numbers`, {
        hint: `Roll each host back by itself. ${HINT}`,
      });
    }
    return same.find((change) => change.id === id) ?? same[0] ?? changes.find(({ time }) => time > first.time);
  });
}

function isSameChange(a: Candidate, b: Candidate): boolean {
  return a.rollout === b.rollout && (a.rollout !== undefined || a.summary === b.summary);
}
