import { formatCount } from '../../base/text.ts';
import type { SimulateResult } from '../../operations/simulate.ts';
import type { Loop } from '../../simulation/descheduler/outcome.ts';
import type { DrainRefusal, NotModelled } from '../../simulation/outcome.ts';
import type { WorkloadOutcome } from '../../simulation/workloads/outcome.ts';
import { formatGangs, formatQueues } from '../volcano.ts';
import { describeLoops, IDLE_TITLE, idleLines } from '../descheduler.ts';
import {
  blockedTitle,
  capacityRows,
  evictionRows,
  headline,
  pendingBesideTrace,
  refusedRows,
  type DrainOutcome,
} from '../simulate.ts';
import { timelineTables } from '../timeline.ts';
import { unpainted } from '../style.ts';
import { DRAIN_FLAGS_TITLE, drainFlagLines, notable, remedyOf, stateOf, whyOf } from '../workloads.ts';
import { fenceFindings } from './findings.ts';
import { comment, escape, fence, list, section, table } from './syntax.ts';

export function simulationMarkdown(result: SimulateResult, sources: ReadonlyMap<string, string>): string {
  const { summary, timeline } = result;
  const pending = pendingBesideTrace(result).map(({ pods, workload, reason }) => [formatCount(pods), workload, reason]);
  return comment(
    ['### Stowage simulation'],
    workloadsTable(result.workloads),
    list(headline(result).map(unpainted)),
    loopsSection(result.loops),
    section('Findings', fenceFindings(result.findings, sources)),
    blockedSection(result),
    drainFlagsSection(result.drainRefusals),
    refusedSection(result),
    ...(timeline ? timelineTables(timeline) : []).map(({ title, head, rows, align }) =>
      section(title, textTable(head, rows, align)),
    ),
    section('Left pending', textTable(['Pods', 'Workload', 'Main reason'], pending, 'r')),
    section('Evicted', textTable(['Pods', 'Workload', 'By', 'Then'], evictionRows(result.evictions), 'r')),
    section(IDLE_TITLE, list(idleLines(result.idleStrategies))),
    timeline ? [] : fence([...formatGangs(summary), ...formatQueues(summary.queues ?? [])]),
    timeline
      ? []
      : section('Capacity', textTable(['', 'Requested', 'Of', 'Share', 'Stranded'], capacityRows(summary), 'lrrrr')),
    notModelledSection(result.notModelled),
  );
}

export function workloadsTable(workloads: readonly WorkloadOutcome[]): string[] {
  const rows = notable(workloads).map((each) => [
    each.workload,
    stateOf(each),
    `${whyOf(each)} ${remedyOf(each)}`.trim(),
  ]);
  return textTable(['Workload', 'Outcome', 'Why'], rows, '');
}

export function refusedSection(result: Pick<SimulateResult, 'refused' | 'workloads'>): string[] {
  return section('Refused', textTable(['Pods', 'Of', 'Why'], refusedRows(result), 'r'));
}

export function drainFlagsSection(refusals: readonly DrainRefusal[]): string[] {
  return section(DRAIN_FLAGS_TITLE, list(drainFlagLines(refusals)));
}

export function loopsSection(loops: readonly Loop[]): string[] {
  return section('Eviction loops', list(describeLoops(loops).map((sentences) => Object.values(sentences).join(' '))));
}

export function blockedSection({ blocked, settled }: DrainOutcome): string[] {
  return section(blockedTitle(settled), list(blocked.map(({ pod, reason }) => `${pod}: ${reason}`)));
}

export function notModelledSection(gaps: readonly NotModelled[]): string[] {
  return section('Not modelled', list(gaps.map(({ message }) => message)));
}

export function textTable(head: readonly string[], rows: readonly (readonly string[])[], align: string): string[] {
  return table(
    head,
    rows.map((row) => row.map(escape)),
    align,
  );
}
