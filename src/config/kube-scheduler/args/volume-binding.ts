import { only, struct } from '../../schema/collections.ts';
import { int64 } from '../../schema/scalars.ts';
import { checkRange } from '../checks/range.ts';
import { argsType } from './args-type.ts';
import { shape } from './resources.ts';

export const VOLUME_BINDING = argsType({
  plugin: 'VolumeBinding',
  checkedWhenOff: { since: 22 },
  schema: struct({ bindTimeoutSeconds: int64, shape: only({ since: 22 }, shape) }),
  fill: (written) => ({ bindTimeoutSeconds: 600, ...written }),
  check(args, path, context) {
    checkRange(args.bindTimeoutSeconds, 0, Infinity, [...path, 'bindTimeoutSeconds'], context);
    if (args.shape === undefined) return;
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
