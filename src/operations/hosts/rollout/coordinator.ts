import { randomBytes } from 'node:crypto';
import { messageOf, OperationError, StowageError } from '../../../base/errors.ts';
import { hasErrors } from '../../../documents/findings.ts';
import type { Standing } from '../agent.ts';
import { askEach, type Connection } from '../connection.ts';
import {
  ask,
  mergeProposals,
  RefusedChange,
  type ChangeOptions,
  type ChangeResult,
  type Proposal,
} from '../proposal.ts';
import { finishEverywhere, gateSettingsOf, undoInReverse, withLocks } from './steps.ts';

/** What an agent has prepared. Undefined for a host that the command leaves alone. */
export type Prepared = (Proposal & { isChange: boolean }) | undefined;

type Applied = Map<Connection, { id: number; backup: string }>;

/**
 * Asks once, and then carries out the changes that the hosts' agents have prepared: all of them, or none.
 * `recovered` has the change that was undone first on each host.
 */
export async function changeHosts(
  hosts: readonly Connection[],
  prepared: readonly Prepared[],
  recovered: ReadonlyMap<Connection, number>,
  options: ChangeOptions,
): Promise<ChangeResult> {
  const changing = hosts.filter((_, index) => prepared[index]?.isChange);
  let proposal = proposalFor(hosts, prepared);
  const applied: Applied = new Map();
  if (hasErrors(proposal.findings)) {
    const { hosts: each } = resultOf(hosts, prepared, proposal, applied, recovered);
    throw new RefusedChange(
      proposal,
      each?.map((host) => ({ ...host, changes: [] })),
    );
  }

  if (hosts.length === 1 && changing.length === 1) {
    await ask(proposal, options);
    applied.set(hosts[0]!, await carryOut(hosts[0]!, options));
  } else if (changing.length > 0) {
    await ask({ ...proposal, ...(await orderOf(changing, options)).shown }, options);
    await withLocks(hosts, async () => {
      // The question may have waited long. A host that needed no change then must still need none.
      const { order, shown } = await orderOf(changing, options);
      const unchanged = hosts.filter((host, index) => prepared[index] && !changing.includes(host));
      await askEach(unchanged, (host) => host.call('preflight', { wait: false }));
      proposal = { ...proposal, ...shown };
      await rollOut(order, proposal.summary, applied, options);
    });
  }
  return resultOf(hosts, prepared, proposal, applied, recovered);
}

/** One host's proposal as it is, or several as one. */
export function proposalFor(hosts: readonly Connection[], parts: readonly (Proposal | undefined)[]): Proposal {
  if (hosts.length > 1) {
    return mergeProposals(hosts.flatMap(({ name }, index) => (parts[index] ? [{ ...parts[index], host: name }] : [])));
  }
  const { summary, findings, sources, changes, upgrade, precaution } = parts[0]!;
  return { summary, findings, sources, changes, upgrade, precaution };
}

export function resultOf(
  hosts: readonly Connection[],
  parts: readonly (Proposal | undefined)[],
  proposal: Proposal,
  applied: Applied,
  recovered: ReadonlyMap<Connection, number>,
): ChangeResult {
  const each = hosts.map((host, index) => ({
    host: host.name,
    id: applied.get(host)?.id ?? null,
    recovered: recovered.get(host) ?? null,
    backup: applied.get(host)?.backup ?? null,
    findings: parts[index]?.findings ?? [],
    changes: parts[index]?.changes ?? [],
  }));
  const { id = null, backup = null } = each.find((host) => host.id !== null) ?? {};
  const firstRecovered = each.find((host) => host.recovered !== null)?.recovered ?? null;
  return { ...proposal, id, backup, recovered: firstRecovered, ...(hosts.length > 1 && { hosts: each }) };
}

/**
 * A host that is down goes first, since it serves nobody. Standbys follow, so that a bad change is found while the
 * leader still works. The leader goes last, and hands over to a host that has passed its gate.
 */
async function orderOf(
  hosts: readonly Connection[],
  options: ChangeOptions,
): Promise<{ order: Connection[]; shown: Pick<Proposal, 'order' | 'leader'> }> {
  const standings = await askEach(hosts, async (host) => ({
    host,
    ...(await host.call('preflight', gateSettingsOf(options))),
  }));
  // The log of a scheduler that died as the leader still says that it leads.
  const hasLiveLeader = standings.some(({ role, isDown }) => role === 'leader' && !isDown);
  const rankOf = ({ role, leadsOther, isDown }: Standing): number => {
    if (isDown && (role !== 'leader' || hasLiveLeader)) return 0;
    return { standby: 1, unknown: 3, leader: 5 }[role ?? 'unknown'] + Number(leadsOther);
  };
  standings.sort((a, b) => rankOf(a) - rankOf(b));
  const order = standings.map(({ host }) => host);
  const leader = standings.findLast(({ role }) => role === 'leader')?.host.name;
  return { order, shown: { order: order.map(({ name }) => name), leader } };
}

/** recovery.ts relies on the order of these steps: all join before any changes, and all change before any finishes. */
async function rollOut(order: Connection[], summary: string, applied: Applied, options: ChangeOptions): Promise<void> {
  const id = randomBytes(8).toString('hex');
  const rollout = { id, time: new Date().toISOString(), summary, hosts: order.map(({ name }) => name) };
  let current = order[0]!;
  try {
    for (const [position, host] of order.entries()) await (current = host).call('join', { ...rollout, position });
    for (current of order) {
      if (options.signal?.aborted) throw new OperationError('the change was interrupted');
      applied.set(current, await carryOut(current, options, id));
    }
  } catch (error) {
    throw await undoEverywhere(order, id, current, error, options);
  }
  await finishEverywhere(order, id, 'applied', options);
}

async function carryOut(
  host: Connection,
  options: ChangeOptions,
  rollout?: string,
): Promise<{ id: number; backup: string }> {
  // If the connection is lost, the call below says so.
  const interrupt = (): void => void host.call('interrupt').catch(() => {});
  if (options.signal?.aborted) interrupt();
  options.signal?.addEventListener('abort', interrupt);
  try {
    return await host.call('carryOut', gateSettingsOf(options), rollout);
  } finally {
    options.signal?.removeEventListener('abort', interrupt);
  }
}

async function undoEverywhere(
  order: readonly Connection[],
  rollout: string,
  failed: Connection,
  cause: unknown,
  options: ChangeOptions,
): Promise<OperationError> {
  const reason = options.signal?.aborted ? 'it was interrupted' : `it failed on ${failed.name}`;
  options.onProgress?.(`Undoing the change on every host: ${reason}`);
  // What forces a rollback must not overwrite an edit that was made since it began.
  const { unhealthy, failures } = await undoInReverse(order, rollout, { ...options, force: false, reason });
  const left = [...failures.keys()].map(({ name }) => name);
  const state =
    left.length === 0
      ? ['Every host is as it was.']
      : [
          ...[...failures].flatMap(([host, error]) => (host === failed ? [] : [messageOf(error)])),
          `The change may still be on ${left.join(', ')}. Any other host is as it was.`,
          '`stowage apply` with all the hosts and no file undoes it there.',
        ];
  const own = cause instanceof StowageError && cause.hint !== 'Every file is as it was.' ? (cause.hint ?? []) : [];
  const sick = unhealthy.map((problem) => `The old files are back, yet ${problem}`);
  return new OperationError(messageOf(cause), { hint: [own, state, sick].flat().join('\n'), cause });
}
