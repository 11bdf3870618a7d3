// Seeded clusters with devices, and pods that claim them in every way.
import { Random } from '../../src/base/random.ts';
import { deviceClass, DRIVER, resourceClaim, selecting, slice } from './devices.ts';
import { node, pod } from './objects.ts';

export interface RandomDeviceOptions {
  nodes: number;
  pods: number;
  /** Device taints, partitions and extended resources. */
  gated?: boolean;
  /** Devices that allow multiple allocations. */
  consumable?: boolean;
  /**
   * What only 1.36 answers soundly: pools of several slices, which earlier releases take in a random order, and what the
   * alpha code of 1.34 gets wrong. See docs/reference/devices.md.
   */
  forLatest?: boolean;
}

const NIC = 'nic.example.com';
const attribute = (name: string) => `device.attributes["${DRIVER}"].${name}`;
const SELECTORS = [
  `${attribute('model')} == "a100"`,
  `${attribute('model')} != "t4"`,
  `${attribute('model')}.matches("^[ah]100$")`,
  `${attribute('index')} % 2 == 0`,
  `${attribute('driverVersion')}.isGreaterThan(semver("1.0.0"))`,
  `has(${attribute('nvlink')})`,
  `device.capacity["${DRIVER}"].memory.compareTo(quantity("40Gi")) >= 0`,
];
const NUMA = 'topology.example.com/numa';

/** Each pod comes with the claims that are to be created before it. */
export function randomDevices(seed: number, options: RandomDeviceOptions) {
  const { gated, consumable, forLatest } = options;
  const random = new Random(seed);
  const chance = (percent: number) => random.below(100) < percent;
  const pick = <T>(...items: T[]) => items[random.below(items.length)]!;
  const times = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, i) => make(i));
  const maybe = (percent: number, fields: () => object) => (chance(percent) ? fields() : {});

  const gpu = (index: number) => ({
    attributes: {
      model: { string: pick('a100', 'a100', 'h100', 't4') },
      index: { int: index },
      driverVersion: { version: pick('1.0.0-rc.1', '1.0.0', '1.2.0') },
      ...maybe(95, () => ({ [NUMA]: { int: random.below(2) } })),
      ...maybe(60, () => ({ nvlink: { bool: chance(80) } })),
    },
    capacity: { memory: { value: pick('16Gi', '40Gi', '80Gi') } },
    ...maybe(gated ? 15 : 0, () => ({
      taints: [{ key: 'example.com/fault', value: pick('fan', 'ecc'), effect: pick('NoSchedule', 'NoExecute') }],
    })),
  });
  const partition = (index: number) => {
    const counters = {
      memory: { value: pick('20Gi', '40Gi', '80Gi') },
      ...maybe(50, () => ({ engines: { value: '1' } })),
    };
    return { ...gpu(index), consumesCounters: [{ counterSet: `card-${index % 2}`, counters }] };
  };
  const nic = (index: number) => ({ name: `nic-${index}`, attributes: { [NUMA]: { int: index % 2 } } });
  const link = (index: number) => {
    const requestPolicy = pick<object | undefined>(
      undefined,
      { default: '2', validValues: ['2', '4', '8'] },
      { default: '1', validRange: { min: '1', max: '7', step: '2' } },
    );
    return { ...nic(index), allowMultipleAllocations: true, capacity: { bandwidth: { value: '10', requestPolicy } } };
  };

  function slicesOf(name: string) {
    const isPartitioned = gated && chance(40);
    const counters = { memory: { value: '80Gi' }, engines: { value: '2' } };
    const sharedCounters = isPartitioned ? times(2, (i) => ({ name: `card-${i}`, counters })) : undefined;
    const whole = slice(name, times(5 + random.below(6), isPartitioned ? partition : gpu), { sharedCounters });
    if (!forLatest) return [whole];
    const { devices } = whole.spec;
    const parts = [{ devices: devices.slice(0, 2) }, { devices: devices.slice(chance(8) ? 1 : 2) }];
    const specs = [...parts, ...(sharedCounters ? [{ sharedCounters }] : [])];
    const pool = { name, generation: 2, resourceSliceCount: specs.length + Number(chance(8)) };
    return specs.map((spec, i) => ({
      ...whole,
      metadata: { name: `${name}-${9 - i}` },
      spec: { driver: DRIVER, nodeName: name, pool, ...spec },
    }));
  }

  const nodes = times(options.nodes, (i) =>
    node(`n${i}`, {
      labels: { rack: `r${i % 2}` },
      resources: { cpu: String(16 + i), ...(gated && i % 4 === 3 && { 'example.com/gpu': pick('0', '4') }) },
    }),
  );
  const slices: object[] = nodes.slice(1).flatMap(({ metadata: { name } }) => slicesOf(name));
  // 1.34.3 checks the capacity of a slice's first device in place of the one that it takes, so it gets only one.
  const links = (name: string) => slice(name, times(forLatest ? 2 : 1, link), { driver: NIC });
  const rack = (name: string) => {
    const nodeSelector = {
      nodeSelectorTerms: [{ matchExpressions: [{ key: 'rack', operator: 'In', values: [name] }] }],
    };
    return slice(name, times(4, nic), { driver: NIC, nodeName: undefined, nodeSelector });
  };
  slices.push(...(consumable ? nodes.map(({ metadata }) => links(metadata.name)) : ['r0', 'r1'].map(rack)));
  const classes = [
    deviceClass('gpu', gated ? { extendedResourceName: 'example.com/gpu' } : {}),
    deviceClass('big', { selectors: selecting(`device.driver == "${DRIVER}"`, SELECTORS.at(-1)!) }),
    deviceClass('nic', { selectors: selecting(`device.driver == "${NIC}"`) }),
  ];

  const gpuRequest = () => ({
    deviceClassName: pick('gpu', 'gpu', 'big'),
    ...(chance(10) ? { allocationMode: 'All' } : { allocationMode: 'ExactCount', count: pick(1, 1, 1, 1, 2, 2, 3) }),
    ...maybe(50, () => ({ selectors: selecting(chance(4) ? attribute('nvlink') : pick(...SELECTORS)) })),
    ...maybe(gated ? 25 : 0, () => ({
      tolerations: [
        pick<object>({ operator: 'Exists' }, { key: 'example.com/fault', operator: 'Equal', value: 'fan' }),
      ],
    })),
  });
  const nicRequest = () => ({
    deviceClassName: 'nic',
    allocationMode: 'ExactCount',
    count: forLatest ? pick(1, 1, 2) : 1,
    ...maybe(consumable ? 80 : 0, () => ({ capacity: { requests: { bandwidth: String(1 + random.below(9)) } } })),
  });
  function request(index: number) {
    const name = `r${index}`;
    if (chance(25))
      return { name, firstAvailable: times(2 + random.below(2), (i) => ({ name: `a${i}`, ...gpuRequest() })) };
    return {
      name,
      exactly: chance(25) ? nicRequest() : { ...gpuRequest(), ...maybe(6, () => ({ adminAccess: true })) },
    };
  }
  function claim(name: string) {
    const requests = times(pick(1, 1, 1, 2, 2, 3), request);
    const constraint = () => ({
      ...(forLatest && consumable && chance(40)
        ? { distinctAttribute: NUMA }
        : { matchAttribute: pick(NUMA, `${DRIVER}/model`) }),
      ...maybe(30, () => ({ requests: ['r0'] })),
    });
    return resourceClaim(name, { requests, ...maybe(30, () => ({ constraints: [constraint()] })) });
  }

  const pods = times(options.pods, (i) => {
    const asksByName = gated && chance(20);
    const claims = times(asksByName ? pick(0, 0, Number(forLatest ?? false)) : pick(1, 1, 1, 2), (j) =>
      claim(`p${i}-${j}`),
    );
    const resourceClaims = claims.map(({ metadata }, j) => ({ name: `c${j}`, resourceClaimName: metadata.name }));
    const requests = { cpu: pick('100m', '500m', '1'), ...(asksByName && { 'example.com/gpu': pick('1', '2') }) };
    return { claims, pod: pod(`p${i}`, { requests, resourceClaims }) };
  });
  return { nodes, classes, slices, pods };
}
