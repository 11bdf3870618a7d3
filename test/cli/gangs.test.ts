// 1.37's group preemption, as its source has it. The conformance suite has the releases that were run.
import { expect, it } from 'vitest';
import { stowage, tempFolder } from '../support/cli.ts';

const node = (name: string, cpu: string) => ({
  apiVersion: 'v1',
  kind: 'Node',
  metadata: { name },
  status: { allocatable: { cpu, memory: '8Gi', pods: '110' } },
});
const pod = (name: string, cpu: string, spec: object) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name },
  spec: { containers: [{ name: 'app', image: 'app', resources: { requests: { cpu } } }], ...spec },
});
const group = (name: string, minCount: number, spec: object) => ({
  apiVersion: 'scheduling.k8s.io/v1beta1',
  kind: 'PodGroup',
  metadata: { name },
  spec: { schedulingPolicy: { gang: { minCount } }, ...spec },
});
const inGroup = (podGroupName: string, priority: number) => ({ schedulingGroup: { podGroupName }, priority });
const GANG = [group('g', 2, { priority: 10 }), pod('g-0', '3', inGroup('g', 10)), pod('g-1', '3', inGroup('g', 10))];

async function outcomeWith(...objects: object[]) {
  const items = [node('a', '4'), node('b', '4'), node('c', '1'), ...GANG, ...objects];
  const cwd = tempFolder({ 'cluster.json': JSON.stringify({ apiVersion: 'v1', kind: 'List', items }) });
  const release = ['--kube-version', '1.37', '--feature-gates', 'GenericWorkload=true'];
  const { stdout } = await stowage(['simulate', '--snapshot', 'cluster.json', ...release, '-o', 'json'], { cwd });
  const { bindings, evictions } = JSON.parse(stdout);
  const names = (list) => list.map((each) => each.pod.replace('default/', '')).sort();
  return { bound: names(bindings), evicted: names(evictions) };
}

it('a gang evicts only the pods in its way', async () => {
  const others = [pod('large', '2', { nodeName: 'a' }), pod('small', '1', { nodeName: 'a' })];
  expect(await outcomeWith(...others)).toEqual({ bound: ['g-0', 'g-1'], evicted: ['large'] });
});

it('a gang that would not fit anyway evicts nothing', async () => {
  const others = [pod('low', '3', { nodeName: 'a' }), pod('high', '3', { nodeName: 'b', priority: 100 })];
  expect(await outcomeWith(...others)).toEqual({ bound: [], evicted: [] });
});

it('a group with the disruption mode "all" is evicted whole', async () => {
  const others = [
    group('old', 2, { disruptionMode: { all: {} } }),
    pod('old-0', '3', { ...inGroup('old', 0), nodeName: 'a' }),
    pod('old-1', '1', { ...inGroup('old', 0), nodeName: 'c' }),
  ];
  expect(await outcomeWith(...others)).toEqual({ bound: ['g-0', 'g-1'], evicted: ['old-0', 'old-1'] });
});
