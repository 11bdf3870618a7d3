import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { Settings } from '../../config/descheduler/schema.ts';
import type { Refusal } from './refusal.ts';

/** The limits, in the order in which the descheduler checks them. Each names the counter that an eviction adds to. */
const SCOPES = {
  maxNoOfPodsToEvictTotal: () => 'the cycle',
  maxNoOfPodsToEvictPerNode: (_pod, node) => `node ${node.name}`,
  maxNoOfPodsToEvictPerNamespace: (pod) => `namespace ${pod.namespace}`,
} satisfies Partial<Record<keyof Settings, (pod: Pod, node: Node) => string>>;

export type EvictionLimitName = keyof typeof SCOPES;

/** Counts one cycle's evictions against the policy's limits, which all profiles share. */
export class EvictionLimits {
  private readonly limits: { rule: EvictionLimitName; max: number }[];
  private readonly counts = new Map<string, number>();

  constructor(settings: Settings) {
    this.limits = (Object.keys(SCOPES) as EvictionLimitName[]).flatMap((rule) => {
      const max = settings[rule];
      return max === undefined ? [] : { rule, max };
    });
  }

  refusal(pod: Pod, node: Node): Refusal | undefined {
    for (const { rule, max } of this.limits) {
      const scope = SCOPES[rule](pod, node);
      if ((this.counts.get(scope) ?? 0) >= max)
        return { by: 'limit', rule, message: `${scope} has reached its limit of ${max}` };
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
