// What a rollout and its recovery both do to their hosts.
import { messageOf } from '../../../base/errors.ts';
import type { GateSettings } from '../agent.ts';
import type { Connection } from '../connection.ts';
import type { ChangeOptions } from '../proposal.ts';

export function gateSettingsOf({ wait, timeoutMs, settleMs, force, reason }: GateSettings): GateSettings {
  return { wait, timeoutMs, settleMs, force, reason };
}

/**
 * Holds every host's lock during `work`, or refuses. Of two coordinators that share a host, at most one goes on.
 * One host needs only the lock that each of its transactions takes.
 */
export async function withLocks<T>(hosts: readonly Connection[], work: () => Promise<T>): Promise<T> {
  if (hosts.length === 1) return work();
  try {
    for (const host of hosts) await host.call('lock');
    return await work();
  } finally {
    // A host that is cut off drops its lock by itself.
    await Promise.allSettled(hosts.map((host) => host.call('unlock')));
  }
}

export interface Undone {
  /** The change that was undone on each host that had one. */
  ids: Map<Connection, number>;
  /** A sentence for each pod that is not healthy with its old files back. */
  unhealthy: string[];
  /** The hosts that may still have the change. */
  failures: Map<Connection, unknown>;
}

/** Undoes a rollout on the hosts of `order`, last first. One that fails is left for the next run, and stops no other. */
export async function undoInReverse(
  order: readonly Connection[],
  rollout: string,
  options: ChangeOptions & GateSettings,
): Promise<Undone> {
  const undone: Undone = { ids: new Map(), unhealthy: [], failures: new Map() };
  for (const host of order.toReversed()) {
    try {
      const { changes } = await host.call('state');
      const change = changes.find((each) => each.rollout === rollout && each.outcome !== 'failed');
      if (change === undefined) continue;
      const unhealthy = await host.call('undo', change.id, gateSettingsOf(options));
      undone.ids.set(host, change.id);
      undone.unhealthy.push(...unhealthy.map((problem) => `on ${host.name} ${problem}`));
      options.onProgress?.(`${host.name}: Undid change ${change.id}`);
    } catch (error) {
      undone.failures.set(host, error);
    }
  }
  const restored = order.filter((host) => !undone.failures.has(host));
  await finishEverywhere(restored, rollout, 'failed', options);
  return undone;
}

/** Records a rollout's outcome. The files are already right, so a host that misses this is only told at the next run. */
export async function finishEverywhere(
  hosts: readonly Connection[],
  rollout: string,
  outcome: 'applied' | 'failed',
  { onProgress }: ChangeOptions,
): Promise<void> {
  for (const host of hosts) {
    await host
      .call('finish', rollout, outcome)
      .catch((error) =>
        onProgress?.(`${messageOf(error)}\nThe next run with all the hosts records the outcome there.`),
      );
  }
}
