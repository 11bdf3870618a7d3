import { struct } from '../../schema/collections.ts';
import { int32 } from '../../schema/scalars.ts';
import { checkRange } from '../checks/range.ts';
import { argsType } from './args-type.ts';

export const DEFAULT_PREEMPTION = argsType({
  plugin: 'DefaultPreemption',
  availability: { since: 20 },
  checkedWhenOff: { since: 22 },
  schema: struct({ minCandidateNodesPercentage: int32, minCandidateNodesAbsolute: int32 }),
  fill: (written) => ({ minCandidateNodesPercentage: 10, minCandidateNodesAbsolute: 100, ...written }),
  check({ minCandidateNodesPercentage: percentage, minCandidateNodesAbsolute: absolute }, path, context) {
    checkRange(percentage, 0, 100, [...path, 'minCandidateNodesPercentage'], context);
    checkRange(absolute, 0, Infinity, [...path, 'minCandidateNodesAbsolute'], context);
    if (percentage === 0 && absolute === 0) {
      const message = 'minCandidateNodesPercentage and minCandidateNodesAbsolute cannot both be 0';
      const hint = 'To turn preemption off, disable DefaultPreemption under postFilter.';
      context.findings.add('invalid-args', [...path, 'minCandidateNodesAbsolute'], message, hint);
    }
  },
});
