// What a plan's two setups do to a trace. These keys are the JSON of `effects.timeline`.
import type { JobClass, Timeline, Waits } from '../trace/timeline.ts';
import type { ResourceUse } from '../trace/usage.ts';
import { ASSUMED_NOISE, figureOf, type Figure } from './figure.ts';

export interface WaitEffects {
  wait: Record<keyof Waits, Figure>;
  neverStarted: Figure;
}

export interface ClassEffects extends WaitEffects {
  name: string;
  jobs: number;
}

export interface TimelineEffects extends WaitEffects {
  jobs: number;
  queues: ClassEffects[];
  gangSizes: ClassEffects[];
  resources: Record<string, Record<'idleHours' | 'lostHours', Figure>>;
}

/** Every run has played the same trace, so each has the same queues and sizes. */
export function compareTimelines(
  before: readonly Timeline[],
  after: readonly Timeline[],
  isNoiseAssumed: boolean,
): TimelineEffects {
  const figure = (measure: (timeline: Timeline) => number): Figure =>
    figureOf(before.map(measure), after.map(measure), ASSUMED_NOISE[isNoiseAssumed ? 'amount' : 'none']);
  const waitsOf = (pick: (timeline: Timeline) => Pick<JobClass, 'wait' | 'neverStarted'>): WaitEffects => {
    const of = (statistic: keyof Waits): Figure => figure((timeline) => pick(timeline).wait[statistic]);
    return {
      wait: { mean: of('mean'), p50: of('p50'), p95: of('p95'), max: of('max') },
      neverStarted: figure((timeline) => pick(timeline).neverStarted),
    };
  };
  const first = after[0]!;
  const classesOf = (field: 'queues' | 'gangSizes'): ClassEffects[] =>
    first[field].map(({ name, jobs }, index) => ({ name, jobs, ...waitsOf((timeline) => timeline[field][index]!) }));
  const hours = (name: string, field: keyof ResourceUse): Figure => figure(({ resources }) => resources[name]![field]);
  return {
    jobs: first.jobs.length,
    ...waitsOf((timeline) => timeline),
    queues: classesOf('queues'),
    gangSizes: classesOf('gangSizes'),
    resources: Object.fromEntries(
      Object.keys(first.resources).map((name) => [
        name,
        { idleHours: hours(name, 'idleHours'), lostHours: hours(name, 'lostHours') },
      ]),
    ),
  };
}
