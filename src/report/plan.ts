import { plural, printable } from '../base/text.ts';
import { hasErrors } from '../documents/findings.ts';
import type { Plan } from '../operations/plan.ts';
import type { Comparison } from '../simulation/comparison/compare.ts';
import { formatComponents } from './components.ts';
import { formatConfigChanges } from './config-changes.ts';
import { formatIdleStrategies, formatLoops } from './descheduler.ts';
import { formatEffects } from './effects.ts';
import { formatFindings } from './findings.ts';
import { formatDiff, formatUpgrade } from './host.ts';
import { formatNotModelled, joinBlocks, section } from './lines.ts';
import { formatBlocked, formatRefused } from './simulate.ts';
import { paint } from './style.ts';
import { loopsToShow, takesNodesAway, verdictsOf, workloadsToShow, type Verdict } from './verdicts.ts';
import { formatDrainFlags, formatWorkloads } from './workloads.ts';

const RESTARTED = 'once pods are replaced';

/** One of a plan's two looks at the cluster. */
export interface PlanView {
  title: string;
  /** Leads a verdict, when there are two. */
  when: string;
  comparison: Comparison;
}

/** One screen, worst news first. */
export function formatPlan(plan: Plan, sources: ReadonlyMap<string, string>): string {
  const findings = plan.findings.length ? [formatFindings(plan.findings, sources)] : [];
  const views = viewsOf(plan);
  const verdicts = verdictsOf(plan, views).map(formatVerdict);
  if (hasErrors(plan.findings)) return joinBlocks(findings, verdicts);

  const against = baselineOf(plan);
  const changes = formatConfigChanges(plan.configChanges);
  return joinBlocks(
    formatWorkloads(workloadsToShow(plan)),
    formatLoops(loopsToShow(plan)),
    verdicts,
    findings,
    plan.components ? formatComponents(plan.components) : [],
    changes.length
      ? section(`Config, against ${against}`, changes)
      : [printable(`The effective ${plan.components ? 'scheduler ' : ''}config is the same as ${against}.`)],
    plan.effects ? formatBlocked(plan.effects) : [],
    formatRefused(plan),
    formatIdleStrategies(plan.idleStrategies),
    formatDrainFlags(plan.effects?.drainRefusals ?? []),
    ...views.map(({ title, comparison }) =>
      section(
        title,
        formatEffects(comparison, views.length > 1 ? 2 : 3, {
          isBrief: views.length > 1,
          takesNodesAway: takesNodesAway(plan),
        }),
      ),
    ),
    ...plan.changes.map(formatDiff),
    formatUpgrade(plan.upgrade),
    formatNotModelled(plan.notModelled),
    section('Left out', plan.leftOut.map(printable)),
    methodOf(views).map((line) => paint('dim', line)),
  );
}

/** The views that have something to show. */
export function viewsOf({ before, after, effects, replayed, pods, scenario }: Plan): PlanView[] {
  if (!before || !after || !effects || !replayed || !pods) return [];
  const extras = [
    ...(scenario.added ? [`${plural(scenario.added, 'object')} added`] : []),
    ...(scenario.hpaMax ? ['autoscalers at their maximum'] : []),
    ...(scenario.failed.length ? [`${scenario.failed.join(', ')} down`] : []),
    ...(scenario.drained.length ? [`${scenario.drained.join(', ')} drained`] : []),
    ...scenario.extendersDown.map((name) => (name === 'all' ? 'all extenders down' : `${name} down`)),
  ];
  const suffix = extras.length ? `, ${scenario.isTheChange ? 'without and with' : 'with'} ${extras.join(' and ')}` : '';
  const hasWork = pods.pending > 0 || extras.length > 0 || before.evicted + after.evicted > 0;
  const now = {
    title: effects.timeline
      ? `Over the trace's ${plural(effects.timeline.jobs, 'job')}${suffix}`
      : `Now: ${plural(pods.pending, 'pod')} to place${suffix}`,
    when: 'now',
    comparison: { before, after, effects },
  };
  const movable = pods.movable === 1 ? 'the one movable pod has' : `all ${plural(pods.movable, 'movable pod')} have`;
  const later = {
    title: `Once ${movable} been replaced, a few at a time${suffix}`,
    when: RESTARTED,
    comparison: replayed,
  };
  if (scenario.replay && pods.movable > 0 && !effects.timeline) {
    const title = `At best, with the cluster emptied and ${plural(pods.movable, 'pod')} placed afresh${suffix}`;
    return [{ title, when: 'at best, on an emptied cluster', comparison: replayed }];
  }
  if (replayed.effects === effects) return [now];
  return hasWork ? [now, later] : [later];
}

export function baselineOf({ baseline }: Plan): string {
  return baseline.length ? baseline.join(', ') : "upstream's defaults";
}

/** How the figures were made, when that needs saying. */
export function methodOf(views: readonly PlanView[]): string[] {
  const isRestart = views.some(({ when }) => when === RESTARTED);
  return [...noiseOf(views), ...(isRestart ? ['--replay gives the best case, with the cluster emptied first.'] : [])];
}

function noiseOf(views: readonly PlanView[]): string[] {
  const effects = views.map(({ comparison }) => comparison.effects);
  if (effects.some(({ isNoiseAssumed }) => isNoiseAssumed))
    return ['Too few runs to measure the noise of random ties, so it is estimated; --runs 3 measures it.'];
  const runs = Math.max(1, ...effects.map((each) => each.runs));
  return runs > 1 ? [`Means of ${runs} runs a side. "noise" is a difference that random ties alone could make.`] : [];
}

function formatVerdict({ tone, label, text }: Verdict): string {
  if (!label) return paint('bold', text);
  return `${paint(['bold', tone === 'worse' || tone === 'failed' ? 'red' : 'green'], label)} ${text}`;
}
