import { isMapping } from '../../documents/document.ts';
import { fieldOf, isTextList, isTextMap, itemsOf } from '../../engine/extenders/wire.ts';
import type { Labels } from '../../kube/objects/meta.ts';
import { HttpError } from '../server/routes.ts';

export interface Metadata {
  name: string;
  namespace: string;
  labels: Labels;
  annotations: Labels;
}

/** A filter or prioritize call. */
export interface ExtenderArgs {
  pod: Metadata;
  /** `object` is the node as it was sent. A scheduler that takes the extender for `nodeCacheCapable` sends none. */
  nodes: (Metadata & { object?: unknown })[];
  hasNamesOnly: boolean;
}

/** Throws a 400 for anything that kube-scheduler would not send. */
export function readArgs(input: unknown): ExtenderArgs {
  const pod = readMetadata(fieldOf(input, 'Pod'), 'Pod');
  const [list, names] = [fieldOf(input, 'Nodes'), fieldOf(input, 'NodeNames')];
  if (list === undefined && isTextList(names)) {
    return {
      pod,
      nodes: names.map((name) => ({ name, namespace: '', labels: {}, annotations: {} })),
      hasNamesOnly: true,
    };
  }
  const items = itemsOf(list);
  if (!items) throw new HttpError(400, 'Nodes must be a list of nodes, under "items"');
  const nodes = items.map((object, index) => ({ ...readMetadata(object, `Nodes.items[${index}]`), object }));
  return { pod, nodes, hasNamesOnly: false };
}

function readMetadata(object: unknown, place: string): Metadata {
  const metadata = fieldOf(object, 'metadata') ?? {};
  if (!isMapping(object) || !isMapping(metadata)) throw new HttpError(400, `${place} must be an object with metadata`);
  const [name, namespace] = [metadata['name'] ?? '', metadata['namespace'] ?? ''];
  const [labels, annotations] = [metadata['labels'] ?? {}, metadata['annotations'] ?? {}];
  if (typeof name === 'string' && typeof namespace === 'string' && isTextMap(labels) && isTextMap(annotations))
    return { name, namespace, labels, annotations };
  throw new HttpError(400, `the name, namespace, labels and annotations of ${place} must be text`);
}

/** The nodes that pass go back whole: the scheduler hands these very objects to the next extender, and to its plugins. */
export function filterNodes(
  { nodes }: ExtenderArgs,
  reasonAgainst: (node: Metadata) => string | undefined,
): { passed: ExtenderArgs['nodes']; failed: Record<string, string> } {
  const reasons = nodes.map(reasonAgainst);
  return {
    passed: nodes.filter((_, index) => reasons[index] === undefined),
    failed: Object.fromEntries(nodes.flatMap(({ name }, index) => (reasons[index] ? [[name, reasons[index]]] : []))),
  };
}
