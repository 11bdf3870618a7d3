import { strings } from '../schema.ts';
import { argsType, checkChoices } from './args-type.ts';
import { checkUtilization, UTILIZATION } from './utilization.ts';

export const HIGH_NODE_UTILIZATION = argsType({
  points: ['balance'],
  fields: { ...UTILIZATION, evictionModes: strings },
  check(args, report) {
    checkUtilization(args, report);
    checkChoices(args.evictionModes, ['OnlyThresholdingResources'], ['evictionModes'], report);
  },
  fill: ({ thresholds = {} }) => ({ thresholds }),
});
