import { struct } from '../../schema/collections.ts';
import { repeatedNames } from '../checks/repeats.ts';
import { argsType } from './args-type.ts';
import { checkResourceNames, checkZeroWeights, fillResources, resources } from './resources.ts';

export const BALANCED_ALLOCATION = argsType({
  plugin: 'NodeResourcesBalancedAllocation',
  availability: { since: 22 },
  checkedWhenOff: { since: 22 },
  schema: struct({ resources }),
  fill: (written) => ({ resources: fillResources(written.resources) }),
  check(args, path, context, written) {
    const listPath = [...path, 'resources'];
    checkResourceNames(args.resources, listPath, context);
    checkZeroWeights(written.resources, listPath, context);
    for (const { name, index } of repeatedNames(args.resources)) {
      context.findings.add(
        'invalid-args',
        [...listPath, index, 'name'],
        `${name} is listed twice`,
        'Remove one entry.',
      );
    }
    for (const [index, { name, weight }] of args.resources.entries()) {
      if (weight === 1) continue;
      const hint = 'Set it to 1: this plugin treats its resources alike.';
      context.findings.add('invalid-args', [...listPath, index, 'weight'], `the weight of ${name} must be 1`, hint);
    }
  },
});
