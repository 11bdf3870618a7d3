import { InputError } from '../../base/errors.ts';
import { recogniseExtender } from '../../engine/extenders/known.ts';
import {
  extendersOf,
  isNamedBy,
  namesUrl,
  volcanoExtenderOf,
  type ExtenderScenario,
} from '../../simulation/extenders/extenders.ts';
import type { Setup } from '../../simulation/setup.ts';

export interface ExtenderOptions {
  /** Extenders that answer no call: `tas`, `topolvm`, a `urlPrefix` or `all`. */
  extenderDown?: readonly string[];
  /** Sends filter and prioritize calls to the extenders that Stowage does not model, at their configured addresses. */
  callExtenders?: boolean;
}

/** Runs `work` with what the options ask of the setup's extenders. */
export async function withExtenders<T>(
  setup: Setup,
  { extenderDown: down = [], callExtenders }: ExtenderOptions,
  work: (scenario: ExtenderScenario) => T | Promise<T>,
): Promise<T> {
  const extenders = extendersOf(setup);
  const urls = setup.flatMap((config) => (config.kind === 'volcano' ? (volcanoExtenderOf(config.resolved) ?? []) : []));
  const unmatched = down.find(
    (word) => !extenders.some((config) => isNamedBy(config, word)) && !urls.some((url) => namesUrl(word, url)),
  );
  if (unmatched !== undefined) {
    const names = [...extenders.map((config) => recogniseExtender(config)?.kind ?? config.urlPrefix), ...urls];
    throw new InputError(`--extender-down ${unmatched} matches no extender of these configs`, {
      hint: names.length
        ? `Give one of: ${[...new Set(names), 'all'].join(', ')}.`
        : 'Give the KubeSchedulerConfiguration, or the Volcano conf, that has the extender.',
    });
  }
  if (!callExtenders) return work({ down });
  const { withExtenderCaller } = await import('../../live/extenders/caller.ts');
  return withExtenderCaller((call) => work({ down, call }));
}
