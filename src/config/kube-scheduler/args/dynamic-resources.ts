import { struct } from '../../schema/collections.ts';
import { optionalDuration } from '../../schema/scalars.ts';
import { argsType } from './args-type.ts';

export const DYNAMIC_RESOURCES = argsType({
  plugin: 'DynamicResources',
  availability: { since: 34 },
  checkedWhenOff: { since: 34 },
  schema: struct({ filterTimeout: optionalDuration }),
  fill: (written) => ({ filterTimeout: '10s', ...written }),
  check({ filterTimeout }, path, { findings }) {
    if (filterTimeout.startsWith('-')) {
      findings.add('invalid-args', [...path, 'filterTimeout'], 'filterTimeout is negative', 'Use 0s for no limit.');
    }
  },
});
