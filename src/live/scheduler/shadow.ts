import type { Pod } from '../../cluster/pod.ts';
import { describeCause } from '../../engine/volcano/causes.ts';
import type { CycleResult } from '../../engine/volcano/result.ts';
import type { Logger } from '../logger.ts';
import type { Outlet } from './outlet.ts';

/** `--dry-run`. It has no client. Since nothing is carried out every cycle decides the same, so only news is logged. */
export class Shadow implements Outlet {
  readonly progress = 0;
  readonly #logger: Logger;
  #said = new Set<string>();

  constructor(logger: Logger) {
    this.#logger = logger;
  }

  prepare(): void {}

  carryOut({ gangs, evictions, waiting }: CycleResult): void {
    const said = new Set<string>();
    const say = (pod: Pod, decision: string, gist: string, fields: object): void => {
      const key = `${pod.uid} ${decision} ${gist}`;
      if (!this.#said.has(key)) this.#logger.info({ pod: pod.key, ...fields }, decision);
      said.add(key);
    };
    // Equal scores are broken at random, so another node is no news.
    for (const { group, binds } of gangs)
      for (const { pod, node } of binds) say(pod, 'Would bind', '', { node: node.name, group });
    for (const { pod, node, action, preemptor } of evictions)
      say(pod, 'Would evict', action, { node: node.name, action, for: preemptor.key });
    for (const { pod, group, cause } of waiting)
      say(pod, 'Would leave waiting', cause.gate, { group, gate: cause.gate, why: describeCause(cause) });
    this.#said = said;
  }

  async close(): Promise<void> {}
}
