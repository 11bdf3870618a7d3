import * as z from 'zod/mini';
import { OperationError } from '../../base/errors.ts';
import { readText } from '../files.ts';
import { parseStored } from '../stored.ts';
import { OUTCOMES, type History, type Outcome } from './history.ts';

const FORMAT_VERSION = 1;
const ROLLOUT_ID = /^[\da-f]{16}$/;

const RECORD = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  /** By the coordinator's clock, so it is the same on every host. */
  time: z.string(),
  summary: z.string(),
  /** The hosts as the coordinator named them, in the order in which they change. */
  hosts: z.array(z.string()),
  /** This host's place among them. Another run may call it by another name. */
  position: z.int(),
});

/** One change to several hosts, as one of them takes part in it. */
export interface Rollout extends Omit<z.infer<typeof RECORD>, 'formatVersion'> {
  id: string;
}

export interface RolloutRecord extends Rollout {
  outcome: Outcome;
}

/**
 * The rollouts that a host has joined. Each host keeps its own record and the coordinator none, so any machine can
 * finish what another began. As in the history, a record is named after its outcome.
 */
export function rolloutsOf(history: History): RolloutRecord[] {
  const ids = history.host.list(`${history.stateFolder}/rollouts`).filter((name) => ROLLOUT_ID.test(name));
  return ids.flatMap((id) =>
    OUTCOMES.flatMap((outcome) => {
      const source = readText(history.host, rolloutFile(history, id, outcome));
      const hint = 'Move its folder away, and compare the hosts with `stowage check`.';
      return source ? [{ ...parseStored(source, RECORD, FORMAT_VERSION, hint), id, outcome }] : [];
    }),
  );
}

export function unfinishedRollout(history: History): RolloutRecord | undefined {
  return rolloutsOf(history).find(({ outcome }) => outcome === 'unfinished');
}

/** Until `finishRollout`, the host takes no change but this rollout's. Call it under the lock. */
export function joinRollout(history: History, { id, ...rollout }: Rollout): void {
  const bytes = Buffer.from(`${JSON.stringify({ formatVersion: FORMAT_VERSION, ...rollout }, null, 2)}\n`);
  history.host.write(rolloutFile(history, id, 'unfinished'), { bytes, mode: 0o644 });
}

/** Does nothing if the host never joined the rollout, or has finished it. */
export function finishRollout(history: History, id: string, outcome: 'applied' | 'failed'): void {
  const file = rolloutFile(history, id, 'unfinished');
  if (history.host.kindOf(file)) history.host.rename(file, rolloutFile(history, id, outcome));
}

export function rolloutFile({ stateFolder }: History, id: string, outcome: Outcome): string {
  return `${stateFolder}/rollouts/${id}/${outcome}.json`;
}

export function needsAllHosts({ summary, hosts }: Rollout): OperationError {
  return new OperationError(`a change to several hosts (${summary}) is unfinished`, {
    hint:
      `Give all of its hosts, to finish or undo it: ${hosts.join(', ')}.\n` +
      'If one is gone for good, `stowage rollback --force` undoes it on the hosts that you give.',
  });
}
