import { only, struct } from '../../schema/collections.ts';
import { boolean } from '../../schema/scalars.ts';
import { strings } from '../schema.ts';
import { argsType, checkChoices } from './args-type.ts';
import { checkUtilization, UTILIZATION } from './utilization.ts';

export const HIGH_NODE_UTILIZATION = argsType({
  points: ['balance'],
  fields: {
    ...UTILIZATION,
    evictionModes: strings,
    metricsUtilization: only({ until: 32 }, struct({ metricsServer: boolean })),
  },
  check(args, report) {
    checkUtilization(args, report);
    if (args.metricsUtilization?.metricsServer)
      report(
        'no-effect',
        ['metricsUtilization'],
        'HighNodeUtilization goes by requests, whatever this says',
        'Remove it: later releases refuse it.',
      );
    checkChoices(args.evictionModes, ['OnlyThresholdingResources'], ['evictionModes'], report);
  },
  fill: ({ thresholds = {} }) => ({ thresholds }),
});
