import { expect, it } from 'vitest';
import { node } from '../../../test/support/objects.ts';
import { gang, vgpuNode, vgpuRequests, volcanoRound } from '../../../test/support/volcano.ts';
import { load } from '../../config/volcano/load.ts';
import { parseDocuments } from '../../documents/parse.ts';

const GPU = 'nvidia.com/gpu';
const NAME = 'stowage-fragmentation';

/** One pod for each of the requests, in their order. */
function placed(nodes, requests, scores, deviceshare = {}) {
  const gangs = requests.map((each, i) => gang(`g${i}`, { each: { requests: each } }));
  const settings = {
    deviceshare: {
      arguments: { 'deviceshare.VGPUEnable': true, 'deviceshare.SchedulePolicy': 'binpack', ...deviceshare },
    },
  };
  const { bindings } = volcanoRound([...nodes, ...gangs], { tiers: [`predicates deviceshare ${scores}`], settings });
  return bindings.map((binding) => binding.node);
}

it('keeps the cpu that GPUs will need', () => {
  const nodes = [node('gpus', { resources: { cpu: '8', [GPU]: '2' } }), node('plain', { resources: { cpu: '40' } })];
  const requests = [{ cpu: '6' }, { cpu: '4', [GPU]: '1' }, { cpu: '4', [GPU]: '1' }];
  expect(placed(nodes, requests, 'binpack')).toEqual(['gpus']);
  expect(placed(nodes, requests, NAME)).toEqual(['plain', 'gpus', 'gpus']);
});

it('keeps a node whole for a pod that needs all its GPUs', () => {
  const nodes = [4, 3].map((gpus) => node(`has-${gpus}`, { resources: { cpu: '64', [GPU]: `${gpus}` } }));
  const requests = [1, 1, 4].map((gpus) => ({ cpu: '1', [GPU]: `${gpus}` }));
  expect(placed(nodes, requests, NAME)).toEqual(['has-3', 'has-3', 'has-4']);
});

it('does not fill a card to where the rest is of use to nobody', () => {
  const nodes = [vgpuNode('a', 1), vgpuNode('b', 1)];
  const requests = [3000, 5000, 7000, 5000].map(vgpuRequests);
  expect(placed(nodes, requests, 'drf', { 'deviceshare.ScheduleWeight': 1 })).toHaveLength(3);
  expect(placed(nodes, requests, NAME)).toHaveLength(4);
});

it('is noted as our own, and is a warning for vc-scheduler, which would skip it', () => {
  const [document] = parseDocuments({ file: 'conf', text: `actions: allocate\ntiers: [plugins: [name: ${NAME}]]` });
  expect(load(document, {}).findings).toMatchObject([{ severity: 'info', rule: 'volcano/stowage-only' }]);
  const { findings, config } = load(document, { image: 'volcanosh/vc-scheduler:v1.15.0' });
  expect([findings, config.resolved.tiers]).toMatchObject([[{ severity: 'warning' }], [[]]]);
});
