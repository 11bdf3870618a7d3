import { preferenceScorer } from '../../plugins/node-affinity.ts';
import type { BatchPlugin } from '../hooks.ts';
import { frameworkOf } from '../kube-plugins.ts';

/** By the name in the argument that holds the weight. */
const SCORES = {
  imagelocality: 'ImageLocality',
  leastrequested: 'NodeResourcesLeastAllocated',
  mostrequested: 'NodeResourcesMostAllocated',
  balancedresource: 'NodeResourcesBalancedAllocation',
  podaffinity: 'InterPodAffinity',
  tainttoleration: 'TaintToleration',
  podtopologyspread: 'PodTopologySpread',
};

/** kube-scheduler's scores. Unlike there, preferred node affinity adds its terms' weights as they are. */
export const nodeorder: BatchPlugin = ({ cluster }, conf) => {
  const weightOf = (key: string): number => Number(conf.arguments[`${key}.weight`]);
  const scores = Object.entries(SCORES)
    .map(([key, name]) => ({ name, weight: weightOf(key) }))
    .filter(({ weight }) => weight !== 0);
  const framework = frameworkOf(cluster, [], scores);
  const weight = weightOf('nodeaffinity');
  return {
    nodeOrder({ pod }) {
      const scorers = framework.prepare(pod).scorers();
      const terms = pod.spec.affinity?.nodeAffinity?.preferredDuringSchedulingIgnoredDuringExecution;
      return terms && weight !== 0
        ? [...scorers, { plugin: 'NodeAffinity', weight, scorer: preferenceScorer(cluster, terms, 'none') }]
        : scorers;
    },
  };
};
