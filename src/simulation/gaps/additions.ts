// What the snapshot does not show about the scenario's workloads.
import { kindAndKey } from '../../controllers/workloads/owned.ts';
import { targetOf } from '../scenarios/autoscalers.ts';
import type { Simulation } from '../simulation.ts';
import type { Gap } from './gap.ts';

export function gapsInAdditions({ additions, cluster, inputs }: Simulation): Gap[] {
  const { add = [], omissions } = inputs.scenario;
  const gapOn = (name: string, workloads: readonly string[], message: string): Gap[] =>
    workloads[0]
      ? [{ kind: 'objects', name, message: `${message}, such as ${workloads[0]}`, touches: () => workloads }]
      : [];

  const uncertain = [...additions.workloads].flatMap(([name, { isUncertain }]) => (isUncertain ? name : []));
  const autoscalers = add.filter((object) => object.kind === 'HorizontalPodAutoscaler');
  const unscaled = autoscalers.filter((each) => !additions.workloads.has(targetOf(each))).map(kindAndKey);
  const withQuota = new Set(
    omissions?.isFormat1 ? cluster.objects.list('ResourceQuota').map(({ metadata }) => metadata.namespace) : [],
  );
  const gaps = [
    ...gapOn(
      'templates',
      uncertain,
      'only a new "stowage snapshot" shows whether a field that scheduling does not read has changed in an added workload',
    ),
    ...gapOn('scaleTargetRef', unscaled, 'the cluster lacks the workload that an added autoscaler scales'),
  ];
  if (omissions?.isFormat1) {
    gaps.push({
      kind: 'objects',
      name: 'format 1',
      message:
        "a snapshot of format 1 lacks update strategies, whole templates, quota scopes and a LimitRange's ratios; take it again",
      touches: ({ added }) => added.filter(({ namespace }) => withQuota.has(namespace)),
    });
  }
  return gaps;
}
