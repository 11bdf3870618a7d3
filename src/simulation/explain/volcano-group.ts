import { InputError } from '../../base/errors.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { groupKeyOf } from '../../engine/volcano/pod-groups.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { volcanoJobOf } from '../../kube/objects/volcano.ts';
import type { Simulation } from '../simulation.ts';
import { explainInVolcano, type VolcanoExplanation } from './volcano.ts';

/** The key of the PodGroup that has this name, or that belongs to the Volcano Job of this name. */
export function findGroup({ objects }: Cluster, key: string): string | undefined {
  if (objects.get('PodGroup', key)) return key;
  const owned = [...objects.list('PodGroup')].find(({ metadata }) => volcanoJobOf(metadata) === key);
  return owned && objectKey(owned.metadata);
}

export function explainGroup(simulation: Simulation, group: string): VolcanoExplanation {
  const { cluster, volcano } = simulation;
  if (!volcano) {
    throw new InputError(`${group} is a PodGroup, and no Volcano conf was given`, {
      hint: 'Give the conf after the name: "kubectl -n volcano-system get configmap volcano-scheduler-configmap -o yaml" prints it.',
    });
  }
  const explanation = cluster.journal.whatIf(() => explainInVolcano(simulation, { group }));
  // Volcano enqueues a group whoever places its pods, so until then its answer stands.
  if (explanation.group?.phase !== 'Pending') refuseForeignGroup(cluster, group, volcano.names);
  return explanation;
}

function refuseForeignGroup(cluster: Cluster, group: string, schedulerNames: readonly string[]): void {
  const waiting = cluster.pendingPods().filter((pod) => groupKeyOf(pod) === group);
  const [first] = waiting;
  if (!first || waiting.some(({ schedulerName }) => schedulerNames.includes(schedulerName))) return;
  throw new InputError(`the pods of ${group} are for ${first.schedulerName}, which places them one by one`, {
    hint: `Explain one of them, such as ${first.key}. To have them placed as a gang, set schedulerName to volcano.`,
  });
}
