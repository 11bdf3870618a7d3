// Matches pkg/scheduler/plugins/nodeorder/nodeorder.go in Volcano.
import { preferenceScorer } from '../../plugins/node-affinity.ts';
import { frameworkOf } from '../kube-plugins.ts';
import type { VolcanoPlugin } from './plugin.ts';

/** kube-scheduler's score plugins, by the NAME in their `NAME.weight` argument. */
const SCORES = {
  imagelocality: 'ImageLocality',
  leastrequested: 'NodeResourcesLeastAllocated',
  mostrequested: 'NodeResourcesMostAllocated',
  balancedresource: 'NodeResourcesBalancedAllocation',
  podaffinity: 'InterPodAffinity',
  tainttoleration: 'TaintToleration',
  podtopologyspread: 'PodTopologySpread',
};

/** Scores with kube-scheduler's plugins. */
export const nodeorder: VolcanoPlugin = ({ behaviour, cluster, conf: { features } }, conf) => {
  const weightOf = (key: string): number => Number(conf.arguments[`${key}.weight`]);
  const scores = Object.entries(SCORES)
    .map(([key, name]) => ({ name, weight: weightOf(key) }))
    .filter(({ weight }) => weight !== 0);
  const framework = frameworkOf(cluster, features, [], scores);
  const weight = weightOf('nodeaffinity');
  const scale = behaviour.normalizesNodeAffinity ? 'more-is-better' : 'none';
  return {
    nodeOrder({ pod }) {
      const scorers = framework.prepare(pod).scorers();
      const terms = pod.spec.affinity?.nodeAffinity?.preferredDuringSchedulingIgnoredDuringExecution;
      return terms && weight !== 0
        ? [...scorers, { plugin: 'NodeAffinity', weight, scorer: preferenceScorer(cluster, terms, scale) }]
        : scorers;
    },
  };
};
