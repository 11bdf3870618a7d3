import {
  metricNamesOf,
  NODE_VIOLATES,
  rankNodes,
  rulesAgainst,
  type Telemetry,
} from '../../../engine/extenders/tas/strategies.ts';
import { objectKey } from '../../../kube/objects/meta.ts';
import { TAS_POLICY_LABEL, type TasPolicy } from '../../../kube/objects/telemetry.ts';
import { HttpError, jsonRoute, type Routes } from '../../server/routes.ts';
import { filterNodes, readArgs, type Metadata } from '../requests.ts';

export interface TasState {
  whyNotReady(): string | undefined;
  /** By `namespace/name`. */
  policy(key: string): TasPolicy | undefined;
  telemetry(metricNames: readonly string[]): Promise<Telemetry>;
}

export function tasRoutes(state: TasState): Routes {
  const policyOf = ({ namespace, labels }: Metadata): TasPolicy | undefined => {
    const problem = state.whyNotReady();
    if (problem) throw new HttpError(503, problem);
    return state.policy(objectKey({ namespace: namespace || 'default', name: labels[TAS_POLICY_LABEL] ?? '' }));
  };

  return {
    '/scheduler/filter': jsonRoute(async (input) => {
      const args = readArgs(input);
      const policy = policyOf(args.pod);
      // As upstream: whether such a pod is placed is then for the scheduler's `ignorable` to say.
      if (!policy) throw new HttpError(404, `the pod's label ${TAS_POLICY_LABEL} names no policy of its namespace`);
      const telemetry = await state.telemetry(metricNamesOf(policy, ['dontschedule']));
      const { passed, failed } = filterNodes(args, ({ name }) =>
        rulesAgainst(policy, telemetry, name).length > 0 ? NODE_VIOLATES : undefined,
      );
      return {
        Nodes: args.hasNamesOnly ? null : { metadata: {}, items: passed.map(({ object }) => object) },
        NodeNames: passed.map(({ name }) => name),
        FailedNodes: failed,
        Error: '',
      };
    }),

    '/scheduler/prioritize': jsonRoute(async (input) => {
      const { pod, nodes } = readArgs(input);
      if (pod.labels[TAS_POLICY_LABEL] === undefined)
        throw new HttpError(400, `the pod has no label ${TAS_POLICY_LABEL}`);
      const policy = policyOf(pod);
      if (!policy) return [];
      const telemetry = await state.telemetry(metricNamesOf(policy, ['scheduleonmetric']));
      const scores = rankNodes(
        policy,
        telemetry,
        nodes.map(({ name }) => name),
      );
      return Array.from(scores, ([Host, Score]) => ({ Host, Score }));
    }),
  };
}
