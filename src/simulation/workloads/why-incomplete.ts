import { groupBy, sumOf } from '../../base/collections.ts';
import { plural } from '../../base/text.ts';
import { isHealthy } from '../../cluster/budget-health.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { RefusedPods, WorkloadStatus } from '../../controllers/workloads/controller.ts';
import type { Simulation } from '../simulation.ts';

/** Every cause that keeps a workload from its desired pods, in one sentence. `lost` are the pods that it has lost. */
export function whyIncomplete(
  simulation: Simulation,
  { pods, desired, updated, waiting }: WorkloadStatus,
  refused: readonly RefusedPods[],
  lost: readonly Pod[],
): string {
  const ending = lost[0] && simulation.volcanoJobs.endingOf(lost[0]);
  if (ending) return ending;
  const are = (count: number): string => `${plural(count, 'pod')} ${count === 1 ? 'is' : 'are'}`;
  const notHealthy = pods.filter((pod) => !isHealthy(pod));
  const stranded = notHealthy.filter(({ node }) => node?.isUnreachable);
  const terminating = stranded.filter(({ isTerminating }) => isTerminating);
  const unready = notHealthy.filter((pod) => pod.node && !pod.node.isUnreachable && !pod.isTerminating);
  const bare = lost.filter(({ controller, isTerminating }) => !controller && isTerminating);

  const causes = [
    ...Array.from(
      groupBy(refused, ({ refusal }) => refusal.message),
      ([message, all]) => `${are(sumOf(all, (each) => each.pods.length))} refused: ${message}`,
    ),
    ...Array.from(
      groupBy(
        notHealthy.filter(({ isPending }) => isPending),
        (pod) => simulation.reasonFor(pod),
      ),
      ([reason, all]) => `${are(all.length)} pending: ${reason}`,
    ),
    ...Array.from(
      groupBy(
        stranded.filter(({ isTerminating }) => !isTerminating),
        ({ node }) => simulation.outage.withoutEviction.has(node!),
      ),
      ([isHalted, all]) =>
        `${are(all.length)} left on unreachable nodes, such as ${all[0]!.node!.name}, ` +
        (isHalted
          ? 'as Kubernetes stops evicting when most of a small zone, or all of a cluster, is down'
          : 'by a toleration without a time limit'),
    ),
  ];
  if (bare.length > 0)
    causes.push(`${are(bare.length)} lost, with no controller to replace ${bare.length === 1 ? 'it' : 'them'}`);
  else if (terminating[0] && (updated < desired || causes.length === 0))
    causes.push(
      terminating.length === 1
        ? `pod ${terminating[0].name} stays Terminating on ${terminating[0].node!.name}, which is unreachable`
        : `${plural(terminating.length, 'pod')} stay Terminating on unreachable nodes, such as ${terminating[0].name} on ${terminating[0].node!.name}`,
    );
  if (unready[0]) causes.push(`${are(unready.length)} not ready in the snapshot, such as ${unready[0].name}`);
  if (causes.length === 0)
    return simulation.isSettled ? (waiting ?? 'its pods are not replaced') : 'it had not finished when the run stopped';
  return [...causes, ...(waiting ? [waiting] : [])].join('; ');
}
