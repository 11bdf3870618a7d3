// The least that a decision can cost: a fit check and the two resource scores on typed arrays, with no cache.
import { Random } from '../src/base/random.ts';

const [NODES, SAMPLE] = [5000, 500];
const PODS = 10_000;

/** Milliseconds for one pod, once the loop is compiled. */
export function timeBareLoop() {
  const random = new Random(1);
  const column = (choices: number[]) => Float64Array.from({ length: NODES }, () => choices[random.below(2)]!);
  const [cpu, memory] = [column([32_000, 64_000]), column([2 ** 37, 2 ** 38])];
  const place = () => {
    const [usedCpu, usedMemory] = [new Float64Array(NODES), new Float64Array(NODES)];
    for (let pod = 0; pod < PODS; pod++) {
      const [wantsCpu, wantsMemory] = [100 + random.below(1900), 2 ** (28 + random.below(4))];
      const node = bestNode((pod * SAMPLE) % NODES, wantsCpu, wantsMemory, cpu, memory, usedCpu, usedMemory);
      usedCpu[node]! += wantsCpu;
      usedMemory[node]! += wantsMemory;
    }
  };
  place();
  const started = performance.now();
  place();
  return (performance.now() - started) / PODS;
}

function bestNode(
  from: number,
  wantsCpu: number,
  wantsMemory: number,
  cpu: Float64Array,
  memory: Float64Array,
  usedCpu: Float64Array,
  usedMemory: Float64Array,
) {
  let best = from;
  let highest = -1;
  for (let node = from; node < from + SAMPLE; node++) {
    const cpuShare = (usedCpu[node]! + wantsCpu) / cpu[node]!;
    const memoryShare = (usedMemory[node]! + wantsMemory) / memory[node]!;
    if (cpuShare > 1 || memoryShare > 1) continue;
    const leastAllocated = ((((1 - cpuShare) * 100) | 0) + (((1 - memoryShare) * 100) | 0)) >> 1;
    const score = leastAllocated + (((1 - Math.abs(cpuShare - memoryShare) / 2) * 100) | 0);
    if (score <= highest) continue;
    highest = score;
    best = node;
  }
  return best;
}
