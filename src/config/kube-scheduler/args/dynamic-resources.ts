import { parseDurationMs } from '../../../kube/duration.ts';
import { only, struct } from '../../schema/collections.ts';
import { optionalDuration } from '../../schema/scalars.ts';
import { argsType } from './args-type.ts';

/** The release whose default feature gates allow `bindingTimeout`. */
const BINDING_TIMEOUT_SINCE = 36;

export const DYNAMIC_RESOURCES = argsType({
  plugin: 'DynamicResources',
  availability: { since: 34 },
  checkedWhenOff: { since: 34 },
  schema: struct({ filterTimeout: optionalDuration, bindingTimeout: only({ since: 35 }, optionalDuration) }),
  fill: (written, { release }) => ({
    filterTimeout: '10s',
    bindingTimeout: release >= BINDING_TIMEOUT_SINCE ? '10m0s' : undefined,
    ...written,
  }),
  check({ filterTimeout, bindingTimeout }, path, { findings, release }) {
    if (filterTimeout.startsWith('-')) {
      findings.add('invalid-args', [...path, 'filterTimeout'], 'filterTimeout is negative', 'Use 0s for no limit.');
    }
    if (bindingTimeout === undefined) return;
    const at = [...path, 'bindingTimeout'];
    if (release < BINDING_TIMEOUT_SINCE) {
      const message = 'bindingTimeout needs the feature gate DRADeviceBindingConditions, which is off by default';
      findings.add('invalid-args', at, message, 'Remove it, unless the scheduler turns that gate on.');
    } else if ((parseDurationMs(bindingTimeout) ?? 0) < 1000) {
      findings.add('invalid-args', at, 'bindingTimeout is under a second', 'Give 1s or more.');
    }
  },
});
