import { groupBy } from '../base/collections.ts';
import { formatCount, plural, printable } from '../base/text.ts';
import type { IdleStrategy } from '../engine/descheduler/idle.ts';
import type { EvictionVerdict } from '../engine/descheduler/verdict.ts';
import type { Loop, SparedPod } from '../simulation/descheduler/outcome.ts';
import { firstFew, section, someNames } from './lines.ts';
import { paint, table } from './style.ts';

const LOOPS = 3;
const SPARED_ROWS = 6;

export function formatLoops(loops: readonly Loop[]): string[] {
  return firstFew(describeLoops(loops), LOOPS, (shown) =>
    shown.flatMap(({ label, what, why, fix, proof }) => [
      `${paint(['bold', 'red'], label)} ${what}`,
      `  ${why}`,
      `  ${fix} ${paint('dim', proof)}`,
    ]),
  );
}

/** Workloads that loop for the same kind of reason, with the same fix, share an entry. */
export function groupLoops(loops: readonly Loop[]): Loop[][] {
  const groups = groupBy(loops, ({ strategy, score, fix }) => [strategy, score, fix.change, fix.verified].join('\n'));
  return [...groups.values()];
}

export function describeLoops(loops: readonly Loop[]): Record<'label' | 'what' | 'why' | 'fix' | 'proof', string>[] {
  return groupLoops(loops).map((group) => {
    const { workload, strategy, nodes, cause, fix, confirmed } = group[0]!;
    const others = group.length > 1 ? `, and ${plural(group.length - 1, 'other workload')} likewise` : '';
    return {
      label: confirmed ? 'Loop:' : 'Likely loop:',
      what: `${strategy} keeps evicting ${printable(workload)} from ${someNames(nodes)}${others}.`,
      why: `Why: ${printable(cause)}.`,
      fix: `Fix (${fix.program}): ${printable(fix.change)}.`,
      proof: fix.verified ? 'Simulated: the loop ends.' : 'Not shown to end the loop.',
    };
  });
}

export function formatSpared(spared: readonly SparedPod[]): string[] {
  const groups = [...groupBy(spared, ({ plugin, rule }) => `${plugin} ${rule}`).values()].sort(
    (a, b) => b.length - a.length,
  );
  const row = (group: readonly SparedPod[]): string[] => {
    const { plugin, rule, pod, message } = group[0]!;
    return [formatCount(group.length), plugin, rule, paint('dim', printable(`${pod}: ${message}`))];
  };
  return section(
    'Nominated in the last round, but spared',
    firstFew(groups, SPARED_ROWS, (shown) => table(shown.map(row), 'r')),
  );
}

export const IDLE_TITLE = 'Strategies that nominate no pod';

export function formatIdleStrategies(idle: readonly IdleStrategy[]): string[] {
  return section(IDLE_TITLE, idleLines(idle).map(printable));
}

/** A profile is named only where there are several. */
export function idleLines(idle: readonly IdleStrategy[]): string[] {
  const hasProfiles = idle.some(({ profile }) => profile !== idle[0]!.profile);
  return idle.map(({ plugin, profile, reason }) => `${plugin}${hasProfiles ? inProfile(profile) : ''}: ${reason}.`);
}

function inProfile(profile: string): string {
  return profile ? ` (profile ${profile})` : '';
}

export function formatEvictionVerdict(pod: string, verdict: EvictionVerdict | null): string[] {
  if (!verdict) return [];
  const { evictedBy, spared, protections, outOfReach, notRun } = verdict;
  if (evictedBy) {
    const { plugin, profile, reason } = evictedBy;
    return [paint(['bold', 'yellow'], printable(`${plugin}${inProfile(profile)} would evict ${pod}: ${reason}.`))];
  }
  const others = protections.filter(
    ({ profile, rule }) => !spared.some((each) => each.profile === profile && each.rule === rule),
  );
  const isOpen = notRun.length > 0 && !outOfReach;
  const unnominated = outOfReach
    ? `No strategy looks at it: ${outOfReach}.`
    : `No ${isOpen ? 'other ' : ''}strategy nominates it.`;
  return section(
    isOpen
      ? `Whether the descheduler would evict ${pod} is not known: ${notRun.join(', ')} could not be simulated.`
      : `The descheduler would not evict ${pod}.`,
    [
      ...(spared.length === 0 ? [unnominated] : []),
      ...(outOfReach ? [] : idleLines(verdict.idleStrategies)),
      ...spared.flatMap(({ plugin, profile, reason, rule, message }) => [
        `${plugin}${inProfile(profile)} nominates it: ${reason}.`,
        `  ${rule} spares it: ${message}.`,
      ]),
      ...others.map(({ profile, rule, message }) => `${rule}${inProfile(profile)} protects it: ${message}.`),
    ].map(printable),
  );
}
