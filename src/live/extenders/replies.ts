import { setImmediate } from 'node:timers/promises';
import type { Reply, Route } from '../server/routes.ts';
import { readArgs, type ExtenderArgs, type SentObject } from './requests.ts';

const JSON_TYPE = 'application/json';
const COMMA = Buffer.from(',');
const MAX_REASON_BYTES = 100;
const BYTES_BETWEEN_PAUSES = 4 << 20;

export function extenderRoute(answer: (args: ExtenderArgs) => Promise<Reply>): Route {
  return { method: 'POST', handle: ({ body }) => answer(readArgs(body)) };
}

export function jsonReply(value: unknown): Reply {
  return { contentType: JSON_TYPE, body: JSON.stringify(value) };
}

/**
 * `others` and, under `key`, a NodeList. The nodes go back byte for byte: the scheduler hands these very objects to
 * the next extender, and to its plugins.
 */
export function nodesReply(key: string, nodes: readonly SentObject[], others: object): Reply {
  const items = nodes.flatMap(({ json }) => (json ? [COMMA, json] : [])).slice(1);
  const head = `${JSON.stringify(others).slice(0, -1)},"${key}":{"metadata":{},"items":[`;
  return { contentType: JSON_TYPE, body: [Buffer.from(head), ...items, Buffer.from(']}}')] };
}

/** As `map`, but probes are answered in between. */
export async function mapNodes<T>(nodes: readonly SentObject[], judge: (node: SentObject) => T): Promise<T[]> {
  const results: T[] = [];
  let bytes = 0;
  for (const node of nodes) {
    results.push(judge(node));
    bytes += node.annotations?.length ?? 0;
    if (bytes < BYTES_BETWEEN_PAUSES) continue;
    bytes = 0;
    await setImmediate();
  }
  return results;
}

export async function filterNodes(
  nodes: readonly SentObject[],
  reasonAgainst: (node: SentObject) => string | undefined,
): Promise<{ passed: SentObject[]; failed: Record<string, string> }> {
  const reasons = await mapNodes(nodes, (node) => shortened(reasonAgainst(node)));
  return {
    passed: nodes.filter((_, index) => reasons[index] === undefined),
    failed: Object.fromEntries(nodes.flatMap(({ name }, index) => (reasons[index] ? [[name, reasons[index]]] : []))),
  };
}

/** A reason may quote an annotation. This is a copy, since a slice would keep the whole text in memory. */
function shortened(reason: string | undefined): string | undefined {
  return reason && reason.length > MAX_REASON_BYTES
    ? Buffer.from(reason).toString('utf8', 0, MAX_REASON_BYTES)
    : reason;
}
