// Matches pkg/scheduler/framework/plugins/volumebinding/scorer.go in Kubernetes.
import { getOrCreate, sumOf } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { PersistentVolumeClaim } from '../../../kube/objects/storage.ts';
import { nanosOf } from '../../../kube/quantity.ts';
import type { NodeScorer } from '../../framework/node-scorer.ts';
import type { PluginContext } from '../../framework/plugin.ts';
import { UniformScorer } from '../../framework/static-scorer.ts';
import { curveOf } from '../resources/curve.ts';
import { classNameOf, usesStorage } from './claims.ts';
import { PodVolumes } from './pod-volumes.ts';
import { poolFor } from './provisioning.ts';
import { requestedSize } from './volume-matching.ts';

const NO_CLAIMS = new UniformScorer(0);
const UNKNOWN = -1;

interface Usage {
  requested: bigint;
  capacity: bigint;
}

/** Scores a node by how much of its storage the pod's unbound claims would take, as the mean over their classes. */
export function storageScorer({ cluster, pod, args, features }: PluginContext): NodeScorer | undefined {
  if (!features.StorageCapacityScoring && !features.VolumeCapacityPriority) return undefined;
  const { objects } = cluster;
  const volumes = usesStorage(pod) ? new PodVolumes(objects, pod) : undefined;
  if (!volumes?.hasUnbound) return features.StorageCapacityScoring ? NO_CLAIMS : undefined;
  const curve = curveOf(args.VolumeBinding.shape);

  const scoreOf = (node: Node): number => {
    const { bindings, provisions } = volumes.planOn(node);
    const byClass = new Map<string, Usage>();
    const charge = (claim: PersistentVolumeClaim): Usage => {
      const usage = getOrCreate(byClass, classNameOf(claim), () => ({ requested: 0n, capacity: 0n }));
      usage.requested += requestedSize(claim);
      return usage;
    };
    for (const { claim, volume } of bindings) charge(claim).capacity += nanosOf(volume.spec.capacity?.['storage']);
    for (const claim of bindings.length === 0 && features.StorageCapacityScoring ? provisions : []) {
      const pool = poolFor(objects, claim, node);
      // The claims of one class share its pool.
      if (pool) charge(claim).capacity = pool.capacity;
    }
    const total = sumOf([...byClass.values()], (usage) => curve[percentOf(usage)]!);
    return byClass.size === 0 ? 0 : Math.round(total / byClass.size);
  };
  const key = `storage scores ${features.StorageCapacityScoring} ${JSON.stringify(args.VolumeBinding.shape)} ${volumes.key}`;
  const scores = cluster.cache.get(
    key,
    ({ length }) => new Int8Array(length).fill(UNKNOWN),
    (known, index) => (known[index] = UNKNOWN),
  );
  for (const index of volumes.outdatedNodes(cluster.cache, key)) scores[index] = UNKNOWN;
  return {
    addScores({ nodes, count, totals }, weight) {
      for (let i = 0; i < count; i++) {
        const node = nodes[i]!;
        if (scores[node] === UNKNOWN) scores[node] = scoreOf(cluster.nodeAt(node));
        totals[i]! += weight * scores[node]!;
      }
      return true;
    },
  };
}

function percentOf({ requested, capacity }: Usage): number {
  return capacity === 0n || requested > capacity ? 100 : Number((requested * 100n) / capacity);
}
