import { HARMLESS } from '../../../documents/findings.ts';
import { list } from '../../schema/collections.ts';
import { boolean, int32 } from '../../schema/scalars.ts';
import { strings, uint } from '../schema.ts';
import { argsType } from './args-type.ts';
import { checkOwnerKinds, checkScope, SCOPE } from './scope.ts';

export const FAILED_PODS = argsType({
  points: ['deschedule'],
  fields: {
    ...SCOPE,
    excludeOwnerKinds: strings,
    minPodLifetimeSeconds: uint,
    reasons: strings,
    exitCodes: list(int32),
    includingInitContainers: boolean,
  },
  check(args, report) {
    checkScope(args, report);
    checkOwnerKinds(args.excludeOwnerKinds, ['excludeOwnerKinds'], report);
    if (args.includingInitContainers && !args.reasons?.length && !args.exitCodes?.length) {
      report(
        'no-effect',
        ['includingInitContainers'],
        'init containers count only for reasons and exitCodes',
        'Set one of them, or remove it.',
        HARMLESS,
      );
    }
  },
  fill: ({ minPodLifetimeSeconds = 3600 }) => ({ minPodLifetimeSeconds }),
});
