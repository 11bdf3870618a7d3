import { ownValue } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { choiceHint } from '../../base/suggest.ts';
import type { Run } from '../comparison/runs.ts';
import type { Score } from './search.ts';

const NEEDS = { gangs: 'Give a Volcano conf.', wait: 'Give --trace FILE.' };

export interface Objective {
  figure: string;
  goal: 'minimize' | 'maximize';
}

/** The numbers of a run that can be an objective, by their keys in the JSON of `simulate`. */
function figuresOf({ summary, timeline }: Run): Map<string, number> {
  const { nodesUsed, running, pending, evicted, preempted, requested, stranded, gangs } = summary;
  const groups = {
    requested,
    stranded,
    wait: timeline && { ...timeline.wait },
    gangs: gangs && { running: gangs.running, waiting: gangs.waiting.length },
  };
  return new Map([
    ...Object.entries({ pending, running, nodesUsed, evicted, preempted }),
    ...Object.entries(groups).flatMap(([group, figures = {}]) =>
      Object.entries<number>(figures).map(([name, value]): [string, number] => [`${group}.${name}`, value]),
    ),
  ]);
}

export function checkFigure({ figure }: Objective, run: Run): void {
  const known = figuresOf(run);
  if (known.has(figure)) return;
  const [group] = figure.split('.') as [string];
  const lacksGroup = ![...known.keys()].some((name) => name.startsWith(`${group}.`));
  const hint = lacksGroup ? ownValue(NEEDS, group) : undefined;
  throw new InputError(`the simulation has no figure ${figure}`, {
    hint: hint ?? choiceHint(figure, [...known.keys()]),
  });
}

export function valueOf({ figure }: Objective, run: Run): number {
  return figuresOf(run).get(figure) ?? 0;
}

/**
 * Leaving pods pending is the easy way to use fewer nodes or strand less, so it counts as a harm. It does not where the
 * objective is the work placed: there one large pod may be worth several small ones. A job that never starts has no wait.
 */
export function scoreOf(objective: Objective, run: Run): Score {
  const { figure, goal } = objective;
  const { summary, looping, settled, isRandom, workloads, blocked } = run;
  const countsWork =
    /^(pending|running|gangs\..*)$/.test(figure) || (goal === 'maximize' && figure.startsWith('requested.'));
  const stuck = workloads.filter(({ status }) => status === 'stuck').length;
  return {
    loss: (goal === 'minimize' ? 1 : -1) * valueOf(objective, run),
    harms: [
      looping,
      Number(!settled),
      run.timeline?.neverStarted ?? 0,
      ...(countsWork ? [] : [summary.pending, -summary.running, stuck, blocked.length]),
    ],
    isRandom,
  };
}

/** No config can have a lower loss. */
export function leastLossOf({ figure, goal }: Objective, run: Run): number {
  const { allocatable, running, pending } = run.summary;
  if (goal === 'minimize') return 0;
  if (figure === 'running') return -(running + pending);
  return figure.startsWith('requested.') ? -allocatable[figure.slice('requested.'.length)]! : -Infinity;
}
