// Matches pkg/scheduler/framework/plugins/podtopologyspread/plugin.go in Kubernetes.
import type { Plugin } from '../../framework/plugin.ts';
import { constraintsOf, SPREAD } from './constraints.ts';
import { SpreadFilter } from './spread-filter.ts';
import { SpreadScorer } from './spread-scorer.ts';

export const podTopologySpread: Plugin = {
  name: SPREAD,
  needsPreFilter: true,
  needsPreScore: true,

  filter(context) {
    const constraints = constraintsOf(context, 'DoNotSchedule');
    return constraints.length ? new SpreadFilter(context, constraints) : undefined;
  },

  score(context) {
    const constraints = constraintsOf(context, 'ScheduleAnyway');
    return constraints.length ? new SpreadScorer(context, constraints) : undefined;
  },
};
