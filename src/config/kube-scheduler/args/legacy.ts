import { list, struct } from '../../schema/collections.ts';
import { string } from '../../schema/scalars.ts';
import { checkRange } from '../checks/range.ts';
import type { ResourceWeight } from '../resolved.ts';
import { argsType, type ArgsType } from './args-type.ts';
import { checkResourceNames, checkShape, fillResources, resources, shape, type WrittenResources } from './resources.ts';

// The plugins that only v1beta1 has.
const legacy = { availability: { apiVersions: ['v1beta1'] }, checkedWhenOff: { since: 22 } };

function allocated(plugin: string): ArgsType<{ resources?: WrittenResources }, { resources: ResourceWeight[] }> {
  return {
    ...legacy,
    plugin,
    schema: struct({ resources }),
    fill: (written) => ({ resources: fillResources(written.resources, 0) }),
    check(args, path, context) {
      checkResourceNames(args.resources, [...path, 'resources'], context);
      args.resources.forEach(({ weight }, index) =>
        checkRange(weight, 1, 100, [...path, 'resources', index, 'weight'], context),
      );
    },
  };
}

export const LEAST_ALLOCATED = allocated('NodeResourcesLeastAllocated');
export const MOST_ALLOCATED = allocated('NodeResourcesMostAllocated');

export const REQUESTED_TO_CAPACITY_RATIO = argsType({
  ...legacy,
  plugin: 'RequestedToCapacityRatio',
  schema: struct({ shape, resources }),
  fill: (written, { release }) => ({
    shape: written.shape ?? [],
    resources: fillResources(written.resources, release >= 22 ? 1 : 0),
  }),
  check(args, path, context) {
    checkShape(args.shape, [...path, 'shape'], context);
    checkResourceNames(args.resources, [...path, 'resources'], context);
    args.resources.forEach(({ weight }, index) =>
      checkRange(weight, 1, Infinity, [...path, 'resources', index, 'weight'], context),
    );
  },
});

const labels = list(string);

export const NODE_LABEL = argsType({
  ...legacy,
  plugin: 'NodeLabel',
  schema: struct({
    presentLabels: labels,
    absentLabels: labels,
    presentLabelsPreference: labels,
    absentLabelsPreference: labels,
  }),
  fill: (written) => written,
  check(args, path, { findings }) {
    for (const suffix of ['Labels', 'LabelsPreference'] as const) {
      for (const [index, label] of (args[`absent${suffix}`] ?? []).entries()) {
        if (!args[`present${suffix}`]?.includes(label)) continue;
        const message = `${label} is under both present${suffix} and absent${suffix}`;
        findings.add('invalid-args', [...path, `absent${suffix}`, index], message, 'Remove it from one.');
      }
    }
  },
});

export const SERVICE_AFFINITY = argsType({
  ...legacy,
  plugin: 'ServiceAffinity',
  schema: struct({ affinityLabels: labels, antiAffinityLabelsPreference: labels }),
  fill: (written) => written,
});
