// Clusters made from Alibaba's openb trace, which the user supplies with --openb.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Random } from '../src/base/random.ts';
import { nodeOf, podOf, rowsOf } from '../test/conformance/support/gpu-trace.ts';

/** Thousandths of a GPU over all of a pod's cards. Volcano's own resources count only one card of each pod. */
export const GPU_MILLI = 'example.com/gpu-milli';
const DEMAND = 1.3;

/** Runs `work` with a function that writes a file into a temporary folder, and gives its path. */
export function withFiles<T>(work: (write: (name: string, text: string) => string) => T) {
  const folder = mkdtempSync(path.join(tmpdir(), 'stowage-bench-'));
  try {
    return work((name, text) => (writeFileSync(path.join(folder, name), text), path.join(folder, name)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The protocol of FGD: only the GPU nodes; the pods shuffled, and then random copies until demand would pass 130%. */
export function fractionalCluster(folder: string, seed: number) {
  const nodes = rowsOf(path.join(folder, 'openb_node_list_all_node.csv')).filter(({ gpu }) => Number(gpu) > 0);
  const rows = rowsOf(path.join(folder, 'openb_pod_list_default.csv'));
  const random = new Random(seed);
  const left = [...rows];
  const pods = rows.map(() => left.splice(random.below(left.length), 1)[0]!);
  let room = nodes.reduce((sum, { gpu }) => sum + 1000 * DEMAND * Number(gpu), 0);
  for (const row of rows) room -= milliOf(row);
  const draw = () => rows[random.below(rows.length)]!;
  for (let copy = draw(); milliOf(copy) <= room; copy = draw()) {
    room -= milliOf(copy);
    pods.push(copy);
  }
  return { apiVersion: 'v1', kind: 'List', items: [...nodes.map(sharedNodeOf), ...pods.map(sharingPodOf)] };
}

const milliOf = (row) => row.num_gpu * row.gpu_milli;

const vgpus = (cards: number, memory: number, milli: number) => ({
  'volcano.sh/vgpu-number': `${cards}`,
  'volcano.sh/vgpu-memory': `${memory}`,
  'volcano.sh/vgpu-cores': `${memory / 10}`,
  [GPU_MILLI]: `${milli}`,
});

/** Each card has 1,000 of memory, and takes any number of pods that fit. */
function sharedNodeOf(row) {
  const { metadata, status, ...node } = nodeOf({ ...row, gpu: 0 });
  const register = Array.from({ length: row.gpu }, (_, i) => `${row.sn}-${i},100,1000,NVIDIA,true,hami-core:`).join('');
  const allocatable = { ...status.allocatable, ...vgpus(100 * row.gpu, 1000 * row.gpu, 1000 * row.gpu) };
  return {
    ...node,
    metadata: { ...metadata, annotations: { 'volcano.sh/node-vgpu-register': register } },
    status: { ...status, capacity: allocatable, allocatable },
  };
}

function sharingPodOf(row, index: number) {
  const pod = podOf({ ...row, name: `pod-${index}`, creation_time: index, num_gpu: 0 });
  const { requests, limits } = pod.spec.containers[0]!.resources;
  for (const amounts of milliOf(row) > 0 ? [requests, limits] : [])
    Object.assign(amounts, vgpus(row.num_gpu, row.gpu_milli, milliOf(row)));
  return { ...pod, spec: { ...pod.spec, schedulerName: 'volcano' } };
}
