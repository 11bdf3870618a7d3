// Generated cases for the rarer parts of deviceshare.
import { vgpuConfigMap } from '../../support/volcano.ts';
import type { CaseBuilder } from './volcano-generator.ts';

export const VGPU = { name: 'deviceshare', arguments: { 'deviceshare.VGPUEnable': true } };

const MEMORY = 40_960;
const sizes = (...pairs: [memory: number, count: number][]) =>
  pairs.map(([memory, count]) => ({ name: `${memory}`, memory, count }));
const GEOMETRIES = [
  { group: 'small', geometries: sizes([5120, 7]) },
  { group: 'mixed', geometries: sizes([10_240, 3], [5120, 1]) },
  { group: 'half', geometries: sizes([20_480, 2]) },
];
export const MIG_CONFIG = vgpuConfigMap([{ models: ['A100'], allowedGeometries: GEOMETRIES }]);

function addCardNodes(
  b: CaseBuilder,
  fieldsOf: (node: number) => { type?: string; mode?: string; annotations?: object },
) {
  b.addNodes(b.between(1, 2), (n) => {
    const { type = 'NVIDIA-A100', mode = 'hami-core', annotations } = fieldsOf(n);
    const cards = Array.from({ length: b.between(2, 3) }, (_, i) => `GPU-${n}${i},7,${MEMORY},${type},true,${mode}:`);
    const each = Object.entries({ number: 7, memory: MEMORY, cores: 100 });
    return {
      annotations: { 'volcano.sh/node-vgpu-register': cards.join(''), ...annotations },
      resources: Object.fromEntries(
        each.map(([key, amount]) => [`volcano.sh/vgpu-${key}`, `${cards.length * amount}`]),
      ),
    };
  });
  b.addQueues(1, 1);
  b.queues.at(-1).status.state = 'Open';
}

const asking = (memory: number, number = 1) => ({
  cpu: '500m',
  'volcano.sh/vgpu-number': `${number}`,
  'volcano.sh/vgpu-memory': `${memory}`,
});

function addHolder(b: CaseBuilder, card: string, memory: number, labels?: object) {
  const annotations = { 'volcano.sh/vgpu-ids-new': `GPU-${card},NVIDIA,${memory},0:` };
  b.addGang({
    running: true,
    size: 1,
    each: () => ({ on: `n${card[0]}`, requests: asking(memory), annotations, labels }),
  });
}

function setTiers(b: CaseBuilder, args: object = {}) {
  const policy = {
    'deviceshare.SchedulePolicy': b.pick(undefined, 'binpack', 'spread'),
    'deviceshare.ScheduleWeight': 1,
  };
  const deviceshare = { ...VGPU, arguments: { ...VGPU.arguments, ...policy, ...args } };
  b.setTiers(['priority', 'gang'], ['predicates', deviceshare, b.binpack()]);
}

/** Few have a second waiting pod, which vc-scheduler may give the instance of the first. */
export function mig(b: CaseBuilder) {
  addCardNodes(b, (n) =>
    n === 0 ? { mode: 'mig' } : { mode: b.pick('mig', 'hami-core'), type: b.pick('NVIDIA-A100', 'NVIDIA-L4') },
  );
  b.others.push(MIG_CONFIG);
  for (const card of ['00', '01']) {
    const [group, count] = b.pick(['small', 7], ['mixed', 4], ['half', 2]);
    const positions = b.shuffled(Array.from({ length: count }, (_, i) => i)).slice(0, b.between(0, 2));
    for (const position of positions) addHolder(b, `${card}[${group}-${position}]`, 4000);
  }
  const annotations = b.maybe(30, { 'volcano.sh/vgpu-mode': b.pick('mig', 'mig', 'hami-core') });
  const requests = asking(b.pick(3000, 5120, 8000, 8000, 15_000, 30_000), b.pick(1, 1, 2));
  b.addGang({ size: b.chance(10) ? 2 : 1, each: () => ({ requests, annotations }) });
  setTiers(b);
}

export function exclusiveCards(b: CaseBuilder) {
  addCardNodes(b, () => ({}));
  const labels = () =>
    b.pick<object>({ team: 'a' }, { team: 'a', tier: 'x' }, { team: 'b', tier: 'x' }, { team: 'b' }, {});
  for (const card of ['00', '01']) if (b.chance(70)) addHolder(b, card, 4000, labels());
  for (let left = b.between(2, 3); left > 0; left--) {
    const fields = { requests: asking(b.between(2, 9) * 1000), labels: labels() };
    b.addGang({ size: b.between(1, 3), each: () => fields });
  }
  setTiers(b, {
    'deviceshare.GPUExclusiveRules': [{ team: 'a' }, b.pick<object>({ tier: 'x' }, { team: 'b', tier: 'x' })],
  });
}

/** A lock is years old or years ahead, so that the time of a recording does not matter. */
export function nodeLocks(b: CaseBuilder) {
  addCardNodes(b, () => ({
    annotations: b.maybe(40, { hamivgpu: b.pick('2020-01-01T00:00:00Z', '2099-01-01T00:00:00Z') }),
  }));
  for (let left = b.between(2, 3); left > 0; left--) {
    const fields = {
      requests: b.chance(80) ? asking(4000) : { cpu: '500m' },
      nodeSelector: b.maybe(50, { 'kubernetes.io/hostname': b.pick(...b.nodes).metadata.name }),
    };
    b.addGang({ size: b.pick(1, 1, 2), each: () => fields });
  }
  setTiers(b, { 'deviceshare.NodeLockEnable': true });
}

export function cardsByUuid(b: CaseBuilder) {
  addCardNodes(b, () => ({}));
  const some = () =>
    b
      .shuffled(['00', '01', '02', '10', '11'])
      .slice(0, b.between(0, 3))
      .map((card) => `GPU-${card}`)
      .join(b.pick(',', ', '));
  for (let left = b.between(2, 3); left > 0; left--) {
    const annotations = {
      'volcano.sh/vgpu-use-gpuuuid': b.maybe(70, some()),
      'volcano.sh/vgpu-nouse-gpuuuid': b.maybe(50, some()),
    };
    const requests = asking(b.between(5, 25) * 1000, b.pick(1, 1, 2));
    b.addGang({ size: b.between(1, 2), each: () => ({ requests, annotations }) });
  }
  setTiers(b);
}
