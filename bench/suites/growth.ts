// Shapes whose cost must grow about as the cluster does.
import { HOST, node, pod, workload, ZONE } from '../../test/support/objects.ts';
import * as storage from '../../test/support/volumes.ts';
import { listFile } from '../clusters.ts';
import { writeConfig } from '../configs.ts';
import { measure, medians, seconds, STOWAGE, type Row, type Suite } from '../measure.ts';

const NODES = 1000;

const nodes = (count: number) =>
  Array.from({ length: count }, (_, i) =>
    node(`n${i}`, { zone: `z${i % 3}`, resources: { cpu: '16', memory: '256Gi' } }),
  );

/** Workloads of four replicas, two to a node, that should be one to a node. */
function* skewed(count: number) {
  yield* nodes(count);
  for (let i = 0; i < 10 * count; i++) {
    const app = `app-${i >> 2}`;
    const labelSelector = { matchLabels: { app } };
    const spec = {
      topologySpreadConstraints: [{ maxSkew: 1, topologyKey: HOST, whenUnsatisfiable: 'DoNotSchedule', labelSelector }],
    };
    if (i % 4 === 0) yield workload('ReplicaSet', app, spec);
    yield pod(`p${i}`, {
      on: `n${(i >> 1) % Math.floor(0.7 * count)}`,
      owner: `ReplicaSet/${app}`,
      labels: { app },
      ...spec,
    });
  }
}

/** Each pod's claim takes one of the existing volumes of a zone. */
function* zonal(count: number) {
  yield* nodes(count);
  yield storage.storageClass();
  for (let i = 0; i < 2 * count; i++) {
    yield storage.volume(`v${i}`, storage.onNodesWith(ZONE, `z${i % 3}`));
    yield storage.claim(`c${i}`);
    yield pod(`p${i}`, storage.mounting(`c${i}`));
  }
}

function row(work: string, objects: (count: number) => Iterable<object>, configs: string[] = []): Row {
  const take = (count: number) => () =>
    measure([
      STOWAGE,
      'simulate',
      ...configs,
      '--snapshot',
      listFile(`${objects.name}-${count}`, () => objects(count)),
    ]);
  const [small, large] = medians(3, ({ cpuMs }) => cpuMs, take(NODES), take(4 * NODES));
  const against = `${(large.cpuMs / small.cpuMs).toFixed(1)} times the CPU of a quarter of that cluster`;
  return { work: `${work}, 4,000 nodes`, kind: 'simulated', result: `${seconds(large.cpuMs)} of CPU`, against };
}

export const growth: Suite = {
  name: 'growth',
  run() {
    const strategy = 'RemovePodsViolatingTopologySpreadConstraint';
    const profiles = [
      {
        name: 'p',
        pluginConfig: [{ name: 'DefaultEvictor', args: { nodeFit: true } }, { name: strategy }],
        plugins: { balance: { enabled: [strategy] } },
      },
    ];
    const policy = writeConfig('spread', { apiVersion: 'descheduler/v1alpha2', kind: 'DeschedulerPolicy', profiles });
    return [
      row('Descheduling for spread over hostnames', skewed, [policy]),
      row('Claims that take zonal volumes', zonal),
    ];
  },
};
