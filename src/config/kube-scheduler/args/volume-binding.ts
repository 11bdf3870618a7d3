import { only, struct } from '../../schema/collections.ts';
import { int64 } from '../../schema/scalars.ts';
import { checkRange } from '../checks/range.ts';
import { featuresFor, type Target } from '../releases.ts';
import type { Shape } from '../resolved.ts';
import { argsType } from './args-type.ts';
import { checkShape, shape } from './resources.ts';

/** The release that first takes a `bindTimeoutSeconds` of 0. */
const NO_WAIT_SINCE = 21;
const PREFER_FREE_SPACE = [
  { utilization: 0, score: 10 },
  { utilization: 100, score: 0 },
];
const PREFER_TIGHT_FIT = [
  { utilization: 0, score: 0 },
  { utilization: 100, score: 10 },
];

export const VOLUME_BINDING = argsType({
  plugin: 'VolumeBinding',
  checkedWhenOff: { since: 22 },
  schema: struct({ bindTimeoutSeconds: int64, shape: only({ since: 22 }, shape) }),
  fill(written, target) {
    const points = written.shape?.length ? written.shape : (defaultShape(target) ?? written.shape);
    return { bindTimeoutSeconds: 600, ...written, shape: points };
  },
  check(args, path, context) {
    checkRange(
      args.bindTimeoutSeconds,
      context.release >= NO_WAIT_SINCE ? 0 : 1,
      Infinity,
      [...path, 'bindTimeoutSeconds'],
      context,
    );
    if (args.shape === undefined) return;
    if (defaultShape(context)) return checkShape(args.shape, [...path, 'shape'], context);
    const gate = context.release >= 33 ? 'StorageCapacityScoring' : 'VolumeCapacityPriority';
    const message = `shape needs the feature gate ${gate}, which is off`;
    context.findings.add(
      'invalid-args',
      [...path, 'shape'],
      message,
      `Remove it, or give the scheduler --feature-gates=${gate}=true.`,
    );
  },
});

/** Undefined unless a feature gate turns the score on. */
function defaultShape(target: Target): Shape | undefined {
  const { StorageCapacityScoring, VolumeCapacityPriority } = featuresFor(target);
  return StorageCapacityScoring ? PREFER_FREE_SPACE : VolumeCapacityPriority ? PREFER_TIGHT_FIT : undefined;
}
