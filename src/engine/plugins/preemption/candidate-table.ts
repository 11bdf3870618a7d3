import type { Node } from '../../../cluster/node.ts';
import type { NodeCache } from '../../../cluster/node-cache.ts';
import type { Requests } from '../../../cluster/resources.ts';
import type { Candidate } from '../../framework/plugin.ts';
import { HARM_MEASURES, harmOf } from './candidates.ts';
import type { RequestBounds } from './dry-run.ts';

/** Beside a node's pods and the incoming pod's requests, all that its victims depend on. */
export interface PreemptionState {
  priority: number;
  budgetsRevision: number;
  allowanceRevision: number;
}

/** Where each value is in a node's row. The two bounds of each resource come last. */
const [NODE_REVISION, PRIORITY, BUDGETS_REVISION, ALLOWANCE_REVISION, HARM] = [0, 1, 2, 3, 4];
const BOUNDS = HARM + HARM_MEASURES;
/** In place of a revision: no node has it, and every allowance does. */
const NONE = -1;

/**
 * The last candidate on each node, and the pods for which it holds. A preemption compares hundreds of them, so all that
 * it reads of a node is in one row of numbers.
 */
export class CandidateTable {
  /** By node index. */
  readonly candidates: (Candidate | undefined)[];
  private readonly rows: Float64Array;
  private readonly width: number;

  /** For pods that ask for the same resources as `requests`. */
  static of(cache: NodeCache, requests: Requests, sortsVictims: boolean): CandidateTable {
    return cache.get(
      `preemption candidates ${sortsVictims} ${requests.map(({ resource }) => resource.name).join()}`,
      ({ length }) => new CandidateTable(length, requests.length),
      (table, index) => (table.rows[index * table.width + NODE_REVISION] = NONE),
    );
  }

  private constructor(slotCount: number, resourceCount: number) {
    this.width = BOUNDS + 2 * resourceCount;
    this.rows = new Float64Array(slotCount * this.width).fill(NONE);
    this.candidates = Array.from({ length: slotCount }, () => undefined);
  }

  /** Sets a candidate that holds for no other pod. */
  set({ index }: Node, candidate: Candidate | undefined): void {
    this.candidates[index] = candidate;
    this.rows[index * this.width + NODE_REVISION] = NONE;
    if (candidate) this.rows.set(harmOf(candidate), index * this.width + HARM);
  }

  /** Lets the node's candidate serve the pods whose requests are within `bounds`, for as long as the state lasts. */
  share(node: Node, state: PreemptionState, bounds: RequestBounds, hasBudgets: boolean): void {
    const { priority, budgetsRevision, allowanceRevision } = state;
    const row = node.index * this.width;
    this.rows.set([node.revision, priority, budgetsRevision, hasBudgets ? allowanceRevision : NONE], row);
    this.rows.set([...bounds.above, ...bounds.upTo], row + BOUNDS);
  }

  holds(node: Node, state: PreemptionState, requests: Requests): boolean {
    const { rows } = this;
    const row = node.index * this.width;
    const allowance = rows[row + ALLOWANCE_REVISION];
    let holds =
      rows[row + NODE_REVISION] === node.revision &&
      rows[row + PRIORITY] === state.priority &&
      rows[row + BUDGETS_REVISION] === state.budgetsRevision &&
      (allowance === NONE || allowance === state.allowanceRevision);
    for (let r = 0; holds && r < requests.length; r++) {
      const { amount } = requests[r]!;
      holds = amount > rows[row + BOUNDS + r]! && amount <= rows[row + BOUNDS + requests.length + r]!;
    }
    return holds;
  }

  violatesBudget(node: number): boolean {
    return this.rows[node * this.width + HARM]! > 0;
  }

  /** Negative if the candidate on node `a` does less harm than that on `b`. */
  compareHarm(a: number, b: number): number {
    const { rows, width } = this;
    for (let at = HARM; at < BOUNDS; at++)
      if (rows[a * width + at] !== rows[b * width + at]) return rows[a * width + at]! < rows[b * width + at]! ? -1 : 1;
    return 0;
  }
}
