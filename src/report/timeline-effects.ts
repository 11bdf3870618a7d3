// What a plan's change does to a trace's jobs.
import { formatCount, plural, printable } from '../base/text.ts';
import { formatSeconds } from '../kube/duration.ts';
import type { Figure } from '../simulation/comparison/figure.ts';
import type { ClassEffects, TimelineEffects } from '../simulation/comparison/timelines.ts';
import { rowOf, type EffectRow } from './effect-row.ts';
import { formatHours } from './timeline.ts';

/** A change of a wait is news from this many seconds, and this share of it. */
const NOTABLE = { seconds: 5, share: 0.05 };

const isAnywhere = ({ before, after }: Figure): boolean => before + after > 0;

/** For all jobs together. */
export function overallWaitRows({ wait, neverStarted }: TimelineEffects): EffectRow[] {
  return [
    ...(isAnywhere(neverStarted) ? [unstartedRow('jobs that never start', neverStarted)] : []),
    ...(['mean', 'p50', 'p95', 'max'] as const).map((name) =>
      rowOf(`${name} wait`, wait[name], formatSeconds, 'worse'),
    ),
  ];
}

export function timelineRows(effects: TimelineEffects): EffectRow[] {
  const ofClasses = classesOf(effects).flatMap(({ label, jobs, wait, neverStarted }) =>
    neverStarted.before === jobs || neverStarted.after === jobs
      ? [unstartedRow(`${label} that never start`, neverStarted)]
      : [
          { ...rowOf(`${label}, mean wait`, wait.mean, formatSeconds, 'worse'), note: plural(jobs, 'job') },
          rowOf('  p95', wait.p95, formatSeconds, 'worse'),
          ...(isAnywhere(neverStarted) ? [unstartedRow('  never start', neverStarted)] : []),
        ],
  );
  const ofResources = Object.entries(effects.resources).flatMap(([name, { idleHours, lostHours }]) =>
    Object.entries({ 'idle while jobs wait': idleHours, 'lost to evictions': lostHours })
      .filter(([, figure]) => isAnywhere(figure))
      .map(([what, figure]) => rowOf(`${name} ${what}`, figure, (amount) => formatHours(name, amount), 'worse')),
  );
  return [...overallWaitRows(effects), ...ofClasses, ...ofResources];
}

/** The whole can gain while one queue, or the large gangs, lose. So the class that loses most is named too. */
export function timelineHeadlines(effects: TimelineEffects): { worse: string[]; better: string[] } {
  const headlines = { worse: [] as string[], better: [] as string[] };
  const riseOf = ({ before, after }: Figure): number => after - before;
  const isNotable = (figure: Figure): boolean =>
    figure.isEffect && Math.abs(riseOf(figure)) >= Math.max(NOTABLE.seconds, NOTABLE.share * figure.before);
  const add = (figure: Figure, text: string): unknown => headlines[riseOf(figure) > 0 ? 'worse' : 'better'].push(text);
  const shift = ({ before, after }: Figure): string => `${formatSeconds(before)} → ${formatSeconds(after)}`;

  const { neverStarted, wait } = effects;
  const count = Math.max(1, Math.round(Math.abs(riseOf(neverStarted))));
  const word = riseOf(neverStarted) > 0 ? 'more' : 'fewer';
  if (neverStarted.isEffect) add(neverStarted, plural(count, `${word} job never starts`, `${word} jobs never start`));
  for (const name of ['mean', 'p95'] as const) {
    // Waits are those of the jobs that start, so they fall when the hardest jobs no longer do.
    const isMisleading = neverStarted.isEffect && riseOf(neverStarted) * riseOf(wait[name]) < 0;
    if (isNotable(wait[name]) && !isMisleading) add(wait[name], `${name} wait ${shift(wait[name])}`);
  }
  const [loser] = classesOf(effects)
    .filter((each) => isNotable(each.wait.mean) && riseOf(each.wait.mean) > 0 && !each.neverStarted.isEffect)
    .sort((a, b) => riseOf(b.wait.mean) - riseOf(a.wait.mean));
  if (loser) add(loser.wait.mean, printable(`mean wait of ${loser.label} ${shift(loser.wait.mean)}`));
  return headlines;
}

/** A class that has all the jobs would only repeat the whole. */
function classesOf({ queues, gangSizes, jobs }: TimelineEffects): (ClassEffects & { label: string })[] {
  return [
    ...queues.map((each) => ({ ...each, label: `queue ${each.name}` })),
    ...gangSizes.map((each) => ({ ...each, label: `jobs of ${each.name} ${each.name === '1' ? 'pod' : 'pods'}` })),
  ].filter((each) => each.jobs < jobs);
}

function unstartedRow(label: string, figure: Figure): EffectRow {
  return rowOf(label, figure, (amount) => formatCount(Math.round(amount)), 'worse');
}
