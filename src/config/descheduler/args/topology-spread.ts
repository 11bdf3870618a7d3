import { boolean } from '../../schema/scalars.ts';
import { strings } from '../schema.ts';
import { argsType, checkChoices } from './args-type.ts';
import { checkScope, SCOPE } from './scope.ts';

export const TOPOLOGY_SPREAD = argsType({
  points: ['balance'],
  fields: { ...SCOPE, constraints: strings, topologyBalanceNodeFit: boolean },
  check(args, report) {
    checkScope(args, report);
    checkChoices(args.constraints, ['DoNotSchedule', 'ScheduleAnyway'], ['constraints'], report);
  },
  fill: ({ constraints, topologyBalanceNodeFit = true }) => ({
    constraints: constraints?.length ? constraints : ['DoNotSchedule'],
    topologyBalanceNodeFit,
  }),
});
