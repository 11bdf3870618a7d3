import type { Plan } from '../../operations/plan.ts';
import type { Comparison } from '../../simulation/comparison/compare.ts';
import { formatVolcanoEffects } from '../volcano.ts';
import { formatComponents } from '../components.ts';
import { describeChanges } from '../config-changes.ts';
import { IDLE_TITLE, idleLines } from '../descheduler.ts';
import { describeSpreadLosses, effectRows, lossesByWorkload } from '../effects.ts';
import { diffLines, UPGRADE_HEADING, upgradeLines } from '../host.ts';
import { baselineOf, methodOf, viewsOf } from '../plan.ts';
import { loopsToShow, takesNodesAway, titleOf, verdictsOf, workloadsToShow } from '../verdicts.ts';
import { fenceFindings } from './findings.ts';
import {
  blockedSection,
  drainFlagsSection,
  loopsSection,
  notModelledSection,
  refusedSection,
  workloadsTable,
} from './simulate.ts';
import { comment, escape, fence, list, section, table } from './syntax.ts';

const WORKLOADS = 10;

/** A comment for a pull request, worst news first. */
export function planMarkdown(plan: Plan, sources: ReadonlyMap<string, string>): string {
  const views = viewsOf(plan);
  const verdicts = verdictsOf(plan, views);
  const settings = describeChanges(plan.configChanges).flatMap(({ subject, before, after }) => [
    ...(before === undefined ? [] : [`- ${subject}: ${before}`]),
    ...(after === undefined ? [] : [`+ ${subject}: ${after}`]),
  ]);
  return comment(
    [`### Stowage plan: ${titleOf(plan, verdicts)}`],
    workloadsTable(workloadsToShow(plan)),
    verdicts.map(({ label, text }) => `- ${label && `**${label}** `}${escape(text)}`),
    loopsSection(loopsToShow(plan)),
    section('Findings', fenceFindings(plan.findings, sources)),
    fence(plan.components ? formatComponents(plan.components) : []),
    section(`Config, against ${baselineOf(plan)}`, fence(settings, 'diff')),
    plan.effects ? blockedSection(plan.effects) : [],
    drainFlagsSection(plan.effects?.drainRefusals ?? []),
    refusedSection(plan),
    section(IDLE_TITLE, list(idleLines(plan.idleStrategies))),
    ...views.flatMap(({ title, comparison }) => [
      section(title, figures(comparison, takesNodesAway(plan))),
      spreadLosses(comparison),
      plan.timeline ? [] : fence(formatVolcanoEffects(comparison.before, comparison.after).filter(Boolean)),
    ]),
    ...plan.changes.map((change) =>
      section(
        change.file,
        fence(
          diffLines(change).map(({ text }) => text),
          'diff',
        ),
      ),
    ),
    section(UPGRADE_HEADING, list(upgradeLines(plan.upgrade))),
    notModelledSection(plan.notModelled),
    section('Left out', list(plan.leftOut)),
    methodOf(views).map((line) => `_${escape(line)}_`),
  );
}

function figures(comparison: Comparison, isDrain: boolean): string[] {
  const rows = effectRows(comparison, WORKLOADS, isDrain).map(({ label, before, after, change, tone, note = '' }) => [
    escape(label).replace(/^ +/, '&emsp;'),
    before,
    after,
    { worse: `**${change} worse**`, better: `${change} better`, neutral: change, none: change }[tone],
    escape(note),
  ]);
  return table(['', 'Before', 'After', 'Change', ''], rows, 'lrrrl');
}

function spreadLosses({ effects }: Comparison): string[] {
  return list(lossesByWorkload(effects).map((losses) => `Less spread: ${describeSpreadLosses(losses)}`));
}
