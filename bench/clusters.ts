import { closeSync, existsSync, mkdirSync, openSync, renameSync, writeSync } from 'node:fs';
import path from 'node:path';
import { Random } from '../src/base/random.ts';
import { HOST, ZONE } from '../test/support/objects.ts';

const FOLDER = '.cache/bench/clusters';
const GPU = 'nvidia.com/gpu';
const QUEUES = ['default', 'research', 'training', 'inference'];
const NAMESPACES = Array.from({ length: 20 }, (_, i) => `team-${i}`);
const POOLS = [
  ['general', 32, 128],
  ['compute', 64, 128],
  ['memory', 32, 256],
] as const;

/**
 * plain: requests only. unique: no two pods ask for the same. gang: Volcano PodGroups in four queues.
 * mixed: ReplicaSets with spread, anti-affinity, node selectors, taints and GPUs.
 */
export interface ClusterSpec {
  mix: 'plain' | 'unique' | 'mixed' | 'gang';
  nodes: number;
  pending: number;
  /** These land unevenly and ignore their constraints, which gives a descheduler work. */
  bound?: number;
}

/** The path of a seeded synthetic cluster. */
export function clusterFile(spec: ClusterSpec) {
  return listFile(`${spec.mix}-${spec.nodes}-${spec.pending}-${spec.bound ?? 0}`, () => new Generator(spec).objects());
}

/** The path of a v1 List of `objects`, which is written the first time that `name` is asked for. */
export function listFile(name: string, objects: () => Iterable<object>) {
  const file = path.resolve(FOLDER, `${name}.json`);
  if (existsSync(file)) return file;
  mkdirSync(FOLDER, { recursive: true });
  const partial = openSync(`${file}.partial`, 'w');
  let separator = '{"apiVersion":"v1","kind":"List","items":[\n';
  for (const object of objects()) {
    writeSync(partial, separator + JSON.stringify(object));
    separator = ',\n';
  }
  writeSync(partial, '\n]}\n');
  closeSync(partial);
  renameSync(`${file}.partial`, file);
  return file;
}

class Generator {
  readonly #spec: ClusterSpec;
  readonly #random = new Random(1);
  readonly #room: { name: string; cpu: number; memory: number; pods: number }[] = [];
  #objects = 0;
  #apps = 0;

  constructor(spec: ClusterSpec) {
    this.#spec = spec;
  }

  *objects() {
    const { mix, nodes, bound = 0, pending } = this.#spec;
    for (const name of NAMESPACES)
      yield this.#object('v1', 'Namespace', { name, labels: { 'kubernetes.io/metadata.name': name } });
    for (let i = 0; i < nodes; i++) yield this.#node(i);
    for (const [i, name] of mix === 'gang' ? QUEUES.entries() : []) {
      yield this.#object(
        'scheduling.volcano.sh/v1beta1',
        'Queue',
        { name },
        { spec: { weight: i + 1, reclaimable: true }, status: { state: 'Open' } },
      );
    }
    for (let left = bound; left > 0;) left -= yield* this.#workload(left, true);
    for (let left = pending; left > 0;) left -= yield* this.#workload(left, false);
  }

  #fraction() {
    return this.#random.below(2 ** 32) / 2 ** 32;
  }

  #pick<T>(choices: readonly T[]) {
    return choices[this.#random.below(choices.length)]!;
  }

  #object(apiVersion: string, kind: string, { name, ...metadata }: Record<string, unknown>, rest: object = {}) {
    const uid = `00000000-0000-4000-8000-${String(this.#objects++).padStart(12, '0')}`;
    return {
      apiVersion,
      kind,
      metadata: { name, uid, creationTimestamp: '2026-01-01T00:00:00Z', ...metadata },
      ...rest,
    };
  }

  #node(i: number) {
    const hasGpus = this.#spec.mix === 'mixed' && i % 10 === 0;
    const [pool, cpu, memory] = hasGpus ? (['gpu', 96, 768] as const) : this.#pick(POOLS);
    const name = `node-${String(i).padStart(5, '0')}`;
    const allocatable = {
      cpu: String(cpu),
      memory: `${memory}Gi`,
      'ephemeral-storage': '500Gi',
      pods: '110',
      ...(hasGpus && { [GPU]: '8' }),
    };
    this.#room.push({ name, cpu: cpu * 1000, memory: memory * 1024, pods: hasGpus ? 0 : 110 });
    return this.#object(
      'v1',
      'Node',
      { name, labels: { [HOST]: name, [ZONE]: `zone-${i % 3}`, 'kubernetes.io/os': 'linux', pool } },
      {
        spec: hasGpus ? { taints: [{ key: GPU, effect: 'NoSchedule' }] } : {},
        status: { capacity: allocatable, allocatable, conditions: [{ type: 'Ready', status: 'True' }] },
      },
    );
  }

  #constraints(labelSelector: object): Record<string, unknown> {
    const roll = this.#fraction();
    const term = { topologyKey: HOST, labelSelector };
    if (roll < 0.2)
      return {
        topologySpreadConstraints: [
          {
            maxSkew: 1,
            topologyKey: ZONE,
            whenUnsatisfiable: this.#pick(['DoNotSchedule', 'ScheduleAnyway']),
            labelSelector,
          },
        ],
      };
    if (roll < 0.28)
      return { affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } } };
    if (roll < 0.35)
      return {
        affinity: {
          podAntiAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 50, podAffinityTerm: term }] },
        },
      };
    if (roll < 0.5) return { nodeSelector: { pool: this.#pick(POOLS)[0] } };
    return roll < 0.52 ? { tolerations: [{ key: GPU, operator: 'Exists', effect: 'NoSchedule' }] } : {};
  }

  #occupy(cpu: number, memory: number) {
    for (let tries = 0; tries < 10_000; tries++) {
      const room = this.#room[Math.floor(this.#fraction() ** 1.5 * this.#room.length)]!;
      if (room.cpu < cpu || room.memory < memory || room.pods < 1) continue;
      Object.assign(room, { cpu: room.cpu - cpu, memory: room.memory - memory, pods: room.pods - 1 });
      return room.name;
    }
    throw new Error('the bound pods do not fit: add nodes');
  }

  /** Returns how many pods it made. */
  *#workload(most: number, isBound: boolean) {
    const { mix } = this.#spec;
    const app = `app-${this.#apps++}`;
    const namespace = this.#pick(NAMESPACES);
    const replicas = Math.min(
      most,
      mix === 'gang' ? this.#pick([4, 8, 16, 32]) : 1 + Math.floor(this.#fraction() ** 3 * 100),
    );
    const labels = { app };
    const extra = mix === 'mixed' ? this.#constraints({ matchLabels: labels }) : {};
    const gpu = extra.tolerations && !isBound ? { [GPU]: '1' } : undefined;
    const shape = { cpu: this.#pick([100, 250, 500, 1000, 2000]), memory: this.#pick([256, 512, 1024, 4096]) };
    const containers = ({ cpu, memory }: typeof shape) => [
      {
        name: 'main',
        image: `registry.example/${app}:1`,
        resources: { requests: { cpu: `${cpu}m`, memory: `${memory}Mi`, ...gpu }, limits: gpu },
      },
    ];

    const metadata: Record<string, unknown> = { namespace, labels };
    if (mix === 'mixed') {
      const template = { metadata: { labels }, spec: { ...extra, containers: containers(shape) } };
      const owner = this.#object(
        'apps/v1',
        'ReplicaSet',
        { name: app, ...metadata },
        { spec: { replicas, selector: { matchLabels: labels }, template } },
      );
      metadata.ownerReferences = [
        { apiVersion: 'apps/v1', kind: 'ReplicaSet', name: app, uid: owner.metadata.uid, controller: true },
      ];
      yield owner;
    } else if (mix === 'gang') {
      metadata.annotations = { 'scheduling.k8s.io/group-name': app };
      const group = {
        spec: { minMember: replicas, queue: this.#pick(QUEUES) },
        status: { phase: isBound ? 'Running' : 'Pending' },
      };
      yield this.#object('scheduling.volcano.sh/v1beta1', 'PodGroup', { name: app, namespace }, group);
    }
    for (let i = 0; i < replicas; i++) {
      const size =
        mix === 'unique' ? { cpu: 50 + this.#random.below(1500), memory: 64 + this.#random.below(4000) } : shape;
      const nodeName = isBound ? this.#occupy(size.cpu, size.memory) : undefined;
      const spec = {
        schedulerName: mix === 'gang' ? 'volcano' : 'default-scheduler',
        ...extra,
        nodeName,
        containers: containers(size),
      };
      yield this.#object(
        'v1',
        'Pod',
        { name: `${app}-${i}`, ...metadata },
        { spec, status: { phase: isBound ? 'Running' : 'Pending' } },
      );
    }
    return replicas;
  }
}
