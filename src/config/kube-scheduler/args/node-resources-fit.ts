import { choiceHint } from '../../../base/suggest.ts';
import type { Path } from '../../../documents/document.ts';
import { formatRelease } from '../../../kube/release.ts';
import { isExtendedResource, isQualifiedName } from '../../../kube/validation.ts';
import { list, only, struct } from '../../schema/collections.ts';
import { string } from '../../schema/scalars.ts';
import type { Infer } from '../../schema/schema.ts';
import { checkRange } from '../checks/range.ts';
import { repeatedNames } from '../checks/repeats.ts';
import type { Context } from '../rules.ts';
import { argsType } from './args-type.ts';
import { checkResourceNames, checkShape, checkZeroWeights, fillResources, resources, shape } from './resources.ts';

/** The release that first refuses a `requestedToCapacityRatio` that the type does not use. */
export const RATIO_MUST_MATCH_SINCE = 36;

const TYPES = ['LeastAllocated', 'MostAllocated', 'RequestedToCapacityRatio'];

const strategy = struct(
  { type: string, resources, requestedToCapacityRatio: struct({ shape }) },
  { hints: { shape: 'Move it under requestedToCapacityRatio.' } },
);

export const NODE_RESOURCES_FIT = argsType({
  plugin: 'NodeResourcesFit',
  schema: struct(
    {
      ignoredResources: list(string),
      ignoredResourceGroups: list(string),
      scoringStrategy: only({ since: 22 }, strategy),
    },
    { hints: { type: 'Move it under scoringStrategy.', resources: 'Move it under scoringStrategy.' } },
  ),
  fill(written, { release }) {
    const { scoringStrategy: given = { type: 'LeastAllocated' } } = written;
    const scoringStrategy = { ...given, resources: fillResources(given.resources) };
    return { ...written, scoringStrategy: release >= 22 ? scoringStrategy : undefined };
  },
  check(args, path, context, { ignoredResources, ignoredResourceGroups = [], scoringStrategy }) {
    const { findings } = context;
    // A list that extenders have replaced is never validated.
    const kept = args.ignoredResources === ignoredResources ? ignoredResources : undefined;
    for (const [index, name] of (kept ?? []).entries()) {
      const at = [...path, 'ignoredResources', index];
      if (!isQualifiedName(name)) {
        findings.add('invalid-args', at, `"${name}" is not a resource name`, 'Use a name such as example.com/licence.');
      } else if (!isExtendedResource(name)) {
        findings.add('no-effect', at, `${name} is still checked: only extended resources can be ignored`, 'Remove it.');
      }
    }
    for (const [index, group] of ignoredResourceGroups.entries()) {
      if (isQualifiedName(group) && !group.includes('/')) continue;
      const hint = 'Give the part before the slash, such as example.com.';
      findings.add(
        'invalid-args',
        [...path, 'ignoredResourceGroups', index],
        `"${group}" is not a resource group`,
        hint,
      );
    }
    if (scoringStrategy) checkStrategy(scoringStrategy, [...path, 'scoringStrategy'], context);
  },
});

function checkStrategy(written: Infer<typeof strategy>, path: Path, context: Context): void {
  const { findings } = context;
  const { type = '', requestedToCapacityRatio: ratio } = written;
  if (!TYPES.includes(type)) {
    const message = type ? `"${type}" is not a scoring strategy` : 'scoringStrategy has no type';
    findings.add('invalid-args', [...path, 'type'], message, choiceHint(type, TYPES));
  }

  const listPath = [...path, 'resources'];
  const filled = fillResources(written.resources);
  checkResourceNames(filled, listPath, context);
  checkZeroWeights(written.resources, listPath, context);
  filled.forEach(({ weight }, index) => checkRange(weight, 1, 100, [...listPath, index, 'weight'], context));
  for (const { name, index } of repeatedNames(filled)) {
    findings.add(
      'odd-resource',
      [...listPath, index, 'name'],
      `${name} is listed twice`,
      'Keep one entry, with one weight.',
    );
  }

  const ratioPath = [...path, 'requestedToCapacityRatio'];
  const isStrict = context.release >= RATIO_MUST_MATCH_SINCE;
  if (isStrict && ratio && type !== 'RequestedToCapacityRatio') {
    const hint = 'Remove the block, as `stowage migrate` does, or set type to RequestedToCapacityRatio.';
    return findings.add(
      'invalid-args',
      ratioPath,
      `requestedToCapacityRatio is refused beside ${type ? `the type ${type}` : 'no type'}`,
      hint,
    );
  }
  // 1.22 lets an empty shape through.
  if (ratio && (ratio.shape?.length || context.release > 22))
    checkShape(ratio.shape ?? [], [...ratioPath, 'shape'], context);
  if (type === 'RequestedToCapacityRatio' && !ratio) {
    const message = `RequestedToCapacityRatio has no shape${isStrict ? '' : ', and kube-scheduler panics at start'}`;
    findings.add('invalid-args', [...path, 'type'], message, 'Add requestedToCapacityRatio.shape beside type.');
  } else if (ratio && type !== 'RequestedToCapacityRatio' && TYPES.includes(type)) {
    const hint = `Set type to RequestedToCapacityRatio, or remove the block, which is refused from ${formatRelease(RATIO_MUST_MATCH_SINCE)}.`;
    findings.add('no-effect', ratioPath, `the shape is not used by ${type}`, hint);
  }
}
