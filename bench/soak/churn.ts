// A cluster of constant size in which no name, label or selector ever comes back.
import type { ControlPlane } from '../../test/support/control-plane.ts';
import { lvmNode, policy } from '../../test/support/extenders.ts';
import { gangOf, openQueue } from '../../test/support/live-scheduler.ts';
import { HOST, ZONE } from '../../test/support/objects.ts';

type Metrics = Record<string, Record<string, number | string>>;

/** How many steps each kind of object lives, and how many steps lie between two of a kind. */
const LIFE = { gang: 20, node: 60, policy: 30, queue: 60 };
const EVERY = { node: 3, policy: 5, queue: 20 };

/** Until this step the cluster grows. */
export const STEPS_TO_FULL_SIZE = Math.max(...Object.values(LIFE));

export class Churn {
  readonly #plane: ControlPlane;
  readonly #metrics: Metrics;
  #living: { object: any; until: number }[] = [];
  steps = 0;
  created = 0;

  /** `metrics` is what the custom metrics API serves, and is kept in step with the nodes and policies. */
  constructor(plane: ControlPlane, metrics: Metrics) {
    this.#plane = plane;
    this.#metrics = metrics;
  }

  /** The living objects of a kind, oldest first. */
  all(kind: string) {
    return this.#living.map(({ object }) => object).filter((object) => object.kind === kind);
  }

  async step() {
    const n = this.steps++;
    if (n % EVERY.queue === 0) await this.#add(LIFE.queue, [openQueue(`queue-${n}`)]);
    const expired = this.#living.filter(({ until }) => until <= n);
    this.#living = this.#living.filter(({ until }) => until > n);
    const nodes = this.all('Node');
    await Promise.all([
      n % EVERY.node === 0 && this.#add(LIFE.node, [nodeOf(n)]),
      n % EVERY.policy === 0 && this.#add(LIFE.policy, [policyOf(n)]),
      this.#add(LIFE.gang, gangFor(n, this.all('Queue').at(-1).metadata.name)),
      nodes.length > 0 && this.#plane.patch(nodes[n % nodes.length], { metadata: { labels: { touched: `at-${n}` } } }),
      ...expired.map(({ object }) => this.#plane.delete(object)),
    ]);
    this.#measure(n);
  }

  async #add(life: number, objects: any[]) {
    await this.#plane.createAll(objects);
    this.#living.push(...objects.map((object) => ({ object, until: this.steps + life })));
    this.created += objects.length;
  }

  /** A policy's metric has its name. The newest has no values yet, so that readings also fail. */
  #measure(n: number) {
    for (const name of Object.keys(this.#metrics)) delete this.#metrics[name];
    const values = this.all('Node').map(({ metadata }, i) => [metadata.name, (n + i * 17) % 100]);
    for (const { metadata } of this.all('TASPolicy').slice(0, -1))
      this.#metrics[metadata.name] = Object.fromEntries(values);
  }
}

function nodeOf(n: number) {
  const fields = {
    zone: `zone-${Math.floor(n / 20)}`,
    labels: { [`rack-${n}`]: `row-${n}` },
    resources: { [`example.com/device-${n}`]: '1' },
    images: [{ names: [`registry.example/gang-${n}:1`], sizeBytes: 2 ** 28 }],
  };
  return lvmNode(`node-${n}`, { ssd: n % 500, [`class-${n}`]: 10 }, fields);
}

function policyOf(n: number) {
  const name = `heat-${n}`;
  return policy(name, {
    dontschedule: [`${name} > 80`],
    scheduleonmetric: [`${name} <`],
    deschedule: [`${name} > 95`],
    labeling: [`${name} > 95 hot-${n}=yes`],
  });
}

/** By turns: plain, spread, apart, hard to please, and too large for any node. */
function gangFor(n: number, queue: string) {
  const name = `gang-${n}`;
  const labelSelector = { matchLabels: { [name]: `value-${n}` } };
  const shapes = [
    {},
    {
      topologySpreadConstraints: [{ maxSkew: 1, topologyKey: ZONE, whenUnsatisfiable: 'DoNotSchedule', labelSelector }],
    },
    {
      affinity: {
        podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: HOST, labelSelector }] },
      },
    },
    { nodeSelector: { [`rack-${n - (n % EVERY.node)}`]: `row-${n - (n % EVERY.node)}` }, tolerations: [{ key: name }] },
    { requests: { cpu: `${100 + n}` } },
  ];
  return gangOf(name, 4, {
    group: { queue },
    owner: `ReplicaSet/${name}`,
    labels: labelSelector.matchLabels,
    image: `registry.example/${name}:1`,
    requests: { cpu: '250m', memory: `${1000 + n}Ki` },
    ...shapes[n % shapes.length],
  });
}
