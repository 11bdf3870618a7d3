import { closest } from '../../../base/suggest.ts';
import {
  HOSTNAME_LABEL,
  LEGACY_REGION_LABEL,
  LEGACY_ZONE_LABEL,
  REGION_LABEL,
  ZONE_LABEL,
} from '../../../kube/objects/node.ts';
import type { Inventory } from '../inventory.ts';
import type { ObjectProblem } from '../problem.ts';
import type { Workload } from '../workloads.ts';
import { podTermsOf, TERM_NAMES } from './pod-terms.ts';

const CURRENT = [HOSTNAME_LABEL, ZONE_LABEL, REGION_LABEL];
const STANDARD = [...CURRENT, LEGACY_ZONE_LABEL, LEGACY_REGION_LABEL];
const KUBERNETES_PREFIXES = [
  'kubernetes.io',
  'topology.kubernetes.io',
  'node.kubernetes.io',
  'topology.k8s.io',
  'k8s.io',
];

/** With nodes, a key that none of them has. Without, a misspelling of a standard key. */
export function checkTopologyKeys(workloads: readonly Workload[], { nodes }: Inventory): ObjectProblem[] {
  const keys = new Set<string>();
  for (const { metadata } of nodes) for (const key in metadata.labels) keys.add(key);
  return workloads.flatMap((workload) =>
    podTermsOf(workload).flatMap(({ type, term: { topologyKey: key }, isHard, path }) => {
      if (!key || keys.has(key)) return [];
      const blocks = isHard && type !== 'podAntiAffinity';
      // Charts prefer to spread over zones, whether or not a cluster has any.
      if (STANDARD.includes(key) && (nodes.length === 0 || !isHard)) return [];
      const standard = standardFor(key);
      if (nodes.length === 0 && !standard) return [];
      const renamed = CURRENT.find((each) => nameOf(each) === nameOf(key) && keys.has(each));
      const meant = renamed ?? closest(key, keys) ?? standard;
      const cause = nodes.length > 0 ? `no node has the label ${key}` : `Kubernetes gives no node the label ${key}`;
      return {
        rule: 'unknown-topology-key',
        subject: workload.subject,
        path: [...path, 'topologyKey'],
        message: `${cause}, so the ${TERM_NAMES[type]} on that topologyKey ${blocks ? 'keeps its pods pending' : 'does nothing'}`,
        hint: meant ? `Did you mean ${meant}?` : 'Label the nodes, or use a key of "kubectl get nodes --show-labels".',
      };
    }),
  );
}

function nameOf(key: string): string {
  return key.slice(key.indexOf('/') + 1);
}

/** Providers have keys of their own, such as topology.gke.io/zone, so the prefix must be near one of Kubernetes'. */
function standardFor(key: string): string | undefined {
  const prefix = key.slice(0, Math.max(0, key.indexOf('/')));
  const isOurs = KUBERNETES_PREFIXES.includes(prefix) || closest(prefix, KUBERNETES_PREFIXES.slice(0, 2));
  const name = isOurs && !STANDARD.includes(key) ? closest(nameOf(key), CURRENT.map(nameOf)) : undefined;
  return CURRENT.find((each) => nameOf(each) === name);
}
