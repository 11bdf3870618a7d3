// Matches pkg/scheduler/plugins/drf/drf.go in Volcano.
import { getOrCreate } from '../../../base/collections.ts';
import type { JobInfo, QueueInfo, TaskInfo } from '../model.ts';
import { addTo, dominantShare, EPSILON, type ReadonlyResourceVector, type ResourceVector } from '../resource-vector.ts';
import type { Session } from '../session.ts';

interface DrfAttr {
  allocated: ReadonlyResourceVector;
  share: number;
  /** True if it cannot grow: it has all that it requests of some resource, or needs a resource that has run out. */
  isSaturated: boolean;
}

interface HierarchicalNode {
  weight: number;
  children: Map<string, HierarchicalNode>;
  jobs: { job: JobInfo; request: ResourceVector }[];
  attr?: DrfAttr;
}

const newNode = (weight: number): HierarchicalNode => ({ weight, children: new Map(), jobs: [] });

/** Hierarchical DRF over the tree that queues name in `volcano.sh/hierarchy`. */
export class HierarchicalDrf {
  private readonly session: Session;
  private readonly root = newNode(1);
  /** For each queue, the nodes of the tree from the root down to it. */
  private readonly paths = new Map<QueueInfo, HierarchicalNode[]>();
  private isStale = true;

  constructor(session: Session) {
    this.session = session;
    for (const job of session.jobs) {
      const request = job.sumRequests(() => true);
      this.pathOf(job.queue).at(-1)!.jobs.push({ job, request });
    }
  }

  invalidate(): void {
    this.isStale = true;
  }

  /** Runs `work` as if the task's request were added to its job (sign 1) or removed from it (sign -1). */
  withTask<T>({ job, request }: TaskInfo, sign: number, work: () => T): T {
    addTo(job.allocated, request.amounts, sign);
    this.invalidate();
    const found = work();
    addTo(job.allocated, request.amounts, -sign);
    this.invalidate();
    return found;
  }

  /**
   * Compares the queues' ancestors from the root down, until they differ. Unsaturated goes before saturated, and then
   * the lower weighted share goes first.
   */
  compare(a: QueueInfo, b: QueueInfo): number {
    const [left, right] = [this.pathOf(a), this.pathOf(b)];
    if (this.isStale) this.refresh();
    for (let level = 0; level < Math.min(left.length, right.length); level++) {
      const [l, r] = [left[level]!, right[level]!];
      const order =
        Number(l.attr!.isSaturated) - Number(r.attr!.isSaturated) ||
        l.attr!.share / l.weight - r.attr!.share / r.weight;
      if (order) return order;
    }
    return 0;
  }

  private pathOf(queue: QueueInfo): HierarchicalNode[] {
    return getOrCreate(this.paths, queue, () => {
      const { annotations = {} } = queue.object.metadata;
      const weights = (annotations['volcano.sh/hierarchy-weights'] ?? '').split('/');
      const path = [this.root];
      for (const name of (annotations['volcano.sh/hierarchy'] ?? '').split('/').slice(1)) {
        path.push(
          getOrCreate(path.at(-1)!.children, name, () => newNode(Math.max(1, Number(weights[path.length]) || 1))),
        );
      }
      this.invalidate();
      return path;
    });
  }

  private refresh(): void {
    const { jobs, dimensions, nodeResources } = this.session;
    const allocated = dimensions.sum(jobs, (job) => job.allocated);
    this.updateShare(
      this.root,
      allocated.map((amount, d) => amount >= nodeResources.total[d]!),
    );
    this.isStale = false;
  }

  /**
   * Calculates the share of a node of the tree from its children and jobs. Each unsaturated one is first scaled down to
   * the smallest share among them. Otherwise one large child would raise its parent's share, and so starve its
   * siblings.
   */
  private updateShare(node: HierarchicalNode, isExhausted: readonly boolean[]): DrfAttr {
    const { total } = this.session.nodeResources;
    const members = [...node.children.values()].map((child) => this.updateShare(child, isExhausted));
    for (const { job, request } of node.jobs) {
      const { allocated } = job;
      const isSaturated = allocated.some(
        (amount, d) => amount >= EPSILON && request[d]! > 0 && (amount >= request[d]! || isExhausted[d]),
      );
      members.push({ allocated, share: dominantShare(allocated, total), isSaturated });
    }
    const holders = members.filter(({ share }) => share > 0);
    const smallest = holders.reduce((low, { share, isSaturated }) => (isSaturated ? low : Math.min(low, share)), 1);
    const allocated = this.session.dimensions.filled();
    for (const member of holders) addTo(allocated, member.allocated, member.isSaturated ? 1 : smallest / member.share);
    return (node.attr = {
      allocated,
      share: dominantShare(allocated, total),
      isSaturated: members.every(({ isSaturated }) => isSaturated),
    });
  }
}
