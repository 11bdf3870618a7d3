// Every offline command, with inputs that grow with a number of nodes.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { packingProfile, schedulerConfig } from '../../test/support/objects.ts';
import { listFile } from '../clusters.ts';
import { configFile, writeConfig } from '../configs.ts';
import { SHAPES } from './objects.ts';

const FOLDER = path.resolve('.cache/bench/tenfold');
const LOOPING_POLICY = 'examples/descheduler-loop/policy.yaml';

function write(name: string, text: string) {
  const file = path.join(FOLDER, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

const volcano = (name: string, actions: string, plugins: string) =>
  writeConfig(`tenfold-${name}`, {
    actions,
    tiers: ['priority gang', plugins].map((tier) => ({ plugins: tier.split(' ').map((each) => ({ name: each })) })),
  });

/** The arguments of each command, by what it is called in the table. */
export function commandsFor(nodes: number): Record<string, () => string[]> {
  const file = (name: keyof typeof SHAPES) => listFile(`tenfold-${name}-${nodes}`, () => SHAPES[name](nodes));
  const on = (name: Parameters<typeof file>[0], ...args: string[]) => [
    ...args,
    `--snapshot=${file(name)}`,
    '--kube-version=1.34',
    '--now=2030-01-01T00:00:00Z',
  ];
  const packing = () => configFile('tenfold-packing', { profiles: [packingProfile()] });
  const proportion = () => volcano('proportion', 'enqueue, allocate, preempt, reclaim', 'drf predicates proportion');
  const capacity = () => volcano('capacity', 'enqueue, allocate, reclaim', 'predicates capacity nodeorder');
  const topology = () => volcano('topology', 'enqueue, allocate', 'predicates network-topology-aware');
  const html = `--html=${write('report.html', '')}`;

  /** A folder for each workload, with its manifest, its budget and, in every tenth, a config. */
  const repository = () => {
    const all: any[] = SHAPES.deployments(nodes);
    for (const object of all.filter(({ kind }) => /^(Deployment|Service|PodDisruptionBudget)$/.test(kind)))
      write(`repository-${nodes}/${object.metadata.name}/${object.kind}.yaml`, stringify(object));
    for (let i = 0; i < nodes; i += 10)
      write(`repository-${nodes}/app-${i}/scheduler.json`, schedulerConfig({ profiles: [packingProfile(`s${i}`)] }));
    return path.join(FOLDER, `repository-${nodes}`);
  };
  const oldConfig = () =>
    writeConfig(`tenfold-old-${nodes}`, {
      apiVersion: 'kubescheduler.config.k8s.io/v1beta2',
      kind: 'KubeSchedulerConfiguration',
      profiles: Array.from({ length: nodes / 10 }, (_, i) => ({
        ...packingProfile(`s${i}`),
        plugins: { score: { disabled: [{ name: 'SelectorSpread' }] } },
      })),
    });
  const history = () => {
    const record = readFileSync('test/fixtures/stored/history-v1/1/applied.json', 'utf8');
    for (let id = 1; id <= nodes; id++) write(`host-${nodes}/var/lib/stowage/history/${id}/applied.json`, record);
    return `--root=${FOLDER}/host-${nodes}`;
  };
  /** Five jobs a node in one day, which keep the cluster nearly full. */
  const trace = () => {
    const rows = Array.from({ length: 5 * nodes }, (_, i) =>
      [
        `j${i}`,
        Math.floor((i * 17_280) / nodes),
        5000 + ((i * 7919) % 30_000),
        `q${i % (nodes / 10)}`,
        1 + (i % 3),
        2,
      ].join(),
    );
    return `--trace=${write(`trace-${nodes}.csv`, ['name,submit,duration,queue,replicas,cpu', ...rows].join('\n'))}`;
  };

  return {
    'check of a repository': () => ['check', repository()],
    'check of a cluster': () => ['check', repository(), `--snapshot=${file('deployments')}`],
    'check of a cluster with one namespace': () => ['check', `--snapshot=${file('oneNamespace')}`],
    'migrate of many profiles': () => ['migrate', oldConfig(), '--kube-version=1.34'],
    history: () => ['history', history()],
    'simulate --add, new Deployments': () => on('empty', 'simulate', `--add=${file('release')}`),
    'simulate --add, rollouts under quotas': () => on('quotas', 'simulate', `--add=${file('release')}`),
    'simulate --add, StatefulSets': () => on('statefulSets', 'simulate', `--add=${file('newStatefulSets')}`),
    'simulate --add, Volcano Jobs': () => on('queues', 'simulate', capacity(), `--add=${file('volcanoJobs')}`),
    "simulate --add, operators' kinds": () => on('deployments', 'simulate', `--add=${file('operatorJobs')}`),
    'simulate --drain of a zone': () => on('oneNamespace', 'simulate', '--drain=topology.kubernetes.io/zone=z0'),
    'simulate --drain, StatefulSets': () => on('statefulSets', 'simulate', '--drain=tenth=0'),
    'simulate --fail of a zone': () => on('quotas', 'simulate', '--fail=topology.kubernetes.io/zone=z0'),
    'simulate --save': () => on('overfull', 'simulate', `--save=${write('saved.json', '')}`),
    'simulate --trace': () => on('deployments', 'simulate', trace()),
    'simulate --trace, Volcano': () => on('queues', 'simulate', capacity(), trace()),
    'simulate, descheduler': () => on('deployments', 'simulate', LOOPING_POLICY, '--drain=tenth=0'),
    'simulate, devices': () => on('devices', 'simulate'),
    'simulate, Volcano with proportion': () => on('gangs', 'simulate', proportion()),
    'simulate, Volcano with capacity': () => on('gangs', 'simulate', capacity()),
    'simulate, Volcano with HyperNodes': () => on('racks', 'simulate', topology()),
    'simulate, Volcano with vGPUs': () => on('vgpus', 'simulate', 'examples/shared-gpus/fragmentation.conf'),
    plan: () => on('overfull', 'plan', packing(), '--runs=2'),
    'plan, as YAML': () => on('devices', 'plan', packing(), '--runs=2', '--output=yaml'),
    'plan, as JSON': () => on('statefulSets', 'plan', packing(), '--runs=2', '--output=json'),
    'plan, as Markdown and HTML': () => on('quotas', 'plan', packing(), '--runs=2', '--output=markdown', html),
    'plan of Volcano, as HTML': () => on('gangs', 'plan', capacity(), `--baseline=${proportion()}`, '--runs=2', html),
    'explain of all that is pending': () => on('overfull', 'explain'),
    'explain of a pod': () => on('overfull', 'explain', `big-${4 * nodes - 1}`),
    'explain of a pod with a claim': () => on('devices', 'explain', `p${5 * nodes - 1}`),
    'explain of all gangs': () => on('gangs', 'explain', capacity()),
    'capacity fit': () => on('deployments', 'capacity', 'fit', file('copy'), '--runs=2'),
    'capacity survive': () => on('deployments', 'capacity', 'survive', '--each=node', '--runs=2', html),
    'capacity survive, racks': () => on('deployments', 'capacity', 'survive', '--each=rack', '--runs=2'),
    'capacity survive, volumes': () => on('volumes', 'capacity', 'survive', '--each=node', '--runs=2'),
    'capacity survive, quotas': () => on('quotas', 'capacity', 'survive', '--each=node', '--runs=2'),
    'capacity survive, StatefulSets': () => on('statefulSets', 'capacity', 'survive', '--each=node', '--runs=2'),
    'capacity survive, pending pods': () => on('overfull', 'capacity', 'survive', '--each=node', '--runs=2'),
    'capacity survive, Volcano': () => on('lightGangs', 'capacity', 'survive', capacity(), '--each=node', '--runs=2'),
    'capacity survive, waiting gangs': () => on('gangs', 'capacity', 'survive', capacity(), '--each=rack', '--runs=2'),
    'capacity grow': () => on('overfull', 'capacity', 'grow', '--like=n0', '--runs=2'),
    'capacity shrink': () => on('quotas', 'capacity', 'shrink', '--runs=2'),
    'capacity shrink, StatefulSets': () => on('statefulSets', 'capacity', 'shrink', '--runs=2'),
    'capacity upgrade': () => on('quotas', 'capacity', 'upgrade', '--runs=2'),
    'capacity upgrade, StatefulSets': () => on('statefulSets', 'capacity', 'upgrade', '--runs=2'),
    'tune, five trials': () => on('overfull', 'tune', '--minimize=pending', '--trials=5'),
  };
}
