// Matches telemetry-aware-scheduling/pkg/telemetryscheduler/telemetryscheduler.go in Intel's TAS.
import type { Node } from '../../../cluster/node.ts';
import type { ObjectIndex, ObjectStore } from '../../../cluster/object-store.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { ResolvedExtender } from '../../../config/kube-scheduler/resolved.ts';
import { TAS_POLICY_LABEL, type TasPolicy } from '../../../kube/objects/telemetry.ts';
import { exactQuantity } from '../../../kube/quantity.ts';
import { resolvable, type Obstacle, type Rejection } from '../../framework/node-filter.ts';
import { managesPod, statusFailure, type CallFailure, type Extender } from '../extender.ts';
import { NODE_VIOLATES, rankNodes, rulesAgainst, telemetryOf, valueFor, type Telemetry } from './strategies.ts';

export const TELEMETRY: ObjectIndex<'MetricValue', Telemetry> = { kind: 'MetricValue', build: telemetryOf };

const NAME = 'TAS';
const VIOLATES = resolvable(NAME, NODE_VIOLATES);

/** TAS, answering from the policies and metrics that the cluster holds. */
export class TasExtender implements Extender {
  readonly name = NAME;
  readonly config: ResolvedExtender;
  readonly isDown: boolean;
  private readonly objects: ObjectStore;

  constructor(config: ResolvedExtender, isDown: boolean, objects: ObjectStore) {
    this.config = config;
    this.isDown = isDown;
    this.objects = objects;
  }

  isInterested(pod: Pod): boolean {
    return managesPod(this.config, pod.spec);
  }

  filter(pod: Pod, nodes: readonly Node[]): (Rejection | undefined)[] | CallFailure {
    const policy = policyOf(this.objects, pod);
    if (!policy) return statusFailure(this.config, this.config.filterVerb, 404);
    const metrics = this.objects.indexed(TELEMETRY);
    return nodes.map(({ name }) => (rulesAgainst(policy, metrics, name).length > 0 ? VIOLATES : undefined));
  }

  prioritize(pod: Pod, nodes: readonly Node[]): ReadonlyMap<string, number> {
    const policy = policyOf(this.objects, pod);
    const names = nodes.map(({ name }) => name);
    return policy ? rankNodes(policy, this.objects.indexed(TELEMETRY), names) : new Map();
  }

  obstacles(pod: Pod, { name }: Node): Obstacle[] {
    const policy = policyOf(this.objects, pod);
    if (!policy) return [];
    const metrics = this.objects.indexed(TELEMETRY);
    return rulesAgainst(policy, metrics, name).map((rule) => {
      const { metricname, operator, target = 0 } = rule;
      const value = valueFor(rule, metrics, name)!;
      const gap = Math.abs(Number(value) / 1e9 - target);
      return {
        problem: `${metricname} is ${exactQuantity(value)} on ${name}, and the policy ${policy.metadata.name} avoids ${operator} ${target}`,
        change: `relax the dontschedule rule on ${metricname}, or wait for the metric to change`,
        size: gap / (gap + Math.abs(target) + 1),
      };
    });
  }
}

export function policyOf(objects: ObjectStore, { namespace, labels }: Pod): TasPolicy | undefined {
  return objects.get('TASPolicy', `${namespace}/${labels[TAS_POLICY_LABEL] ?? ''}`);
}
