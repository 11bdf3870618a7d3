import { parseDurationMs } from '../../../kube/duration.ts';
import type { Gate } from '../../../kube/features.ts';
import { only, struct } from '../../schema/collections.ts';
import { optionalDuration } from '../../schema/scalars.ts';
import { featuresFor, type Target } from '../releases.ts';
import { argsType } from './args-type.ts';

export const DYNAMIC_RESOURCES = argsType({
  plugin: 'DynamicResources',
  availability: { since: 34 },
  checkedWhenOff: { since: 34 },
  schema: struct({ filterTimeout: optionalDuration, bindingTimeout: only({ since: 35 }, optionalDuration) }),
  fill(written, target) {
    const off = gatesOff(target);
    return {
      filterTimeout: off.filterTimeout ? undefined : '10s',
      bindingTimeout: off.bindingTimeout || target.release < 35 ? undefined : '10m0s',
      ...written,
    };
  },
  check(args, path, context) {
    const { findings } = context;
    if (!featuresFor(context).DynamicResourceAllocation) return;
    const off = gatesOff(context);
    for (const field of ['filterTimeout', 'bindingTimeout'] as const) {
      const [value, gate, at] = [args[field], off[field], [...path, field]];
      if (value === undefined) continue;
      if (gate) {
        const hint = `Remove it, or give the scheduler --feature-gates=${gate}=true.`;
        findings.add('invalid-args', at, `${field} needs the feature gate ${gate}, which is off`, hint);
      } else if (field === 'filterTimeout' && value.startsWith('-')) {
        findings.add('invalid-args', at, 'filterTimeout is negative', 'Use 0s for no limit.');
      } else if (field === 'bindingTimeout' && (parseDurationMs(value) ?? 0) < 1000) {
        findings.add('invalid-args', at, 'bindingTimeout is under a second', 'Give 1s or more.');
      }
    }
  },
});

/** For each field, a gate that it needs and that is off. */
function gatesOff(target: Target): Record<'filterTimeout' | 'bindingTimeout', Gate | undefined> {
  const features = featuresFor(target);
  const firstOff = (...gates: Gate[]): Gate | undefined => gates.find((gate) => !features[gate]);
  return {
    filterTimeout: firstOff('DRASchedulerFilterTimeout'),
    bindingTimeout: firstOff('DRADeviceBindingConditions', 'DRAResourceClaimDeviceStatus'),
  };
}
