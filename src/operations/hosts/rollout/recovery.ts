import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../../base/collections.ts';
import { OperationError } from '../../../base/errors.ts';
import { lockedBy } from '../../../host/transaction/lock.ts';
import { needsAllHosts, type RolloutRecord } from '../../../host/transaction/rollouts.ts';
import { askEach, type Connection } from '../connection.ts';
import type { HostState } from '../host-state.ts';
import { ask, type ChangeOptions, type ChangeResult } from '../proposal.ts';
import { proposalFor, resultOf } from './coordinator.ts';
import { finishEverywhere, gateSettingsOf, undoInReverse, withLocks } from './steps.ts';

export interface Recovery {
  /** The change that was undone on each host that had one. */
  ids: Map<Connection, number>;
  /** A sentence for each pod that is not healthy with its old files back. */
  unhealthy: string[];
  /** Absent when nothing was cut short, or it had reached every host and was finished. */
  result?: ChangeResult;
}

/** A host's part in a rollout. */
interface Member {
  host: Connection;
  record: RolloutRecord;
  change: HostState['changes'][number] | undefined;
}

/** Finishes or undoes what was cut short on the hosts. Refuses while another process is changing one. */
export async function recoverHosts(
  hosts: readonly Connection[],
  options: ChangeOptions & { force?: boolean },
): Promise<Recovery> {
  const states = await statesOf(hosts);
  const rollouts = unfinishedRollouts(hosts, states).map((members) => ({
    id: members[0]!.record.id,
    outcome: outcomeOf(members, options.force),
    waiting: members.filter(({ record }) => record.outcome === 'unfinished'),
  }));
  const inRollouts = new Map(
    rollouts
      .flatMap(({ outcome, waiting }) => (outcome === 'failed' ? waiting : []))
      .flatMap(({ host, change }) => (change && change.outcome !== 'failed' ? [[host, change.id] as const] : [])),
  );
  const alone = new Map(
    hosts.flatMap((host, index) => {
      const change = states[index]!.changes.findLast(({ outcome }) => outcome === 'unfinished');
      return change && !inRollouts.has(host) ? [[host, change.id] as const] : [];
    }),
  );
  const ids = new Map([...inRollouts, ...alone]);
  if (ids.size + rollouts.length === 0) return { ids, unhealthy: [] };

  const parts = await askEach(hosts, async (host) =>
    ids.has(host) ? host.call('proposeUndo', ids.get(host)!, options.force) : undefined,
  );
  const summary = rollouts.map(({ waiting }) => `undo the unfinished ${waiting[0]!.record.summary}`).join('; ');
  const proposal =
    ids.size > 0 ? proposalFor(hosts, parts) : { summary, findings: [], sources: new Map(), changes: [] };
  if (ids.size > 0) await ask(proposal, options);

  const unhealthy: string[] = [];
  await withLocks(hosts, async () => {
    if (!isDeepStrictEqual(await statesOf(hosts), states)) {
      throw new OperationError('another Stowage has changed a host meanwhile', { hint: 'Run this again.' });
    }
    for (const [host, id] of alone) {
      const problems = await host.call('undo', id, gateSettingsOf(options));
      const [on, lead] = hosts.length > 1 ? [`on ${host.name} `, `${host.name}: `] : ['', ''];
      unhealthy.push(...problems.map((problem) => on + problem));
      options.onProgress?.(`${lead}Undid the unfinished change ${id}`);
    }
    for (const { id, outcome, waiting } of rollouts) {
      const order = waiting.map(({ host }) => host);
      if (outcome === 'applied') {
        await finishEverywhere(order, id, outcome, options);
        options.onProgress?.(`Finished a change that had reached every host: ${waiting[0]!.record.summary}`);
        continue;
      }
      const undone = await undoInReverse(order, id, options);
      for (const failure of undone.failures.values()) throw failure;
      unhealthy.push(...undone.unhealthy);
    }
  });
  const isUndone = ids.size > 0 || rollouts.some(({ outcome }) => outcome === 'failed');
  return { ids, unhealthy, result: isUndone ? resultOf(hosts, parts, proposal, new Map(), ids) : undefined };
}

async function statesOf(hosts: readonly Connection[]): Promise<HostState[]> {
  const states = await askEach(hosts, (host) => host.call('state'));
  for (const [index, { lockHolder }] of states.entries()) {
    if (lockHolder !== undefined) throw lockedBy(lockHolder, hosts.length > 1 ? hosts[index]!.name : undefined);
  }
  return states;
}

/** The members among `hosts` of each rollout that one of them has not finished, in the order in which they change. */
function unfinishedRollouts(hosts: readonly Connection[], states: readonly HostState[]): Member[][] {
  const members = hosts.flatMap((host, index) => {
    const { rollouts, changes } = states[index]!;
    return rollouts.map((record) => ({ host, record, change: changes.find(({ rollout }) => rollout === record.id) }));
  });
  return [...groupBy(members, ({ record }) => record.id).values()]
    .filter((group) => group.some(({ record }) => record.outcome === 'unfinished'))
    .map((group) => group.toSorted((a, b) => a.record.position - b.record.position));
}

/** A rollout is finished if every host passed its gate, and undone otherwise. Throws if the members cannot tell. */
function outcomeOf(members: readonly Member[], force = false): 'applied' | 'failed' {
  const recorded = members.map(({ record }) => record.outcome).find((outcome) => outcome !== 'unfinished');
  if (recorded) return recorded;
  const [{ record, change }] = members as [Member];
  if (new Set(members.map((member) => member.record.position)).size === record.hosts.length) {
    return members.every((member) => member.change?.outcome === 'applied') ? 'applied' : 'failed';
  }
  // While the first host is untouched, so are the others, and some may not even have joined.
  if (force || (record.position === 0 && change === undefined)) return 'failed';
  throw needsAllHosts(record);
}
