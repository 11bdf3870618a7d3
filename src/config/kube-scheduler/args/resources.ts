import { closest } from '../../../base/suggest.ts';
import type { Path } from '../../../documents/document.ts';
import { isScalarResource } from '../../../kube/validation.ts';
import { list, struct, withZeros } from '../../schema/collections.ts';
import { int32, int64, string } from '../../schema/scalars.ts';
import type { Infer } from '../../schema/schema.ts';
import { checkRange } from '../checks/range.ts';
import type { ResourceWeight, ScoringStrategy } from '../resolved.ts';
import type { Context } from '../rules.ts';

export const resources = list(withZeros(struct({ name: string, weight: int64 }), { name: '' }));
export const shape = list(withZeros(struct({ utilization: int32, score: int32 }), { utilization: 0, score: 0 }));

export type WrittenResources = Infer<typeof resources> | undefined;

const BUILT_IN = ['cpu', 'memory', 'ephemeral-storage'];
const WELL_KNOWN = [...BUILT_IN, 'nvidia.com/gpu', 'amd.com/gpu'];

/** An empty list means CPU and memory. `unset` is the weight of a resource that has none, or 0. */
export function fillResources(written: WrittenResources, unset = 1): ResourceWeight[] {
  if (written?.length) return written.map(({ name, weight }) => ({ name, weight: weight || unset }));
  return ['cpu', 'memory'].map((name) => ({ name, weight: 1 }));
}

export function checkResourceNames(listed: ResourceWeight[], path: Path, { findings }: Context): void {
  for (const [index, { name }] of listed.entries()) {
    const at = [...path, index, 'name'];
    const meant = /^gpus?$/i.test(name) ? 'nvidia.com/gpu' : closest(name, WELL_KNOWN);
    const hint = meant ? `Did you mean ${meant}?` : 'Use cpu, memory, ephemeral-storage or an extended resource.';
    if (!BUILT_IN.includes(name) && !isScalarResource(name)) {
      findings.add('odd-resource', at, `"${name}" is not a resource that is scored`, hint);
    } else if (meant && meant !== name && isNearMiss(name, meant)) {
      findings.add(
        'odd-resource',
        at,
        `"${name}" looks misspelt, and a resource that no node offers is not scored`,
        hint,
      );
    }
  }
}

export function checkZeroWeights(written: WrittenResources, path: Path, { findings }: Context): void {
  for (const [index, { name, weight }] of (written ?? []).entries()) {
    if (weight === 0) {
      const hint = 'To leave the resource out of the score, remove it from the list.';
      findings.add('zero-is-default', [...path, index, 'weight'], `a weight of 0 for ${name} counts as 1`, hint);
    }
  }
}

/** Vendors have real resources as close as `nvidia.com/vgpu` and `amd.com/npu`, so only a wrong domain or a plural counts. */
function isNearMiss(name: string, meant: string): boolean {
  return name.toLowerCase().replace(/s$/, '') === meant || (name.endsWith('/gpu') && meant === 'nvidia.com/gpu');
}

export function checkShape(points: ScoringStrategy['shape'], path: Path, context: Context): void {
  if (points.length === 0) {
    const hint = 'To pack nodes, use [{utilization: 0, score: 0}, {utilization: 100, score: 10}].';
    context.findings.add('invalid-args', path, 'the shape needs at least one point', hint);
  }
  for (const [index, { utilization, score }] of points.entries()) {
    checkRange(utilization, 0, 100, [...path, index, 'utilization'], context);
    checkRange(score, 0, 10, [...path, index, 'score'], context);
    if (utilization <= (points[index - 1]?.utilization ?? -Infinity)) {
      const message = 'utilization must rise from each point of the shape to the next';
      context.findings.add(
        'invalid-args',
        [...path, index, 'utilization'],
        message,
        'Sort the points, with no repeats.',
      );
    }
  }
}
