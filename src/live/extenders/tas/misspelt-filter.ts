import { closest } from '../../../base/suggest.ts';
import { TAS_STRATEGIES, type TasPolicy } from '../../../kube/objects/telemetry.ts';

/**
 * Why the policy must not be used to filter nodes, if it has an unknown strategy that may be meant as its
 * `dontschedule`. Passing over that strategy would let pods onto every node.
 */
export function misspeltFilter({ metadata, spec }: TasPolicy): string | undefined {
  if (spec.strategies['dontschedule']) return undefined;
  const name = Object.keys(spec.strategies).find(
    (each) => (closest(each, TAS_STRATEGIES) ?? 'dontschedule') === 'dontschedule',
  );
  return name === undefined ? undefined : `the TASPolicy ${metadata.name} has the unknown strategy "${name}"`;
}
