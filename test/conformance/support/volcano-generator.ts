// Makes a small cluster and a Volcano conf from a seed. The recorded answers hold a digest of each, so a change to a
// family's cases means recording that family again.
import { Random } from '../../../src/base/random.ts';
import { HOST, node, pod, ZONE } from '../../support/objects.ts';
import { priorityClass, queue } from '../../support/volcano.ts';

type Fields = Record<string, any>;

export const GPU = 'nvidia.com/gpu';
const PRIORITIES = { low: 10, mid: 100, high: 1000 };
const CREATED = '2029-12-31T23:00:00Z';

export interface GangOptions {
  /** Place as many of its pods as fit, as running pods. */
  running?: boolean;
  size?: number;
  spec?: Fields;
  annotations?: Fields;
  /** The fields of its pod of that index. */
  each?: (index: number) => Fields;
}

export class CaseBuilder {
  readonly nodes: any[] = [];
  readonly queues: any[] = [];
  readonly groups: any[] = [];
  readonly pods: any[] = [];
  readonly others: any[] = [];
  readonly conf: Fields = { actions: 'enqueue, allocate, backfill', tiers: [] };
  /** By node, what the conf's source of metrics reports. */
  usage: Record<string, { cpu: number; memory: number }> | undefined;
  /** The queues that may hold groups. */
  leaves: string[] = [];
  readonly #random: Random;
  /** By node, the millicores and GPUs that running pods leave. */
  readonly #free = new Map<string, { cpu: number; gpu: number }>();

  constructor(seed: number) {
    this.#random = new Random(Math.imul(seed, 0x9e3779b1));
  }

  get objects() {
    const classes = Object.entries(PRIORITIES).map(([name, value]) => priorityClass(name, value));
    const all = [...classes, ...this.nodes, ...this.others, ...this.queues, ...this.groups, ...this.pods];
    return JSON.parse(JSON.stringify(all)) as any[];
  }

  between(least: number, most: number) {
    return least + this.#random.below(most - least + 1);
  }

  chance(percent: number) {
    return this.#random.below(100) < percent;
  }

  pick<T>(...choices: T[]) {
    return choices[this.#random.below(choices.length)]!;
  }

  /** The value, that many times in a hundred. */
  maybe<T>(percent: number, value: T) {
    return this.chance(percent) ? value : undefined;
  }

  shuffled<T>(items: T[]) {
    return items
      .map((item) => ({ item, rank: this.#random.below(1e6) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  }

  /** No two are the same size, so that few scores tie. */
  addNodes(count: number, fieldsOf: (index: number) => Fields = () => ({})) {
    for (let i = 0; i < count; i++) {
      const [cpu, gpu] = [this.between(3, 8) * 1000 + i * 130, this.pick(0, 0, 2, 4)];
      const { resources, annotations, ...fields } = fieldsOf(i);
      const made = node(`n${i}`, {
        zone: `z${i % 2}`,
        resources: {
          cpu: `${cpu}m`,
          memory: `${this.between(12, 30) * 1024 + i * 300}Mi`,
          ...(gpu && { [GPU]: `${gpu}` }),
          ...resources,
        },
        ...fields,
      });
      this.nodes.push({ ...made, metadata: { ...made.metadata, annotations } });
      this.#free.set(`n${i}`, { cpu, gpu });
    }
  }

  addQueue(name: string, { metadata, ...fields }: Fields = {}) {
    this.queues.push(
      queue(name, { weight: 1, reclaimable: true, metadata: { creationTimestamp: CREATED, ...metadata }, ...fields }),
    );
  }

  /** `root`, and up to `most` queues that hold groups. In a tree, some of them share a parent. */
  addQueues(least: number, most: number, isTree = false) {
    const amounts = (cpu: number) => ({
      cpu: `${cpu}`,
      memory: this.maybe(60, `${cpu * 4}Gi`),
      [GPU]: this.maybe(30, `${this.between(1, 4)}`),
    });
    this.addQueue('root');
    if (isTree)
      this.addQueue('p', {
        parent: 'root',
        deserved: amounts(this.between(4, 9)),
        capability: this.maybe(40, amounts(this.between(9, 12))),
      });
    this.leaves = Array.from({ length: this.between(least, most) }, (_, i) => `q${i}`);
    for (const name of this.leaves) {
      this.addQueue(name, {
        weight: this.between(1, 4),
        parent: isTree && this.chance(60) ? 'p' : 'root',
        capability: this.maybe(25, amounts(this.between(4, 9))),
        deserved: this.maybe(80, amounts(this.between(2, 4))),
        guarantee: this.maybe(15, { resource: { cpu: `${this.between(1, 2)}` } }),
        priority: this.maybe(15, this.between(1, 3)),
        reclaimable: !this.chance(8),
        state: this.chance(4) ? 'Closed' : 'Open',
      });
    }
  }

  requests(): Fields {
    return {
      cpu: `${this.pick(500, 1000, 1000, 1500, 2000, 3000)}m`,
      memory: this.maybe(75, `${this.pick(512, 1024, 2048, 3072)}Mi`),
      [GPU]: this.maybe(15, '1'),
    };
  }

  /** Every pod's name ends in a number of its own, since vc-scheduler breaks further ties by uid. */
  addGang({ running = false, size = this.between(1, 4), spec, annotations, each }: GangOptions = {}) {
    const name = String.fromCharCode(97 + this.groups.length);
    const roles = { m: this.requests(), w: this.requests() };
    const hasMaster = size > 1 && this.chance(35);
    const hasRoles = hasMaster || this.chance(50);
    const minMember = spec?.minMember ?? (this.chance(50) ? size : this.between(1, size));
    const priorityClassName = this.pick(undefined, ...Object.keys(PRIORITIES));
    const members = Array.from({ length: size }, (_, i) => {
      const role = hasMaster && i === 0 ? 'm' : 'w';
      const { annotations: own, labels, ...fields } = each?.(i) ?? {};
      const requests = JSON.parse(JSON.stringify(fields.requests ?? roles[role]));
      const podClass = fields.priorityClassName ?? priorityClassName;
      const member: any = pod(`${name}-${role}-${this.pods.length}`, {
        on: running ? (fields.on ?? this.#takeRoom(requests)) : undefined,
        schedulerName: 'volcano',
        labels: { app: name, ...labels },
        metadata: {
          creationTimestamp: CREATED,
          annotations: {
            'scheduling.k8s.io/group-name': name,
            'volcano.sh/task-spec': hasRoles ? role : undefined,
            ...own,
          },
        },
        ...fields,
        priorityClassName: podClass,
        requests,
      });
      this.pods.push(member);
      return member;
    });
    const placed = members.filter((member) => member.spec.nodeName).length;
    const cpu = members
      .slice(0, minMember)
      .reduce((sum, member) => sum + parseInt(member.spec.containers[0].resources.requests.cpu ?? '0'), 0);
    const group = {
      apiVersion: 'scheduling.volcano.sh/v1beta1',
      kind: 'PodGroup',
      metadata: { name, namespace: 'default', creationTimestamp: CREATED, annotations },
      spec: {
        minMember,
        queue: this.pick(...this.leaves),
        priorityClassName,
        minResources: this.maybe(55, { cpu: `${cpu}m` }),
        minTaskMember: hasMaster ? this.maybe(60, { m: 1, w: this.between(0, size - 1) }) : undefined,
        ...spec,
      },
      status: { phase: placed >= minMember ? 'Running' : placed > 0 || this.chance(30) ? 'Inqueue' : 'Pending' },
    };
    this.groups.push(group);
    return { group, members };
  }

  /** Scheduling constraints for all pods of the next gang. */
  constraints(): Fields {
    const app = String.fromCharCode(97 + this.between(0, this.groups.length));
    const term = (topologyKey: string) => ({ labelSelector: { matchLabels: { app } }, topologyKey });
    const required = (key: string) => ({ requiredDuringSchedulingIgnoredDuringExecution: [term(key)] });
    const preferred = (each: Fields) => ({
      preferredDuringSchedulingIgnoredDuringExecution: [{ weight: this.between(1, 100), ...each }],
    });
    const inZone = { matchExpressions: [{ key: ZONE, operator: 'In', values: [this.pick('z0', 'z1')] }] };
    const spread = { maxSkew: 1, whenUnsatisfiable: this.pick('DoNotSchedule', 'ScheduleAnyway'), ...term(ZONE) };
    return this.pick<Fields>(
      { nodeSelector: { [ZONE]: this.pick('z0', 'z1') } },
      { tolerations: [{ key: 'special', operator: 'Exists' }] },
      { affinity: { nodeAffinity: preferred({ preference: inZone }) } },
      { affinity: { podAntiAffinity: required(HOST) } },
      { affinity: { podAffinity: required(ZONE) } },
      { affinity: { podAffinity: preferred({ podAffinityTerm: term(HOST) }) } },
      { topologySpreadConstraints: [spread] },
      { ports: [{ containerPort: 80, hostPort: 8080 }] },
      { requests: {} },
      {
        initContainers: [
          {
            name: 'side',
            image: 'registry.example/side:1',
            restartPolicy: this.maybe(60, 'Always'),
            resources: { requests: { cpu: '1200m' } },
          },
        ],
      },
    );
  }

  /** A tier is a list of plugins, each a name or a whole entry. Undefined ones are left out. */
  setTiers(...tiers: (string | Fields | undefined)[][]) {
    this.conf.tiers = tiers
      .map((tier) => tier.flatMap((entry) => (typeof entry === 'string' ? { name: entry } : (entry ?? []))))
      .filter((plugins) => plugins.length > 0)
      .map((plugins) => ({ plugins: JSON.parse(JSON.stringify(plugins)) }));
  }

  binpack() {
    const weights = { 'binpack.weight': this.between(1, 5), 'binpack.cpu': this.between(1, 3) };
    return { name: 'binpack', arguments: { ...weights, 'binpack.resources': this.maybe(50, GPU) } };
  }

  #takeRoom(requests: Fields) {
    const [cpu, gpu] = [parseInt(requests.cpu ?? '0'), Number(requests[GPU] ?? 0)];
    const found = this.shuffled([...this.#free]).find(([, free]) => free.cpu >= cpu && free.gpu >= gpu);
    if (found) Object.assign(found[1], { cpu: found[1].cpu - cpu, gpu: found[1].gpu - gpu });
    return found?.[0];
  }
}
