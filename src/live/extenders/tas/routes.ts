import {
  metricNamesOf,
  NODE_VIOLATES,
  rankNodes,
  rulesAgainst,
  type Telemetry,
} from '../../../engine/extenders/tas/strategies.ts';
import { objectKey } from '../../../kube/objects/meta.ts';
import { TAS_POLICY_LABEL, type TasPolicy } from '../../../kube/objects/telemetry.ts';
import { HttpError, type Routes } from '../../server/routes.ts';
import { extenderRoute, filterNodes, jsonReply, nodesReply } from '../replies.ts';
import { textMapOf, type SentObject } from '../requests.ts';
import { misspeltFilter } from './misspelt-filter.ts';

export interface TasState {
  whyNotReady(): string | undefined;
  /** By `namespace/name`. */
  policy(key: string): TasPolicy | undefined;
  telemetry(metricNames: readonly string[]): Promise<Telemetry>;
}

export function tasRoutes(state: TasState): Routes {
  const policyOf = ({ namespace, labels }: SentObject): TasPolicy | undefined => {
    const problem = state.whyNotReady();
    if (problem) throw new HttpError(503, problem);
    const name = textMapOf(labels)[TAS_POLICY_LABEL] ?? '';
    return state.policy(objectKey({ namespace: namespace || 'default', name }));
  };

  return {
    '/scheduler/filter': extenderRoute(async ({ pod, nodes, hasNamesOnly }) => {
      const policy = policyOf(pod);
      // As upstream: whether such a pod is placed is then for the scheduler's `ignorable` to say.
      if (!policy) throw new HttpError(404, `the pod's label ${TAS_POLICY_LABEL} names no policy of its namespace`);
      const telemetry = await state.telemetry(metricNamesOf(policy, ['dontschedule']));
      // An error would not do here: the scheduler ignores those of an `ignorable` extender, and places the pod anywhere.
      const problem = misspeltFilter(policy);
      const { passed, failed } = await filterNodes(
        nodes,
        ({ name }) => problem ?? (rulesAgainst(policy, telemetry, name).length > 0 ? NODE_VIOLATES : undefined),
      );
      const result = { NodeNames: passed.map(({ name }) => name), FailedNodes: failed, Error: '' };
      return hasNamesOnly ? jsonReply({ Nodes: null, ...result }) : nodesReply('Nodes', passed, result);
    }),

    '/scheduler/prioritize': extenderRoute(async ({ pod, nodes }) => {
      if (textMapOf(pod.labels)[TAS_POLICY_LABEL] === undefined)
        throw new HttpError(400, `the pod has no label ${TAS_POLICY_LABEL}`);
      const policy = policyOf(pod);
      if (!policy) return jsonReply([]);
      const telemetry = await state.telemetry(metricNamesOf(policy, ['scheduleonmetric']));
      const scores = rankNodes(
        policy,
        telemetry,
        nodes.map(({ name }) => name),
      );
      return jsonReply(Array.from(scores, ([Host, Score]) => ({ Host, Score })));
    }),
  };
}
