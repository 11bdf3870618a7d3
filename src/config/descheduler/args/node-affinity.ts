import { PREFERRED, REQUIRED } from '../../../kube/objects/pod.ts';
import { strings } from '../schema.ts';
import { argsType, checkChoices } from './args-type.ts';
import { checkScope, SCOPE } from './scope.ts';

export const NODE_AFFINITY = argsType({
  points: ['deschedule'],
  fields: { ...SCOPE, nodeAffinityType: strings },
  check(args, report) {
    checkScope(args, report);
    checkChoices(args.nodeAffinityType, [REQUIRED, PREFERRED], ['nodeAffinityType'], report, 'no-effect');
    if (!args.nodeAffinityType?.length) {
      report(
        'invalid-args',
        ['nodeAffinityType'],
        'nodeAffinityType is not set',
        `List ${REQUIRED}, ${PREFERRED} or both.`,
      );
    }
  },
  fill: ({ nodeAffinityType = [] }) => ({ nodeAffinityType }),
});
