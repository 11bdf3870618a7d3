import type { Finding } from '../../documents/finding.ts';
import { HOST_RULES } from '../../host/scheduler/checks/rules.ts';
import type { History } from '../../host/transaction/history.ts';
import { lockHolder } from '../../host/transaction/lock.ts';
import { rolloutFile, unfinishedRollout } from '../../host/transaction/rollouts.ts';
import { fileFinding } from '../configs/file-finding.ts';

/** Tells of a change that was cut short, or that is running now. */
export function unfinishedFindings(history: History): Finding[] {
  const [record, rollout] = [history.unfinished(), unfinishedRollout(history)];
  const report = (file: string, change: string, cutShort: string, next: string): Finding[] => {
    const holder = lockHolder(history.host, history.stateFolder);
    const [state, hint] =
      holder === undefined
        ? [
            `is unfinished: it was cut short, so ${cutShort}`,
            `The next \`stowage apply\` or \`stowage rollback\` ${next}.`,
          ]
        : [`is being made now, by process ${holder}`, 'Wait for it to end.'];
    return [fileFinding(HOST_RULES, 'unfinished-change', history.host.nameOf(file), `${change} ${state}`, hint)];
  };
  if (rollout) {
    const change = `a change to ${rollout.hosts.join(', ')} (${rollout.summary})`;
    const file = rolloutFile(history, rollout.id, 'unfinished');
    return report(file, change, 'only some may have it', 'with all of them finishes or undoes it');
  }
  if (record === undefined) return [];
  const file = history.recordFile(record.id, 'unfinished');
  return report(file, `change ${record.id} (${record.summary})`, 'the host may have only part of it', 'undoes it');
}

/** Whether two findings report the same fault, ignoring their file and line. */
export function isSameFault(a: Finding, b: Finding): boolean {
  return a.rule === b.rule && a.message === b.message;
}

/** Several hosts' findings as one list. Each reports the faults of a given file, and those are kept once. */
export function mergeFindings(ofHosts: readonly { findings: readonly Finding[] }[]): Finding[] {
  const seen = new Set<string>();
  return ofHosts.flatMap(({ findings }) => {
    const fresh = findings.filter((finding) => !seen.has(JSON.stringify(finding)));
    for (const finding of fresh) seen.add(JSON.stringify(finding));
    return fresh;
  });
}

export function mergeSources(ofHosts: readonly { sources: ReadonlyMap<string, string> }[]): Map<string, string> {
  return new Map(ofHosts.flatMap(({ sources }) => [...sources]));
}
