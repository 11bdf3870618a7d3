import { only, struct } from '../../schema/collections.ts';
import { boolean, int32 } from '../../schema/scalars.ts';
import { checkRange } from '../checks/range.ts';
import { argsType } from './args-type.ts';

export const INTER_POD_AFFINITY = argsType({
  plugin: 'InterPodAffinity',
  checkedWhenOff: { since: 22 },
  schema: struct({ hardPodAffinityWeight: int32, ignorePreferredTermsOfExistingPods: only({ since: 27 }, boolean) }),
  fill: (written, { release }) => ({
    hardPodAffinityWeight: 1,
    ignorePreferredTermsOfExistingPods: release >= 27 ? false : undefined,
    ...written,
  }),
  check: (args, path, context) =>
    checkRange(args.hardPodAffinityWeight, 0, 100, [...path, 'hardPodAffinityWeight'], context),
});
