// Matches pkg/scheduler/framework/plugins/interpodaffinity/plugin.go in Kubernetes.
import type { Plugin } from '../../framework/plugin.ts';
import { affinityFilter } from './affinity-filter.ts';
import { affinityScorer } from './affinity-scorer.ts';
import { POD_AFFINITY } from './terms.ts';

export const interPodAffinity: Plugin = {
  name: POD_AFFINITY,
  needsPreFilter: true,
  needsPreScore: true,
  filter: (context) => (context.cluster.hasTerms ? affinityFilter(context) : undefined),
  score: (context) => (context.cluster.hasTerms ? affinityScorer(context) : undefined),
};
