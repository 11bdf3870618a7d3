// Whole CPUs for a Guaranteed pod. Matches pkg/scheduler/plugins/numaaware/provider/cpumanager/cpu_mng.go in Volcano.
import { groupBy, sumOf } from '../../base/collections.ts';
import type { Numatopology } from '../../kube/objects/volcano.ts';
import { parseQuantityCached } from '../../kube/quantity.ts';

/** The kubelet's topology manager refuses a machine that has more. Each subset of them is tried. */
const MAX_NUMA_NODES = 8;

export interface Cpu {
  id: number;
  numa: number;
}

/** One machine's CPUs, by socket, core and id. */
export interface Machine {
  all: readonly Cpu[];
  /** Those that no pod holds, and that are not reserved for the system. */
  free: readonly Cpu[];
}

export function machineOf({ spec: { cpuDetail = {}, numares, resReserved } }: Numatopology): Machine {
  const all = Object.entries(cpuDetail)
    .map(([id, { numa = 0, socket = 0, core = 0 }]) => ({ id: Number(id), numa, socket, core }))
    .sort((a, b) => a.socket - b.socket || a.core - b.core || a.id - b.id);
  const ranges = (numares?.cpu?.allocatable ?? '')
    .split(',')
    .filter(Boolean)
    .map((range) => range.split('-').map(Number));
  const reserved = Math.ceil(Number(parseQuantityCached(resReserved?.['cpu'] ?? '0') ?? 0) / 1e9);
  const free = all
    .slice(reserved)
    .filter(({ id }) => ranges.some(([first = NaN, last = first]) => id >= first && id <= last));
  return { all, free };
}

/** The object as the exporter will report it once the CPUs are taken. */
export function withoutCpus(object: Numatopology, taken: readonly Cpu[]): Numatopology {
  const { free } = machineOf(object);
  const allocatable = free.flatMap(({ id }) => (taken.some((cpu) => cpu.id === id) ? [] : id)).join();
  return { ...object, spec: { ...object.spec, numares: { cpu: { allocatable } } } };
}

/** Takes each container's count of CPUs under the topology manager's policy. Undefined if the kubelet would refuse one. */
export function takeCpus({ all, free }: Machine, counts: readonly number[], policy: string): Cpu[] | undefined {
  const taken: Cpu[] = [];
  for (const count of counts) {
    const left = free.filter((cpu) => !taken.includes(cpu));
    const [narrowest, fitting] = [fewestNumaNodes(all, count), fewestNumaNodes(left, count)];
    const isAligned = fitting !== undefined && fitting.length === narrowest?.length;
    if (policy === 'restricted' && !isAligned) return undefined;
    if (policy === 'single-numa-node' && fitting?.length !== 1) return undefined;
    if (fitting) taken.push(...left.filter(({ numa }) => fitting.includes(numa)).slice(0, count));
  }
  return taken;
}

/** The smallest set of NUMA nodes that has that many of the CPUs. Of equal ones, that of the lowest ids. */
function fewestNumaNodes(cpus: readonly Cpu[], count: number): number[] | undefined {
  const sizes = [...groupBy(cpus, ({ numa }) => numa)].sort(([a], [b]) => a - b).slice(0, MAX_NUMA_NODES);
  let best: typeof sizes | undefined;
  for (let mask = 1; mask < 2 ** sizes.length; mask++) {
    const chosen = sizes.filter((_, bit) => mask & (1 << bit));
    if (chosen.length < (best?.length ?? Infinity) && sumOf(chosen, ([, own]) => own.length) >= count) best = chosen;
  }
  return best?.map(([numa]) => numa);
}
