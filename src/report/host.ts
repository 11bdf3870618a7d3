import { printable } from '../base/text.ts';
import type { FileDiff } from '../host/diff.ts';
import type { KubeadmUpgrade } from '../host/scheduler/kubeadm.ts';
import type { HostHistory } from '../operations/history.ts';
import type { HistoryEntry } from '../operations/hosts/host-state.ts';
import type { ChangeResult, Proposal } from '../operations/hosts/proposal.ts';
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

export function formatProposal({ findings, sources, changes, upgrade, order = [], leader }: Proposal): string {
  const found = findings.length > 0 ? [formatFindings(findings, sources)] : [];
  const names = order.map((name) => printable(name === leader ? `${name} (the leader)` : name));
  const sequence = order.length > 1 ? [`One host at a time: ${names.join(', then ')}.`] : [];
  return joinBlocks(found, ...changes.map(formatDiff), changes.length > 0 ? formatUpgrade(upgrade) : [], sequence);
}

/** What an apply or a rollback has done to several hosts. */
export function formatHostChanges({ id, summary, hosts = [] }: ChangeResult, waited: boolean): string {
  const rows = hosts.map((each) => {
    if (each.id !== null) return [each.host, `change ${each.id}; the old files are in ${each.backup}`];
    return [each.host, each.recovered === null ? 'nothing to change' : `as it was before change ${each.recovered}`];
  });
  const headline =
    id === null ? 'An unfinished change is undone.' : `Applied: ${summary}.${waited ? '' : ' Health was not checked.'}`;
  return [printable(headline), ...table(rows.map((row) => row.map(printable))).map((line) => `  ${line}`)].join('\n');
}

export function formatDiff(change: FileDiff): string[] {
  return diffLines(change).map(({ text, kind }) => (kind ? paint(DIFF_COLOURS[kind], text) : text));
}

export function diffLines({ diff, hosts }: FileDiff): { text: string; kind?: keyof typeof DIFF_COLOURS }[] {
  const lines = diff
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line) => ({ text: printable(line), kind: DIFF_KINDS.find(([pattern]) => pattern.test(line))?.[1] }));
  return hosts ? [{ text: printable(`On ${hosts.join(', ')}:`), kind: 'file' }, ...lines] : lines;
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

export function formatHistories(hosts: readonly HostHistory[]): string {
  if (hosts.length === 1) return formatHistory(hosts[0]!.changes);
  return joinBlocks(...hosts.map(({ host, changes }) => section(host, formatHistory(changes).split(/\n+/))));
}

function formatHistory(entries: readonly HistoryEntry[]): string {
  if (entries.length === 0) return 'Stowage has not changed this host.';
  const rows = entries.map(({ id, time, status, summary, reason }) =>
    [String(id), time.replace(/\.\d+Z$/, 'Z'), status, reason ? `${summary}: ${reason}` : summary].map(printable),
  );
  return joinBlocks(table([['ID', 'TIME', 'STATUS', 'CHANGE'], ...rows], 'r'), entries.flatMap(cutShortLine));
}

function cutShortLine({ id, status, rollout }: HistoryEntry): string[] {
  const command = '`stowage apply` or `stowage rollback`';
  if (rollout?.outcome === 'unfinished') {
    const change = printable(`Change ${id} is part of an unfinished one to ${rollout.hosts.join(', ')}.`);
    return [`${change} Unless it is still running, the next ${command} with all of them finishes or undoes it.`];
  }
  return status === 'unfinished' ? [`Change ${id} was cut short. The next ${command} undoes it.`] : [];
}
