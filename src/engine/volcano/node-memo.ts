import { getOrCreate } from '../../base/collections.ts';
import type { Node } from '../../cluster/node.ts';
import type { Session } from './session.ts';

/** Each question takes memory for every node, and where no two pods are alike none is asked again. */
const MOST_QUESTIONS = 256;

/** Remembers numbers about each node within one cycle, until that node's pods or idle resources change. */
export class NodeMemo {
  private readonly resourceRevisions: Float64Array;
  /** For each node in turn: its revision, that of its resources, and the answer. */
  private readonly questions = new Map<string, Float64Array>();

  constructor({ nodeResources }: Session) {
    this.resourceRevisions = nodeResources.revisions;
  }

  /** `key` must name all else that the answer depends on. */
  remembering(key: string, answer: (node: Node) => number): (node: Node) => number {
    const { questions, resourceRevisions } = this;
    if (questions.size >= MOST_QUESTIONS && !questions.has(key)) questions.clear();
    const known = getOrCreate(questions, key, () => new Float64Array(3 * resourceRevisions.length).fill(-1));
    return (node) => {
      const { index, revision } = node;
      const at = 3 * index;
      if (known[at] !== revision || known[at + 1] !== resourceRevisions[index]) {
        known[at] = revision;
        known[at + 1] = resourceRevisions[index]!;
        known[at + 2] = answer(node);
      }
      return known[at + 2]!;
    };
  }
}
