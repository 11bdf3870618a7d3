// What `--like` names: a node of the cluster, or a file of Node objects.
import { existsSync } from 'node:fs';
import { InputError } from '../../base/errors.ts';
import { didYouMean } from '../../base/suggest.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { templateFrom, templatesIn, type NodeTemplate } from '../../simulation/added-nodes.ts';
import { readManifests } from '../inputs/manifests.ts';

/** The objects of those that are files. */
export async function readTemplateFiles(like: readonly string[]): Promise<Map<string, KubeObject[]>> {
  if (like.length === 0)
    throw new InputError('grow needs a node to copy', { hint: 'Give --like a node, or a file of Node objects.' });
  const files = new Map<string, KubeObject[]>();
  for (const path of like.filter((text) => text === '-' || existsSync(text)))
    files.set(path, (await readManifests([path], undefined)).objects);
  return files;
}

export function loadTemplates(
  cluster: Cluster,
  like: readonly string[],
  files: ReadonlyMap<string, KubeObject[]>,
): NodeTemplate[] {
  return [...new Set(like)].flatMap((text) => {
    const node = cluster.node(text);
    const templates = node ? [templateFrom(cluster, node)] : templatesIn(cluster, files.get(text) ?? []);
    const closed = templates.find((each) => each.node.status?.allocatable?.['pods'] === undefined);
    if (closed) {
      throw new InputError(
        `${text}: the node ${closed.node.metadata.name} has no status.allocatable.pods, so it takes no pod`,
        {
          hint: 'Give it status.allocatable, with cpu, memory and "pods: 110".',
        },
      );
    }
    if (templates.length > 0) return templates;
    if (files.has(text))
      throw new InputError(`${text} has no Node`, { hint: '"kubectl get node NAME -o yaml" prints one.' });
    const names = cluster.nodes.map(({ name }) => name);
    throw new InputError(`${text} is neither a node of the cluster nor a file`, {
      hint: didYouMean(text, names) ?? '"kubectl get nodes" lists the names.',
    });
  });
}
