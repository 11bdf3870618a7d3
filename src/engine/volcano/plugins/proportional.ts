// Matches pkg/scheduler/plugins/resource-strategy-fit/proportional.go in Volcano.
// Up to 1.12 this was part of the predicates plugin.
import { unresolvable, type NodeFilter } from '../../framework/node-filter.ts';
import { StaticFilter } from '../../framework/static-filter.ts';
import type { ResourceRequest } from '../model.ts';
import { CPU, MEMORY } from '../resource-vector.ts';
import type { Session } from '../session.ts';

interface Proportional {
  plugin: string;
  resources: readonly string[];
  /** For `RESOURCE.cpu` and `RESOURCE.memory`: the cores and the GB to keep for each idle unit. */
  ratioOf(key: string): number;
}

/** For each idle unit of a scarce resource, such as a GPU, keeps cpu and memory from pods that request none of it. */
export function proportionalFilters(
  { cluster, dimensions, nodeResources: { idle, allocatable } }: Session,
  policy: Proportional,
  { amounts }: ResourceRequest,
): NodeFilter[] {
  const scarce = policy.resources
    .map((name) => ({ name, d: dimensions.names.indexOf(name) }))
    .filter(({ d }) => d > MEMORY);
  if (scarce.some(({ d }) => amounts[d]! > 0)) return [];
  return scarce.map(({ name, d }) => {
    const leaves = (of: number, node: number, perUnit: number): boolean =>
      allocatable[d]![node] === 0 || idle[of]![node]! - amounts[of]! >= idle[d]![node]! * perUnit;
    const [cpu, memory] = [policy.ratioOf(`${name}.cpu`), policy.ratioOf(`${name}.memory`) * 1e6];
    const rejection = unresolvable(policy.plugin, `proportional of resource ${name} check failed`);
    return new StaticFilter(cluster, {
      passes: ({ index }) => leaves(CPU, index, cpu) && leaves(MEMORY, index, memory),
      rejection: () => rejection,
      obstacles: (node) => [
        {
          problem: `${node.name} keeps its cpu and memory for pods that use its ${name}`,
          change: `lower the ratios for ${name} in the arguments of ${policy.plugin}`,
          size: 0.8,
        },
      ],
    });
  });
}
