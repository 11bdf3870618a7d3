import type { Finding } from '../../documents/finding.ts';
import { HOST_RULES } from '../../host/scheduler/checks/rules.ts';
import type { History } from '../../host/transaction/history.ts';
import { lockHolder } from '../../host/transaction/lock.ts';
import { fileFinding } from '../configs/file-finding.ts';

/** Tells of a change that was cut short, or that is running now. */
export function unfinishedFindings(history: History): Finding[] {
  const record = history.unfinished();
  if (record === undefined) return [];
  const holder = lockHolder(history.host, history.stateFolder);
  const [state, hint] =
    holder === undefined
      ? [
          'is unfinished: it was cut short, so the host may have only part of it',
          'The next `stowage apply` or `stowage rollback` undoes it.',
        ]
      : [`is being made now, by process ${holder}`, 'Wait for it to end.'];
  const message = `change ${record.id} (${record.summary}) ${state}`;
  const file = history.host.nameOf(history.recordFile(record.id, 'unfinished'));
  return [fileFinding(HOST_RULES, 'unfinished-change', file, message, hint)];
}

/** Whether two findings report the same fault, ignoring their file and line. */
export function isSameFault(a: Finding, b: Finding): boolean {
  return a.rule === b.rule && a.message === b.message;
}
