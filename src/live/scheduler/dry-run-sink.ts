import type { Pod } from '../../cluster/pod.ts';
import { describeCause } from '../../engine/volcano/causes.ts';
import type { CycleResult } from '../../engine/volcano/result.ts';
import type { Logger } from '../logger.ts';
import type { DecisionSink } from './decision-sink.ts';

/** For `--dry-run`. Nothing is written, so each cycle repeats the last one's decisions. Only new ones are logged. */
export class DryRunSink implements DecisionSink {
  readonly finishedWrites = 0;
  readonly #logger: Logger;
  #logged = new Set<string>();

  constructor(logger: Logger) {
    this.#logger = logger;
  }

  prepare(): void {}

  apply({ gangs, evictions, ungated, waiting }: CycleResult): void {
    const logged = new Set<string>();
    const logOnce = (pod: Pod, decision: string, variant: string, fields: object): void => {
      const key = `${pod.uid} ${decision} ${variant}`;
      if (!this.#logged.has(key)) this.#logger.info({ pod: pod.key, ...fields }, decision);
      logged.add(key);
    };
    // Equal scores are broken at random, so a different node does not count as a new decision.
    for (const { group, binds } of gangs)
      for (const { pod, node } of binds) logOnce(pod, 'Would bind', '', { node: node.name, group });
    for (const { pod, node, action, preemptor } of evictions)
      logOnce(pod, 'Would evict', action, { node: node.name, action, for: preemptor?.key });
    for (const pod of ungated) logOnce(pod, 'Would lift the queue gate', '', {});
    for (const { pod, group, cause } of waiting)
      logOnce(pod, 'Would leave waiting', cause.gate, { group, gate: cause.gate, why: describeCause(cause) });
    this.#logged = logged;
  }

  async close(): Promise<void> {}
}
