import { getOrCreate } from '../../../base/collections.ts';
import type { Job, QueueState, Task } from '../model.ts';
import type { Session } from '../session.ts';
import { addTo, dominantShare, EPSILON, type ReadonlyVector, type Vector } from '../vector.ts';

interface Standing {
  held: ReadonlyVector;
  share: number;
  /** It has all that it asks for of some resource, or needs one that has run out. */
  isSaturated: boolean;
}

interface Branch {
  weight: number;
  children: Map<string, Branch>;
  jobs: { job: Job; request: Vector }[];
  standing?: Standing;
}

const branch = (weight: number): Branch => ({ weight, children: new Map(), jobs: [] });

/** Hierarchical DRF over the tree that queues name in `volcano.sh/hierarchy`. */
export class ShareTree {
  private readonly session: Session;
  private readonly root = branch(1);
  /** From the root down. */
  private readonly paths = new Map<QueueState, Branch[]>();
  private isStale = true;

  constructor(session: Session) {
    this.session = session;
    for (const job of session.jobs) {
      const request = job.demandOf(() => true);
      this.pathOf(job.queue).at(-1)!.jobs.push({ job, request });
    }
  }

  invalidate(): void {
    this.isStale = true;
  }

  /** What `look` finds while the task's job holds its request once more (1) or once less (-1). */
  supposing<T>({ job, demand }: Task, sign: number, look: () => T): T {
    addTo(job.held, demand.amounts, sign);
    this.invalidate();
    const found = look();
    addTo(job.held, demand.amounts, -sign);
    this.invalidate();
    return found;
  }

  /** Goes down both paths to the first level at which they differ in standing. */
  compare(a: QueueState, b: QueueState): number {
    const [left, right] = [this.pathOf(a), this.pathOf(b)];
    if (this.isStale) this.refresh();
    for (let level = 0; level < Math.min(left.length, right.length); level++) {
      const [l, r] = [left[level]!, right[level]!];
      const order =
        Number(l.standing!.isSaturated) - Number(r.standing!.isSaturated) ||
        l.standing!.share / l.weight - r.standing!.share / r.weight;
      if (order) return order;
    }
    return 0;
  }

  private pathOf(queue: QueueState): Branch[] {
    return getOrCreate(this.paths, queue, () => {
      const { annotations = {} } = queue.object.metadata;
      const weights = (annotations['volcano.sh/hierarchy-weights'] ?? '').split('/');
      const path = [this.root];
      for (const name of (annotations['volcano.sh/hierarchy'] ?? '').split('/').slice(1)) {
        path.push(
          getOrCreate(path.at(-1)!.children, name, () => branch(Math.max(1, Number(weights[path.length]) || 1))),
        );
      }
      this.invalidate();
      return path;
    });
  }

  private refresh(): void {
    const { jobs, dimensions, room } = this.session;
    const held = dimensions.sum(jobs, (job) => job.held);
    this.weigh(
      this.root,
      held.map((amount, d) => amount >= room.total[d]!),
    );
    this.isStale = false;
  }

  /** Unsaturated children are scaled down to the smallest of them, so that one greedy child does not starve its siblings. */
  private weigh(node: Branch, isExhausted: readonly boolean[]): Standing {
    const { total } = this.session.room;
    const members = [...node.children.values()].map((child) => this.weigh(child, isExhausted));
    for (const { job, request } of node.jobs) {
      const { held } = job;
      const isSaturated = held.some(
        (amount, d) => amount >= EPSILON && request[d]! > 0 && (amount >= request[d]! || isExhausted[d]),
      );
      members.push({ held, share: dominantShare(held, total), isSaturated });
    }
    const holders = members.filter(({ share }) => share > 0);
    const smallest = holders.reduce((low, { share, isSaturated }) => (isSaturated ? low : Math.min(low, share)), 1);
    const held = this.session.dimensions.filled();
    for (const member of holders) addTo(held, member.held, member.isSaturated ? 1 : smallest / member.share);
    return (node.standing = {
      held,
      share: dominantShare(held, total),
      isSaturated: members.every(({ isSaturated }) => isSaturated),
    });
  }
}
