import { only, struct } from '../../schema/collections.ts';
import { int64 } from '../../schema/scalars.ts';
import { checkRange } from '../checks/range.ts';
import { argsType } from './args-type.ts';
import { checkShape, shape } from './resources.ts';

/** The release whose default feature gates allow `shape`. */
const SHAPE_SINCE = 37;
/** The release that first takes a `bindTimeoutSeconds` of 0. */
const NO_WAIT_SINCE = 21;
const PREFER_FREE_SPACE = [
  { utilization: 0, score: 10 },
  { utilization: 100, score: 0 },
];

export const VOLUME_BINDING = argsType({
  plugin: 'VolumeBinding',
  checkedWhenOff: { since: 22 },
  schema: struct({ bindTimeoutSeconds: int64, shape: only({ since: 22 }, shape) }),
  fill(written, { release }) {
    const needsShape = release >= SHAPE_SINCE && !written.shape?.length;
    return { bindTimeoutSeconds: 600, ...written, shape: needsShape ? PREFER_FREE_SPACE : written.shape };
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
    if (context.release >= SHAPE_SINCE) return checkShape(args.shape, [...path, 'shape'], context);
    const gate = context.release >= 33 ? 'StorageCapacityScoring' : 'VolumeCapacityPriority';
    const message = `shape needs the feature gate ${gate}, which is off by default`;
    context.findings.add(
      'invalid-args',
      [...path, 'shape'],
      message,
      'Remove it, unless the scheduler turns that gate on.',
    );
  },
});
