// Matches pkg/scheduler/framework/plugins/tainttoleration/taint_toleration.go in Kubernetes.
import { formatTaint, isHardTaint, tolerates, untoleratedHardTaints } from '../../kube/taints.ts';
import { unresolvable } from '../framework/node-filter.ts';
import { MAX_SCORE } from '../framework/node-scorer.ts';
import type { Plugin } from '../framework/plugin.ts';
import { StaticFilter } from '../framework/static-filter.ts';
import { StaticScorer, UniformScorer } from '../framework/static-scorer.ts';

const NAME = 'TaintToleration';
const TAINTED = unresolvable(NAME, 'node(s) had untolerated taint(s)');
const NOTHING_TO_AVOID = new UniformScorer(MAX_SCORE);
const SOFT = 'PreferNoSchedule';

export const taintToleration: Plugin = {
  name: NAME,
  needsPreScore: true,

  filter({ cluster, pod }) {
    if (cluster.cache.mask('hard taints', ({ taints }) => taints.some(isHardTaint)).count === 0) return undefined;
    const { tolerations } = pod.spec;
    return new StaticFilter(cluster, {
      key: `${NAME} ${pod.signature.specInfo.tolerationsKey}`,
      passes: (node) => untoleratedHardTaints(node.taints, tolerations).length === 0,
      rejection: () => TAINTED,
      obstacles: (node) =>
        untoleratedHardTaints(node.taints, tolerations).map((taint) => ({
          problem: `${node.name} has the taint ${formatTaint(taint)}`,
          change: `tolerate ${formatTaint(taint)}`,
          // Kubernetes' own taints mark broken nodes and the control plane.
          size: /^node(-role)?\.kubernetes\.io\//.test(taint.key) ? 1 : 0.8,
        })),
    });
  },

  score({ cluster, pod }) {
    const tainted = cluster.cache.mask('soft taints', ({ taints }) => taints.some(({ effect }) => effect === SOFT));
    if (tainted.count === 0) return NOTHING_TO_AVOID;
    const { tolerations } = pod.spec;
    return new StaticScorer(cluster, {
      key: `${NAME} ${pod.signature.specInfo.tolerationsKey}`,
      raw: (node) => node.taints.filter((taint) => taint.effect === SOFT && !tolerates(tolerations, taint)).length,
      scale: 'less-is-better',
    });
  },
};
