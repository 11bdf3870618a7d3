// Matches pkg/scheduler/framework/plugins/tainttoleration/taint_toleration.go in Kubernetes.
import type { Node } from '../../cluster/node.ts';
import type { Taint } from '../../kube/objects/node.ts';
import { formatTaint, isHardTaint, tolerates, untoleratedHardTaints } from '../../kube/taints.ts';
import { unresolvable, type Rejection } from '../framework/node-filter.ts';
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

  filter({ cluster, pod, features }) {
    if (cluster.cache.mask('hard taints', ({ taints }) => taints.some(isHardTaint)).count === 0) return undefined;
    const compares = features.TaintTolerationComparisonOperators;
    const untolerated = (node: Node): Taint[] => untoleratedHardTaints(node.taints, pod.spec.tolerations, compares);
    return new StaticFilter(cluster, {
      key: `${NAME} ${compares} ${pod.signature.specInfo.tolerationsKey}`,
      passes: (node) => untolerated(node).length === 0,
      rejection: (node) => (features.messageNamesTaints ? namedRejection(untolerated(node)[0]!) : TAINTED),
      obstacles: (node) =>
        untolerated(node).map((taint) => ({
          problem: `${node.name} has the taint ${formatTaint(taint)}`,
          change: `tolerate ${formatTaint(taint)}`,
          // Kubernetes' own taints mark broken nodes and the control plane.
          size: /^node(-role)?\.kubernetes\.io\//.test(taint.key) ? 1 : 0.8,
        })),
    });
  },

  score({ cluster, pod, features }) {
    const tainted = cluster.cache.mask('soft taints', ({ taints }) => taints.some(({ effect }) => effect === SOFT));
    if (tainted.count === 0) return NOTHING_TO_AVOID;
    const { tolerations } = pod.spec;
    const compares = features.TaintTolerationComparisonOperators;
    return new StaticScorer(cluster, {
      key: `${NAME} ${compares} ${pod.signature.specInfo.tolerationsKey}`,
      raw: (node) =>
        node.taints.filter((taint) => taint.effect === SOFT && !tolerates(tolerations, taint, compares)).length,
      scale: 'less-is-better',
    });
  },
};

function namedRejection({ key, value = '' }: Taint): Rejection {
  return unresolvable(NAME, `node(s) had untolerated taint {${key}: ${value}}`);
}
