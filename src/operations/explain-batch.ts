import { InputError } from '../base/errors.ts';
import { Random } from '../base/random.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Pod } from '../cluster/pod.ts';
import type { ResolvedVolcano } from '../config/volcano/resolved.ts';
import { groupKeyOf } from '../engine/volcano/pod-groups.ts';
import { objectKey } from '../kube/objects/meta.ts';
import { volcanoJobOf } from '../kube/objects/volcano.ts';
import { explainBatch, type BatchExplanation } from '../simulation/volcano/explain.ts';
import { requeue } from '../simulation/scenarios/replay.ts';
import { schedulerNamesOf, type Setup } from '../simulation/setup.ts';
import type { RunOptions } from '../simulation/simulation.ts';

/** The key of the PodGroup that has this name, or that belongs to the Volcano Job of this name. */
export function findGroup({ objects }: Cluster, key: string): string | undefined {
  if (objects.get('PodGroup', key)) return key;
  const owned = [...objects.list('PodGroup')].find(({ metadata }) => volcanoJobOf(metadata) === key);
  return owned && objectKey(owned.metadata);
}

export function explainGroup(
  cluster: Cluster,
  group: string,
  setup: Setup,
  { seed, now }: RunOptions,
): BatchExplanation {
  const config = setup.find((each) => each.kind === 'volcano');
  if (!config) {
    throw new InputError(`${group} is a PodGroup, and no Volcano conf was given`, {
      hint: 'Give the conf after the name: "kubectl -n volcano-system get configmap volcano-scheduler-configmap -o yaml" prints it.',
    });
  }
  const explanation = cluster.journal.whatIf(() =>
    explainBatch(cluster, config.resolved, { group }, new Random(seed), now),
  );
  // Volcano enqueues a group whoever places its pods, so until then its answer stands.
  if (explanation.group?.phase !== 'Pending') refuseForeignGroup(cluster, group, schedulerNamesOf(config));
  return explanation;
}

function refuseForeignGroup(cluster: Cluster, group: string, schedulerNames: readonly string[]): void {
  const waiting = [...cluster.pods.values()].filter((pod) => pod.isPending && groupKeyOf(pod) === group);
  const [first] = waiting;
  if (!first || waiting.some(({ schedulerName }) => schedulerNames.includes(schedulerName))) return;
  throw new InputError(`the pods of ${group} are for ${first.schedulerName}, which places them one by one`, {
    hint: `Explain one of them, such as ${first.key}. To have them placed as a gang, set schedulerName to volcano.`,
  });
}

export function explainMember(
  cluster: Cluster,
  pod: Pod,
  conf: ResolvedVolcano,
  { seed, now }: RunOptions,
): BatchExplanation {
  return cluster.journal.whatIf(() => {
    if (pod.node) requeue(cluster, [pod]);
    return explainBatch(cluster, conf, { group: groupKeyOf(pod), pod: cluster.pod(pod.key) }, new Random(seed), now);
  });
}
