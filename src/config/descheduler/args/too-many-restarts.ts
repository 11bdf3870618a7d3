import { boolean, int32 } from '../../schema/scalars.ts';
import { strings } from '../schema.ts';
import { argsType, checkChoices } from './args-type.ts';
import { checkScope, SCOPE } from './scope.ts';

export const TOO_MANY_RESTARTS = argsType({
  points: ['deschedule'],
  fields: { ...SCOPE, podRestartThreshold: int32, includingInitContainers: boolean, states: strings },
  check(args, report) {
    checkScope(args, report);
    checkChoices(args.states, ['Running', 'CrashLoopBackOff'], ['states'], report);
    if ((args.podRestartThreshold ?? 0) < 1) {
      report(
        'invalid-args',
        ['podRestartThreshold'],
        'podRestartThreshold must be at least 1',
        'Give the number of restarts at which a pod is evicted.',
      );
    }
  },
  fill: ({ podRestartThreshold = 0 }) => ({ podRestartThreshold }),
});
