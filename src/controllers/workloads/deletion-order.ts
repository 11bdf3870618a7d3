// Matches ActivePodsWithRanks in pkg/controller/controller_utils.go in Kubernetes.
import { sumOf } from '../../base/collections.ts';
import { Heap } from '../../base/heap.ts';
import { isHealthy } from '../../cluster/budget-health.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { DELETION_COST } from '../../kube/objects/workloads.ts';
import type { ControllerContext } from './controller.ts';

const PHASES = ['Pending', 'Unknown'];

interface Entry {
  pod: Pod;
  /** Compared from the left; the least goes first. */
  rank: number[];
}

/**
 * The order in which a ReplicaSet deletes its pods. Upstream sorts them all for each deletion, which would make a
 * rollout of one pod at a time quadratic. Here only the pods whose rank may have changed are ranked again.
 */
export class DeletionOrder {
  private readonly context: ControllerContext;
  private readonly pods: ReadonlySet<Pod>;
  private readonly isSibling: (pod: Pod) => boolean;
  private readonly heap = new Heap<Entry>(compareRanks);
  /** Each pod's latest entry. The heap may hold earlier ones, which are passed over. */
  private readonly latest = new Map<Pod, Entry>();
  private readonly stale: Set<Pod>;

  /** `pods` is the ReplicaSet's live set of active pods. Siblings are those of any revision. */
  constructor(context: ControllerContext, pods: ReadonlySet<Pod>, isSibling: (pod: Pod) => boolean) {
    this.context = context;
    this.pods = pods;
    this.isSibling = isSibling;
    this.stale = new Set(pods);
  }

  /** For a change to any sibling. */
  changed(pod: Pod): void {
    for (const each of pod.node?.pods ?? [pod]) if (this.pods.has(each)) this.stale.add(each);
  }

  /** The ranks are fixed before the first is taken, so a crowded node can be emptied. */
  take(count: number): Pod[] {
    for (const pod of this.stale) {
      const entry = { pod, rank: this.rankOf(pod) };
      this.latest.set(pod, entry);
      this.heap.push(entry);
    }
    this.stale.clear();
    const taken: Pod[] = [];
    while (taken.length < count) {
      const entry = this.heap.pop()!;
      if (this.latest.get(entry.pod) === entry && this.pods.has(entry.pod)) taken.push(entry.pod);
    }
    return taken;
  }

  private rankOf(pod: Pod): number[] {
    const { api, random } = this.context;
    const { phase = 'Running', containerStatuses = [] } = pod.status;
    // Ages count by their power of two, so pods of about one age go in a random order.
    const ageOf = (time: number): number => Math.floor(Math.log2(Math.max(0.5, (api.clock.now - time) * 1e6)));
    return [
      Number(pod.node !== undefined),
      PHASES.includes(phase) ? PHASES.indexOf(phase) : PHASES.length,
      Number(isHealthy(pod)),
      Number(pod.annotations?.[DELETION_COST]) || 0,
      -this.siblingsOn(pod.node),
      ageOf(pod.started),
      -Math.max(0, ...containerStatuses.map(({ restartCount = 0 }) => restartCount)),
      random.below(this.pods.size > 1 ? 2 ** 30 : 1),
    ];
  }

  private siblingsOn(node: Node | undefined): number {
    return sumOf(node?.pods ?? [], (pod) => Number(!pod.isTerminating && this.isSibling(pod)));
  }
}

function compareRanks({ rank: a }: Entry, { rank: b }: Entry): number {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return a[i]! - b[i]!;
  return 0;
}
