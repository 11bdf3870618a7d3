import { expect, it } from 'vitest';
import { clusterOf } from '../../../test/support/engine.ts';
import { node, pod } from '../../../test/support/objects.ts';
import { gang, NOW, volcanoConf } from '../../../test/support/volcano.ts';
import { gpuPackingFindings } from './gpu-packing.ts';

const GPU = 'nvidia.com/gpu';
const nodes = ['a', 'b'].map((name) => node(name, { resources: { [GPU]: '4' } }));
const wanting = (name, cpu, gpus) => gang(name, { each: { requests: { cpu, [GPU]: gpus } } });
const findingsFor = (...objects) =>
  gpuPackingFindings(
    volcanoConf({ tiers: ['gang predicates binpack'] }),
    clusterOf([...nodes, ...objects.flat()]),
    NOW,
  );

it('warns where the weight keeps a node free', () => {
  const others = [
    pod('busy', { on: 'a', requests: { cpu: '2' } }),
    pod('gpu', { on: 'b', requests: { cpu: '100m', [GPU]: '2' } }),
  ];
  expect(findingsFor(others, wanting('g', '100m', '1'))).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('nodes with all of it free 0 → 1') },
  ]);
});

it('advises against it where it strands GPUs', () => {
  const others = [
    pod('busy', { on: 'a', requests: { cpu: '3' } }),
    pod('gpu', { on: 'b', requests: { cpu: '1', [GPU]: '2' } }),
  ];
  expect(findingsFor(others, wanting('first', '1', '1'), wanting('second', '3', '2'))).toMatchObject([
    { severity: 'info', message: expect.stringContaining('no better: in use 5 → 3'), hint: 'Leave it as it is.' },
  ]);
});
