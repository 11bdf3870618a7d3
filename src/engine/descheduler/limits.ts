import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { Settings } from '../../config/descheduler/schema.ts';
import type { Refusal } from './refusal.ts';

/** In the order that upstream checks them. Each maps an eviction to what it is counted against. */
const SCOPES = {
  maxNoOfPodsToEvictTotal: () => 'the cycle',
  maxNoOfPodsToEvictPerNode: (_pod, node) => `node ${node.name}`,
  maxNoOfPodsToEvictPerNamespace: (pod) => `namespace ${pod.namespace}`,
} satisfies Partial<Record<keyof Settings, (pod: Pod, node: Node) => string>>;

export type Limit = keyof typeof SCOPES;

/** One cycle's evictions against the policy's limits, which all profiles share. */
export class Limits {
  private readonly limits: { rule: Limit; most: number }[];
  private readonly counts = new Map<string, number>();

  constructor(settings: Settings) {
    this.limits = (Object.keys(SCOPES) as Limit[]).flatMap((rule) => {
      const most = settings[rule];
      return most === undefined ? [] : { rule, most };
    });
  }

  refusal(pod: Pod, node: Node): Refusal | undefined {
    for (const { rule, most } of this.limits) {
      const scope = SCOPES[rule](pod, node);
      if ((this.counts.get(scope) ?? 0) >= most)
        return { by: 'limit', rule, message: `${scope} has reached its limit of ${most}` };
    }
    return undefined;
  }

  count(pod: Pod, node: Node): void {
    for (const { rule } of this.limits) {
      const scope = SCOPES[rule](pod, node);
      this.counts.set(scope, (this.counts.get(scope) ?? 0) + 1);
    }
  }
}
