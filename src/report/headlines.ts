import { plural, printable } from '../base/text.ts';
import { isExtendedResource } from '../kube/validation.ts';
import type { Effects } from '../simulation/comparison/compare.ts';
import type { Figure } from '../simulation/comparison/figure.ts';
import { formatTotal } from './amounts.ts';
import { someNames } from './lines.ts';
import { timelineHeadlines } from './timeline-effects.ts';

/** What matters in a comparison, in a few words each. */
export function headlinesOf(effects: Effects): { worse: string[]; better: string[] } {
  const { pending, pendingByWorkload, preempted, evicted, nodesUsed, lostSpread, blocked, lost, looping } = effects;
  const headlines = { worse: [] as string[], better: [] as string[] };
  const add = ({ before, after, isEffect, noise }: Figure, noun: string, state: string): void => {
    const amount = Math.max(1, Math.abs(Math.round(after) - Math.round(before)));
    const [side, word] = after > before ? [headlines.worse, 'more'] : [headlines.better, 'fewer'];
    if (isEffect) side.push(`${noise > 0 ? 'about ' : ''}${plural(amount, `${word} ${noun}`)} ${state}`);
  };
  add(pending, 'pod', 'pending');
  const { morePending } = effects.atLeast;
  if (headlines.worse.length === 0 && morePending > 0 && !effects.isNoiseAssumed)
    headlines.worse.push(`at least ${plural(morePending, 'more pod')} pending`);
  // The total can hide that some workloads lose what others gain.
  const losers = pendingByWorkload.filter(({ before, after, isEffect }) => isEffect && after > before).length;
  if (losers > 0 && headlines.worse.length === 0)
    headlines.worse.push(`${plural(losers, 'workload')} with more pods pending`);
  if (effects.newlyStuck.length > 0)
    headlines.worse.push(`${plural(effects.newlyStuck.length, 'more workload')} stuck`);
  add(looping, 'workload', 'in an eviction loop');
  add(preempted, 'pod', 'preempted');
  if (evicted.after !== preempted.after || evicted.before !== preempted.before) add(evicted, 'pod', 'evicted');
  if (!effects.settled && looping.after === 0)
    headlines.worse.push(`pods still moving when the run stopped, after ${plural(effects.rounds, 'round')}`);
  if (blocked.length)
    headlines.worse.push(`${plural(blocked.length, 'pod')} ${effects.settled ? 'that cannot be' : 'not yet'} drained`);
  if (lost.length) headlines.worse.push(`${plural(lost.length, 'drained pod')} not replaced (${someNames(lost, 2)})`);
  if (lostSpread.length)
    headlines.worse.push(
      `${plural(new Set(lostSpread.map(({ workload }) => workload)).size, 'workload')} less spread out`,
    );
  // Stranded cpu and memory shift with every change, and stay in the table. Devices are what a cluster pays for.
  for (const [name, figure] of Object.entries(effects.stranded)) {
    const rise = Math.round(figure.after) - Math.round(figure.before);
    if (isExtendedResource(name) && figure.isEffect && rise > 0)
      headlines.worse.push(
        `${figure.noise > 0 ? 'about ' : ''}${formatTotal(name, rise)} more ${printable(name)} stranded`,
      );
  }
  if (!isTheCostOfRunning(nodesUsed, pending)) add(nodesUsed, 'node', 'in use');
  if (!effects.timeline) return headlines;
  const { worse, better } = timelineHeadlines(effects.timeline);
  return { worse: [...worse, ...headlines.worse], better: [...better, ...headlines.better] };
}

/** More nodes in use is no bad news when more pods run on them. */
export function isTheCostOfRunning(nodesUsed: Figure, pending: Figure): boolean {
  return nodesUsed.after > nodesUsed.before && pending.isEffect && pending.after < pending.before;
}
