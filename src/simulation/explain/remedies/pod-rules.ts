// Changes to a pod's spread constraints and pod affinities.
import { closest } from '../../../base/suggest.ts';
import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { matchesRequiredAffinity } from '../../../engine/framework/node-masks.ts';
import {
  PREFERRED,
  REQUIRED,
  type PodAffinityTerm,
  type PodSpec,
  type TopologySpreadConstraint,
} from '../../../kube/objects/pod.ts';
import { TEMPLATE_HASH_LABEL } from '../../../kube/objects/workloads.ts';
import { labelValue } from '../../../kube/selectors.ts';
import { untoleratedHardTaints } from '../../../kube/taints.ts';
import { only, RANK, type Change, type ChangeSeries } from './change.ts';
import { labelKeysIn } from './node-rules.ts';

const MOST_EXTRA_SKEW = 8;

type Fields = Partial<TopologySpreadConstraint>;

export function spreadChanges(cluster: Cluster, pod: Pod): ChangeSeries[] {
  const all = pod.spec.topologySpreadConstraints ?? [];
  const hard = all.filter(({ whenUnsatisfiable }) => whenUnsatisfiable === 'DoNotSchedule');
  if (hard.length === 0) return [];
  const keys = hard.map(({ topologyKey }) => topologyKey).join(' and ');
  /** `stored` is what the API server would add. Constraints are merged by their topologyKey. */
  const setting = (text: string, fieldsOf: (each: TopologySpreadConstraint) => Fields, stored = fieldsOf): Change => ({
    text,
    podSpec: (old): PodSpec => ({
      ...old,
      topologySpreadConstraints: all.map((each) => (hard.includes(each) ? { ...each, ...stored(each) } : each)),
    }),
    podPatch: sharesKeys(all)
      ? replacing(
          all.map((each) => (hard.includes(each) ? { ...asWritten(each), ...fieldsOf(each) } : asWritten(each))),
        )
      : {
          topologySpreadConstraints: hard.map((each) => ({
            topologyKey: each.topologyKey,
            ...asPatch(fieldsOf(each)),
          })),
        },
  });
  const series = misspeltKeys(cluster, all);

  const tainted = taintedDomainNode(cluster, pod, hard);
  if (tainted && hard.some(({ nodeTaintsPolicy }) => nodeTaintsPolicy !== 'Honor')) {
    const change = setting(`set nodeTaintsPolicy: Honor on its spread over ${keys}`, () => ({
      nodeTaintsPolicy: 'Honor',
    }));
    const cause = `Nodes that it does not tolerate, such as ${tainted.name}, count for its spread. It cannot fill their domain, which so limits all others.`;
    series.push(only(RANK.setting, { ...change, cause }));
  }
  const hash = labelValue(pod.labels, TEMPLATE_HASH_LABEL);
  if (hash !== undefined && hard.every(({ matchLabelKeys }) => !matchLabelKeys)) {
    const own = { key: TEMPLATE_HASH_LABEL, operator: 'In', values: [hash] };
    const change = setting(
      `set matchLabelKeys: [${TEMPLATE_HASH_LABEL}] on its spread over ${keys}`,
      () => ({ matchLabelKeys: [TEMPLATE_HASH_LABEL] }),
      ({ labelSelector }) => ({
        labelSelector: { ...labelSelector, matchExpressions: [...(labelSelector?.matchExpressions ?? []), own] },
      }),
    );
    series.push(only(RANK.setting, { ...change, cause: 'Pods of other revisions or workloads count for its spread.' }));
  }
  if (hard.some(({ minDomains = 1 }) => minDomains > 1)) {
    const change = setting('drop minDomains from its spread', () => ({ minDomains: undefined }));
    const cause = 'There are fewer domains than minDomains, so each may hold only maxSkew pods.';
    series.push(only(RANK.amount, { ...change, cause }));
  }
  const raised = (more: number): Change =>
    setting(
      `raise maxSkew on ${keys} to ${hard.map(({ maxSkew }) => maxSkew + more).join(' and ')}`,
      ({ maxSkew }) => ({ maxSkew: maxSkew + more }),
    );
  const soft = ({ minDomains }: Fields): Fields => ({
    whenUnsatisfiable: 'ScheduleAnyway',
    ...(minDomains && { minDomains: undefined }),
  });
  return [
    ...series,
    { rank: RANK.constraint, sizes: MOST_EXTRA_SKEW, at: raised },
    only(RANK.constraint, setting(`set whenUnsatisfiable: ScheduleAnyway on its spread over ${keys}`, soft)),
  ];
}

/** A node that counts for the spread and that the pod does not tolerate; if possible, in a domain with no other kind. */
function taintedDomainNode(
  { nodes }: Cluster,
  { spec }: Pod,
  hard: readonly TopologySpreadConstraint[],
): Node | undefined {
  const counted = nodes.filter(
    (node) =>
      matchesRequiredAffinity(spec, node) && hard.every(({ topologyKey }) => node.label(topologyKey) !== undefined),
  );
  const isTainted = (node: Node): boolean => untoleratedHardTaints(node.taints, spec.tolerations, false).length > 0;
  const tainted = counted.filter(isTainted);
  const tolerated = counted.filter((node) => !isTainted(node));
  const [alone] = hard.flatMap(({ topologyKey }) => {
    const open = new Set(tolerated.map((node) => node.label(topologyKey)));
    return tainted.find((node) => !open.has(node.label(topologyKey))) ?? [];
  });
  return alone ?? tainted[0];
}

function misspeltKeys(cluster: Cluster, constraints: readonly TopologySpreadConstraint[]): ChangeSeries[] {
  const keys = labelKeysIn(cluster);
  return constraints.flatMap((wrong) => {
    const topologyKey = keys.has(wrong.topologyKey) ? undefined : closest(wrong.topologyKey, keys);
    if (topologyKey === undefined) return [];
    const right = { ...wrong, topologyKey };
    return only(RANK.correction, {
      text: `spread over ${topologyKey}, not ${wrong.topologyKey}`,
      podSpec: (old) => ({
        ...old,
        topologySpreadConstraints: constraints.map((each) => (each === wrong ? right : each)),
      }),
      podPatch: replacing(constraints.map((each) => asWritten(each === wrong ? right : each))),
      cause: `No node has the label ${wrong.topologyKey}.`,
    });
  });
}

function sharesKeys(constraints: readonly TopologySpreadConstraint[]): boolean {
  return new Set(constraints.map(({ topologyKey }) => topologyKey)).size < constraints.length;
}

function replacing(constraints: readonly TopologySpreadConstraint[]): object {
  return { topologySpreadConstraints: [...constraints, { $patch: 'replace' }] };
}

/** Without what the API server adds to a pod's selector for its label keys, which a template must not have. */
function asWritten<Rule extends Omit<PodAffinityTerm, 'namespaces'>>(rule: Rule): Rule {
  const { labelSelector, matchLabelKeys = [], mismatchLabelKeys = [] } = rule;
  const keys = [...matchLabelKeys, ...mismatchLabelKeys];
  if (!labelSelector || keys.length === 0) return rule;
  const written = labelSelector.matchExpressions?.filter(({ key }) => !keys.includes(key));
  return { ...rule, labelSelector: { ...labelSelector, matchExpressions: written?.length ? written : undefined } };
}

function asPatch(fields: Fields): object {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, value ?? null]));
}

export function podAffinityChanges({ spec, controller }: Pod): ChangeSeries[] {
  return (['podAntiAffinity', 'podAffinity'] as const).flatMap((field) => {
    const { [REQUIRED]: required = [], [PREFERRED]: preferred = [] } = spec.affinity?.[field] ?? {};
    if (required.length === 0) return [];
    const terms = [...preferred, ...required.map((podAffinityTerm) => ({ weight: 100, podAffinityTerm }))];
    const written = terms.map((each) => ({ ...each, podAffinityTerm: asWritten(each.podAffinityTerm) }));
    const change: Change = {
      text: `make its ${field} preferred, not required`,
      podSpec: (old) => ({ ...old, affinity: { ...old.affinity, [field]: { [PREFERRED]: terms } } }),
      podPatch: { affinity: { [field]: { [REQUIRED]: null, [PREFERRED]: written } } },
    };
    if (field === 'podAffinity' || !controller) return only(RANK.constraint, change);
    const text = `${change.text}, and replace its running pods, whose own rule keeps it away too`;
    return {
      rank: RANK.constraint,
      sizes: 2,
      at: (size) => (size === 1 ? change : { ...change, text, replacesRunning: true }),
    };
  });
}
