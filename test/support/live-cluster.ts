import { isDeepStrictEqual } from 'node:util';
import { Cluster } from '../../src/cluster/cluster.ts';
import { normalizeAs } from '../../src/snapshot/normalize.ts';
import type { Kind, KubeObject } from '../../src/kube/objects/kinds.ts';
import { objectKey } from '../../src/kube/objects/meta.ts';
import { RESOURCES } from '../../src/kube/objects/resources.ts';
import type { ApiClient } from '../../src/live/client/client.ts';
import { listPages } from '../../src/live/client/list.ts';
import type { LiveCluster } from '../../src/live/live-cluster.ts';

/** The objects, as `Kind key`, in which the refreshed cache differs from a new list. Empty in a cluster at rest. */
export async function differencesOf(live: LiveCluster, client: ApiClient) {
  const fresh = new Cluster();
  for (const kind of live.kinds) {
    for await (const { items } of listPages(client, RESOURCES[kind]))
      for (const raw of items) fresh.set(normalizeAs(kind, raw));
  }
  live.refresh();
  return live.kinds.flatMap((kind) => {
    const [held, listed] = [contentsOf(live.cluster, kind), contentsOf(fresh, kind)];
    return [...new Set([...held.keys(), ...listed.keys()])]
      .filter((key) => !isDeepStrictEqual(held.get(key), listed.get(key)))
      .map((key) => `${kind} ${key}`);
  });
}

/** By key. The cache ignores a change of `resourceVersion` alone, and JSON drops the fields that are undefined. */
function contentsOf(cluster: Cluster, kind: Kind) {
  const withoutVersion = (key: string, value: unknown) => (key === 'resourceVersion' ? undefined : value);
  return new Map(
    objectsOf(cluster, kind).map((each) => [
      objectKey(each.metadata),
      JSON.parse(JSON.stringify(each, withoutVersion)),
    ]),
  );
}

function objectsOf(cluster: Cluster, kind: Kind): KubeObject[] {
  if (kind === 'Pod') return Array.from(cluster.pods.values(), (pod) => pod.toObject());
  return kind === 'Node' ? cluster.nodes.map((node) => node.object!) : [...cluster.objects.list(kind)];
}
