// Changes for a pod that a node's cordon, taints or labels keep off. Each list holds alternatives.
import { closest } from '../../../base/suggest.ts';
import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { requiredAffinityOf } from '../../../engine/framework/node-masks.ts';
import type { Labels, SelectorRequirement } from '../../../kube/objects/meta.ts';
import { HOSTNAME_LABEL, UNSCHEDULABLE_TAINT } from '../../../kube/objects/node.ts';
import { REQUIRED, type PodSpec, type Toleration } from '../../../kube/objects/pod.ts';
import { matchesNodeSelector, matchesRequirements } from '../../../kube/selectors.ts';
import { formatTaint, untoleratedHardTaints } from '../../../kube/taints.ts';
import { only, RANK, type Change, type ChangeSeries } from './change.ts';

export function uncordon({ name, object, unschedulable, taints }: Node): ChangeSeries[] {
  if (!unschedulable) return [];
  const spec = {
    ...object!.spec,
    unschedulable: false,
    taints: taints.filter(({ key }) => key !== UNSCHEDULABLE_TAINT),
  };
  const patches = [{ target: `Node ${name}`, patch: { spec: { unschedulable: false } } }];
  return [only(RANK.amount, { text: `uncordon ${name}`, objects: [{ ...object!, spec }], patches })];
}

/** A taint that marks a node as broken is never tolerated. */
export function tolerate({ spec, controller }: Pod, node: Node): ChangeSeries[] {
  const taints = untoleratedHardTaints(node.taints, spec.tolerations, false).filter(
    ({ key }) => key !== UNSCHEDULABLE_TAINT,
  );
  if (taints.length === 0 || taints.some(({ key }) => /^node\.(cloudprovider\.)?kubernetes\.io\//.test(key))) return [];
  // A patch replaces the whole list, so it repeats them. A template lacks those that the API server adds.
  const own = (spec.tolerations ?? []).filter((each) => !controller || !isDefaultToleration(each));
  const added = taints.map(({ key, value, effect }): Toleration =>
    value ? { key, value, effect } : { key, operator: 'Exists', effect },
  );
  const nearKey = closest(
    taints[0]!.key,
    own.flatMap(({ key }) => key ?? []),
  );
  const near = own.find(({ key }) => key !== undefined && key === nearKey);
  const isControlPlane = taints.some(({ key }) => /^node-role\.kubernetes\.io\/(control-plane|master)$/.test(key));
  return [
    only(near ? RANK.correction : isControlPlane ? RANK.lastResort : RANK.constraint, {
      text: `tolerate ${taints.map(formatTaint).join(' and ')}`,
      podSpec: (old) => ({ ...old, tolerations: [...(old.tolerations ?? []), ...added] }),
      podPatch: { tolerations: [...own, ...added] },
      cause:
        near &&
        `Its toleration ${formatTaint({ effect: '*', ...near, key: near.key! })} comes near the taint ${formatTaint(taints[0]!)}, but key, value and effect must all match.`,
    }),
  ];
}

function isDefaultToleration({ key = '', tolerationSeconds }: Toleration): boolean {
  return /^node\.kubernetes\.io\/(not-ready|unreachable)$/.test(key) && tolerationSeconds === 300;
}

export function nodeSelectorChanges(cluster: Cluster, { spec }: Pod, node: Node): ChangeSeries[] {
  const unmet = Object.entries(spec.nodeSelector ?? {}).filter(([key, value]) => node.label(key) !== value);
  if (unmet.length === 0) return [];
  const written = unmet.map((label) => label.join('=')).join(', ');
  const replacedBy = (labels: Labels): Pick<Change, 'podSpec' | 'podPatch'> => ({
    podSpec(old) {
      const kept = Object.entries(old.nodeSelector ?? {}).filter(([key]) => !unmet.some(([each]) => each === key));
      return { ...old, nodeSelector: { ...Object.fromEntries(kept), ...labels } };
    },
    podPatch: { nodeSelector: { ...Object.fromEntries(unmet.map(([key]) => [key, null])), ...labels } },
  });
  const meant = unmet.map(([key, value]) => nearLabel(cluster, key, value));
  const corrected = meant.every((label) => label !== undefined) ? meant : [];
  return [
    ...(corrected.length > 0
      ? [
          only(RANK.correction, {
            text: `select ${corrected.map((label) => label.join('=')).join(', ')}, not ${written}`,
            ...replacedBy(Object.fromEntries(corrected)),
            cause: `No node has ${written}, but some have nearly that.`,
          }),
        ]
      : []),
    only(RANK.constraint, { text: `drop ${written} from its nodeSelector`, ...replacedBy({}) }),
    ...labelNode(node, Object.fromEntries(unmet)),
  ];
}

export function nodeAffinityChanges(cluster: Cluster, { spec }: Pod, node: Node): ChangeSeries[] {
  const required = requiredAffinityOf(spec);
  const terms = required?.nodeSelectorTerms ?? [];
  if (!required || matchesNodeSelector(required, node) || terms.some(({ matchFields }) => matchFields?.length))
    return [];
  const rewritten = (
    rank: number,
    text: string,
    edit: (each: SelectorRequirement) => SelectorRequirement[],
  ): ChangeSeries => {
    const nodeSelectorTerms = terms.map(({ matchExpressions = [] }) => ({
      matchExpressions: matchExpressions.flatMap(edit),
    }));
    const selector = nodeSelectorTerms.every(({ matchExpressions }) => matchExpressions.length > 0)
      ? { nodeSelectorTerms }
      : undefined;
    return only(rank, {
      text,
      podSpec: (old): PodSpec => ({
        ...old,
        affinity: { ...old.affinity, nodeAffinity: { ...old.affinity?.nodeAffinity, [REQUIRED]: selector } },
      }),
      podPatch: { affinity: { nodeAffinity: { [REQUIRED]: selector ?? null } } },
    });
  };
  const [unmet = []] = terms
    .map(({ matchExpressions = [] }) => matchExpressions.filter((each) => !matchesRequirements([each], node.labels)))
    .sort((a, b) => a.length - b.length);
  const corrections = unmet.flatMap((wrong) => {
    const [meant] =
      wrong.operator === 'In' ? (wrong.values ?? []).map((value) => nearLabel(cluster, wrong.key, value)) : [];
    if (!meant) return [];
    const right = { key: meant[0], operator: 'In', values: [meant[1], ...wrong.values!.slice(1)] };
    const text = `require ${meant.join('=')} in its node affinity, not ${wrong.key}=${wrong.values![0]}`;
    return rewritten(RANK.correction, text, (each) => [each === wrong ? right : each]);
  });
  const text = `drop ${unmet.map(({ key }) => key).join(' and ')} from its required node affinity`;
  return [...corrections, rewritten(RANK.constraint, text, (each) => (unmet.includes(each) ? [] : [each]))];
}

/** Only a label that the node lacks is added, since others may rely on those that it has. */
function labelNode(node: Node, labels: Labels): ChangeSeries[] {
  if (Object.keys(labels).some((key) => node.label(key) !== undefined || key === HOSTNAME_LABEL)) return [];
  const { name, object } = node;
  const metadata = { ...object!.metadata, labels: { ...node.labels, ...labels } };
  const text = `label ${name} with ${Object.entries(labels)
    .map((label) => label.join('='))
    .join(', ')}`;
  const patches = [{ target: `Node ${name}`, patch: { metadata: { labels } } }];
  return [only(RANK.constraint, { text, objects: [{ ...object!, metadata }], patches })];
}

export function labelKeysIn({ nodes }: Cluster): Set<string> {
  return new Set(nodes.flatMap(({ labels }) => Object.keys(labels ?? {})));
}

/** For a label that no node has: the one that it is a misspelling of. */
function nearLabel(cluster: Cluster, key: string, value: string): [string, string] | undefined {
  if (cluster.nodes.some((node) => node.label(key) === value)) return undefined;
  const keys = labelKeysIn(cluster);
  const meantKey = keys.has(key) ? key : closest(key, keys);
  if (meantKey === undefined) return undefined;
  const values = new Set(cluster.nodes.flatMap((node) => node.label(meantKey) ?? []));
  const meantValue = values.has(value) ? value : closest(value, values);
  return meantValue === undefined ? undefined : [meantKey, meantValue];
}
