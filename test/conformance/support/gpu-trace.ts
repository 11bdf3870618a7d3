import { readFileSync } from 'node:fs';
import path from 'node:path';

const START = Date.UTC(2023, 0, 1);

/**
 * Alibaba's 2023 GPU trace as a v1 List: every node empty, and every pod pending in order of arrival.
 * A fraction of a GPU counts as a whole one.
 */
export function gpuTraceCluster(folder: string) {
  const nodes = rowsOf(path.join(folder, 'openb_node_list_all_node.csv')).map(nodeOf);
  const pods = rowsOf(path.join(folder, 'openb_pod_list_default.csv')).map(podOf);
  return { apiVersion: 'v1', kind: 'List', items: [...nodes, ...pods] };
}

export function rowsOf(file: string) {
  const lines = readFileSync(file, 'utf8').trim().split(/\r?\n/);
  const [header, ...rows] = lines.map((line) => line.split(','));
  return rows.map((cells) => Object.fromEntries(header.map((column, i) => [column, cells[i]])));
}

const cpuAndMemory = (row) => ({ cpu: `${row.cpu_milli}m`, memory: `${row.memory_mib}Mi` });
const gpus = (count: string) => (Number(count) ? { 'nvidia.com/gpu': count } : {});

export function nodeOf(row) {
  const allocatable = { ...cpuAndMemory(row), pods: '110', ...gpus(row.gpu) };
  const labels = { 'kubernetes.io/hostname': row.sn, ...(row.model && { 'nvidia.com/gpu.product': row.model }) };
  return {
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name: row.sn, labels },
    spec: {},
    status: { capacity: allocatable, allocatable, conditions: [{ type: 'Ready', status: 'True' }] },
  };
}

export function podOf(row) {
  const resources = { requests: { ...cpuAndMemory(row), ...gpus(row.num_gpu) }, limits: gpus(row.num_gpu) };
  const creationTimestamp = new Date(START + row.creation_time * 1000).toISOString().replace('.000', '');
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: row.name, namespace: 'default', creationTimestamp },
    spec: {
      schedulerName: 'default-scheduler',
      containers: [{ name: 'main', image: 'registry.example/job:1', resources }],
    },
    status: { phase: 'Pending' },
  };
}
