import { Random } from '../../src/base/random.ts';
import { formatCount } from '../../src/base/text.ts';
import { deviceClass, DRIVER, resourceClaim, selecting, slice, usingClaim } from '../../test/support/devices.ts';
import { node, pod } from '../../test/support/objects.ts';
import { listFile } from '../clusters.ts';
import { decisionRow } from '../decision-row.ts';
import type { Row, Suite } from '../measure.ts';
import { scaled } from '../options.ts';

const NODES = scaled(1000);
const DEVICES = 8;
/** They take about four fifths of the devices. */
const PODS = scaled(3500);
const MODELS = ['a100', 'h100'];

export const devices: Suite = { name: 'devices', run: async () => [await row()] };

/** Each pod has a claim of its own, of one of 18 shapes, with selectors and a constraint. */
function* objects() {
  const random = new Random(1);
  const pick = <T>(...items: T[]) => items[random.below(items.length)]!;
  yield deviceClass();
  for (let i = 0; i < NODES; i++) {
    const name = `node-${i}`;
    const gpu = (_: unknown, index: number) => ({
      attributes: {
        model: { string: MODELS[i % 2] },
        uuid: { string: `GPU-${i}-${index}` },
        numa: { int: index >> 2 },
        driverVersion: { version: '570.1.0' },
      },
      capacity: { memory: { value: '80Gi' } },
    });
    yield node(name, { resources: { cpu: '96', memory: '768Gi' } });
    yield slice(name, Array.from({ length: DEVICES }, gpu));
  }
  const selectors = [
    ...MODELS.map((model) => `device.attributes["${DRIVER}"].model == "${model}"`),
    `device.capacity["${DRIVER}"].memory.compareTo(quantity("40Gi")) >= 0`,
  ];
  for (let i = 0; i < PODS; i++) {
    const exactly = { deviceClassName: 'gpu', count: pick(1, 1, 1, 2, 2, 4), selectors: selecting(pick(...selectors)) };
    const constraints = pick(undefined, [{ matchAttribute: `${DRIVER}/numa` }]);
    yield resourceClaim(`job-${i}`, { requests: [{ name: 'gpu', exactly }], constraints });
    yield pod(`job-${i}`, { requests: { cpu: '8', memory: '64Gi' }, ...usingClaim(`job-${i}`) });
  }
}

function row(): Promise<Row> {
  const work = `${formatCount(NODES)} nodes of ${DEVICES} devices, ${formatCount(PODS)} pods with claims`;
  return decisionRow(work, listFile(`devices-${NODES}-${PODS}`, objects), PODS);
}
