import { printable } from '../base/text.ts';
import type { FileDiff } from '../host/diff.ts';
import type { KubeadmUpgrade } from '../host/scheduler/kubeadm.ts';
import type { HistoryEntry } from '../operations/history.ts';
import type { Proposal } from '../operations/hosts/change-host.ts';
import { formatFindings } from './findings.ts';
import { joinBlocks, section } from './lines.ts';
import { paint, table } from './style.ts';

const DIFF_KINDS = [
  [/^(---|\+\+\+) \//, 'file'],
  [/^@@/, 'hunk'],
  [/^\+/, 'added'],
  [/^-/, 'removed'],
] as const;
const DIFF_COLOURS = { file: 'bold', hunk: 'cyan', added: 'green', removed: 'red' } as const;

export function formatProposal({ findings, sources, changes, upgrade }: Proposal): string {
  const found = findings.length > 0 ? [formatFindings(findings, sources)] : [];
  return joinBlocks(found, ...changes.map(formatDiff), changes.length > 0 ? formatUpgrade(upgrade) : []);
}

export function formatDiff(change: FileDiff): string[] {
  return diffLines(change).map(({ text, kind }) => (kind ? paint(DIFF_COLOURS[kind], text) : text));
}

export function diffLines({ diff }: FileDiff): { text: string; kind?: keyof typeof DIFF_COLOURS }[] {
  return diff
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line) => ({ text: printable(line), kind: DIFF_KINDS.find(([pattern]) => pattern.test(line))?.[1] }));
}

export const UPGRADE_HEADING = 'The next kubeadm upgrade would erase';

export function formatUpgrade(upgrade: Pick<KubeadmUpgrade, 'erases'> | null | undefined): string[] {
  return section(UPGRADE_HEADING, upgradeLines(upgrade));
}

export function upgradeLines(upgrade: Pick<KubeadmUpgrade, 'erases'> | null | undefined): string[] {
  if (!upgrade?.erases.length) return [];
  const lines = (['ClusterConfiguration', 'patch'] as const).flatMap((route) => {
    const settings = upgrade.erases.filter(({ keptBy }) => keptBy === route).map(({ setting }) => printable(setting));
    const condition = route === 'patch' ? 'unless it is given a patch' : 'unless ClusterConfiguration has them';
    return settings.length > 0 ? [`${settings.join(', ')}: ${condition}`] : [];
  });
  return [...lines, '`stowage plan --kubeadm-out DIR` writes what keeps them.'];
}

export function formatHistory(entries: readonly HistoryEntry[]): string {
  if (entries.length === 0) return 'Stowage has not changed this host.';
  const rows = entries.map(({ id, time, status, summary, reason }) =>
    [String(id), time.replace(/\.\d+Z$/, 'Z'), status, reason ? `${summary}: ${reason}` : summary].map(printable),
  );
  const unfinished = entries.find(({ status }) => status === 'unfinished');
  return joinBlocks(
    table([['ID', 'TIME', 'STATUS', 'CHANGE'], ...rows], 'r'),
    unfinished
      ? [`Change ${unfinished.id} was cut short. The next \`stowage apply\` or \`stowage rollback\` undoes it.`]
      : [],
  );
}
