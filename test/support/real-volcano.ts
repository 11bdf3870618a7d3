// Runs Volcano's own programs on a real API server. See test/conformance/README.md for the folder that holds them.
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import path from 'node:path';
import { json, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse, stringify } from 'yaml';
import { QUEUE_GATE } from '../../src/engine/volcano/queue-gate.ts';
import { createAuthority } from './certificates.ts';
import { freePort, type Child } from './child.ts';
import type { ControlPlane } from './control-plane.ts';
import { answerAsExtender } from './volcano-extender.ts';
import { waitFor } from './wait.ts';

const VOLCANO = 'scheduling.volcano.sh/v1beta1';
const DEVICES = 'resource.k8s.io/v1';
/** The kinds that a case may have, in the order to create them. Queues are last: a group without one is left alone. */
const KINDS = {
  Node: '/api/v1/nodes',
  HyperNode: '/apis/topology.volcano.sh/v1alpha1/hypernodes',
  Numatopology: '/apis/nodeinfo.volcano.sh/v1alpha1/numatopologies',
  DeviceClass: `/apis/${DEVICES}/deviceclasses`,
  ResourceSlice: `/apis/${DEVICES}/resourceslices`,
  ResourceClaim: `/apis/${DEVICES}/namespaces/*/resourceclaims`,
  PodDisruptionBudget: '/apis/policy/v1/namespaces/*/poddisruptionbudgets',
  ResourceQuota: '/api/v1/namespaces/*/resourcequotas',
  Pod: '/api/v1/namespaces/*/pods',
  PodGroup: `/apis/${VOLCANO}/namespaces/*/podgroups`,
  Queue: `/apis/${VOLCANO}/queues`,
};
/** The bits of Volcano's `TaskStatus`. */
const [BINDING, BOUND, RUNNING, RELEASING] = [8, 16, 32, 64];
const QUIET_CYCLES = 3;
const OFTEN = { intervalMs: 10 };

/** The path of one of Volcano's programs, or of its `crds`, if STOWAGE_VOLCANO has it for that release. */
export function volcanoPath(release: string, name: string) {
  const file = process.env.STOWAGE_VOLCANO && path.resolve(process.env.STOWAGE_VOLCANO, release, name);
  return file && existsSync(file) ? file : undefined;
}

export async function installVolcanoCrds(plane: ControlPlane, release: string, only = /./) {
  const folder = volcanoPath(release, 'crds')!;
  for (const file of readdirSync(folder).filter((name) => only.test(name)))
    await plane.create(parse(readFileSync(path.join(folder, file), 'utf8')));
}

const AS_POD = `account=/var/run/secrets/kubernetes.io/serviceaccount
mount -t tmpfs none /var/run && mkdir -p $account && cp token ca.crt $account && exec "$@"`;

/** deviceshare reads its ConfigMap only with a pod's credentials. `asPod` gives it the plane's, in a mount namespace. */
export function startVcScheduler(
  plane: ControlPlane,
  release: string,
  confFile: string,
  flags: string[] = [],
  asPod = false,
) {
  const args = [`--kubeconfig=${plane.kubeconfig}`, `--scheduler-conf=${confFile}`, '--leader-elect=false', ...flags];
  const [file, env] = [volcanoPath(release, 'vc-scheduler')!, { DEBUG_SOCKET_DIR: plane.folder }];
  if (!asPod) return plane.startProgram(file, args, env);
  plane.writeFile('token', plane.token);
  plane.writeFile('ca.crt', plane.ca);
  const { hostname, port } = new URL(plane.url);
  const service = { KUBERNETES_SERVICE_HOST: hostname, KUBERNETES_SERVICE_PORT: port };
  return plane.startProgram('unshare', ['-rm', 'sh', '-c', AS_POD, 'sh', file, ...args], { ...env, ...service });
}

/** Starts Volcano's webhook, and then its controller. */
export async function startVolcanoManagers(plane: ControlPlane, release: string) {
  const [authority, port] = [await createAuthority(), await freePort()];
  const { cert, key } = await authority.issue();
  const url = `https://127.0.0.1:${port}`;
  const groups = {
    jobs: 'batch',
    queues: 'scheduling',
    podgroups: 'scheduling',
    cronjobs: 'batch',
    hypernodes: 'topology',
    jobflows: 'flow',
  };
  const hooks = Object.entries(groups).flatMap(([resource, group]) =>
    Object.entries({ mutate: 'Mutating', validate: 'Validating' })
      .filter(([verb]) => verb === 'validate' || resource === 'jobs' || resource === 'queues')
      .map(([verb, kind]) => ({ resource, group, verb, kind })),
  );
  for (const { resource, group, verb, kind } of hooks) {
    const operations = resource === 'queues' && verb === 'validate' ? ['CREATE', 'UPDATE'] : ['CREATE'];
    const webhook = {
      name: `${verb}.${resource}.volcano.sh`,
      clientConfig: { url: `${url}/${resource}/${verb}`, caBundle: btoa(authority.ca) },
      rules: [{ apiGroups: [`${group}.volcano.sh`], apiVersions: ['*'], operations, resources: [resource] }],
      admissionReviewVersions: ['v1'],
      sideEffects: 'None',
      timeoutSeconds: 30,
    };
    await plane.create({
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind: `${kind}WebhookConfiguration`,
      metadata: { name: `volcano-admission-service-${resource}-${verb}` },
      webhooks: [webhook],
    });
  }
  const start = (name: string, flags: object) =>
    plane.startProgram(
      volcanoPath(release, name)!,
      Object.entries({ kubeconfig: plane.kubeconfig, v: 3, ...flags }).map(([flag, value]) => `--${flag}=${value}`),
    );
  const webhook = start('vc-webhook-manager', {
    'listen-address': '127.0.0.1',
    port,
    'webhook-url': url,
    'ca-cert-file': plane.writeFile('webhook-ca.pem', authority.ca),
    'tls-cert-file': plane.writeFile('webhook.pem', cert),
    'tls-private-key-file': plane.writeFile('webhook.key', key),
    'enabled-admission': hooks.map(({ resource, verb }) => `/${resource}/${verb}`).join(),
  });
  const listens = () =>
    new Promise((resolve) => {
      const socket = connect(port, '127.0.0.1', () => resolve(socket.end())).on('error', () => resolve(false));
    });
  await webhook.waitFor('the webhook to listen', listens);
  start('vc-controller-manager', {
    'leader-elect': false,
    controllers: '+job-controller,+pg-controller,+queue-controller,+cronjob-controller,+jobflow-controller',
  });
}

/** A cycle that has taken its snapshot and waits to go on. */
interface HeldCycle {
  confId: string;
  snapshot: any;
  response: ServerResponse;
}

/**
 * One vc-scheduler that runs case after case, a cycle at a time. Every conf gets the extender plugin,
 * with a call as each cycle opens. Holding that call stops the scheduler, and its body shows the cycle's snapshot.
 */
export class SteppedVolcano {
  readonly #plane: ControlPlane;
  readonly #server = createServer((request, response) => {
    const confId = request.url!.split('/')[1]!;
    if (confId === 'api') return void text(request).then((form) => response.end(this.#answerQuery(form)));
    if (!request.url!.endsWith('/open')) {
      return void text(request).then((sent) => {
        const { status, body } = answerAsExtender(request.url!, sent);
        response.writeHead(status).end(body);
      });
    }
    void json(request).then((snapshot) => (this.#held = { confId, snapshot, response }));
  });
  readonly #used = new Set<string>([KINDS.Queue]);
  readonly #kept = new Map<string, string>();
  readonly #idlePlugins: object[];
  #scheduler!: Child;
  #held: HeldCycle | undefined;
  #confs = 0;
  /** By node: percentages of cpu and memory. */
  #usage: Record<string, { cpu: number; memory: number }> = {};

  /** `idlePlugins` run between cases. deviceshare must, since it reads a node's cards only as the node arrives. */
  constructor(plane: ControlPlane, idlePlugins: object[] = []) {
    this.#plane = plane;
    this.#idlePlugins = idlePlugins;
  }

  async start(release: string, flags: string[] = [], asPod = false) {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    mkdirSync(path.join(this.#plane.folder, 'conf'), { recursive: true });
    const file = this.#writeConf(this.#idleConf());
    this.#scheduler = startVcScheduler(this.#plane, release, file, ['--schedule-period=20ms', '-v=2', ...flags], asPod);
    await this.#nextCycle();
    return this;
  }

  async stop() {
    await this.#scheduler.stop();
    this.#server.closeAllConnections();
    this.#server.close();
    await this.#clear();
  }

  /** The pods and groups after exactly one cycle. */
  async oneCycle(objects: any[], conf: any, usage = {}) {
    this.#usage = usage;
    await this.#open(objects, conf);
    await this.#load(this.#idleConf());
    const next = await this.#nextCycle();
    // Nothing in a snapshot shows that a gate is being lifted.
    if (objects.some(({ metadata }) => metadata.annotations?.[QUEUE_GATE])) await sleep(1000);
    return this.#stateAfter(next);
  }

  /** The pods and groups once cycles change nothing more. Bound pods start to run, and evicted ones go for good. */
  async settle(objects: any[], conf: any) {
    await this.#open(objects, conf);
    let [last, quiet] = ['', 0];
    for (;;) {
      const state = await this.#stateAfter(await this.#nextCycle());
      for (const pod of state.pods) {
        if (pod.metadata.deletionTimestamp) await this.#plane.delete(pod);
        else if (pod.spec.nodeName && pod.status.phase === 'Pending')
          await this.#plane.updateStatus(pod, { phase: 'Running' });
      }
      const now = JSON.stringify([...state.pods, ...state.groups].map(({ spec, status }) => [spec, status?.phase]));
      [last, quiet] = [now, now === last ? quiet + 1 : 0];
      if (quiet < QUIET_CYCLES) continue;
      await this.#load(this.#idleConf());
      await this.#nextCycle();
      return state;
    }
  }

  /** Replaces the cluster, and stops in the conf's first cycle, whose snapshot is known to hold all of the new one. */
  async #open(objects: any[], conf: any) {
    for (let pauseMs = conf.metrics ? 500 : 20; pauseMs < 10_000; pauseMs *= 3) {
      await this.#clear();
      const created = await this.#create(objects);
      const confId = await this.#load(conf);
      await sleep(pauseMs);
      const cycle = await this.#nextCycle();
      if (cycle.confId === confId && isComplete(cycle.snapshot, created) && this.#hasUsage(cycle)) return;
      await this.#load(this.#idleConf());
      await this.#nextCycle();
    }
    throw new Error(`vc-scheduler never saw the whole case:\n${this.#scheduler.output.slice(-2000)}`);
  }

  async #clear() {
    const deletions = [...this.#used].map((route) => this.#plane.request('DELETE', route, { gracePeriodSeconds: 0 }));
    await Promise.all(deletions);
    // No controller runs that would let go of an allocated claim.
    for (const claim of [...this.#used].some((route) => route.endsWith('claims'))
      ? await this.#plane.list(DEVICES, 'ResourceClaim')
      : [])
      await this.#plane.patch(claim, { metadata: { finalizers: null } });
    this.#used.clear();
  }

  async #create(objects: any[]) {
    const plane = this.#plane;
    for (const object of objects.filter(({ kind }) => kind === 'Namespace' || kind === 'PriorityClass'))
      await this.#keep(object);
    const created: any[] = [];
    for (const [kind, route] of Object.entries(KINDS)) {
      const own = objects.filter((object) => object.kind === kind);
      for (const { metadata } of own) this.#used.add(route.replace('*', metadata.namespace));
      if (kind !== 'PodGroup' && kind !== 'Queue') {
        created.push(...(await Promise.all(own.map((object) => this.#createOne(object)))));
        continue;
      }
      // Their age breaks ties, and the API server sets it in whole seconds.
      const age = ({ metadata }: any) => metadata.creationTimestamp ?? '';
      own.sort((a, b) => `${age(a)} ${keyOf(a)}`.localeCompare(`${age(b)} ${keyOf(b)}`));
      for (const [i, object] of own.entries()) {
        if (i > 0 && age(object) !== age(own[i - 1])) await sleep(1000);
        // A PodGroup has no status subresource.
        if (kind === 'Queue') created.push(await plane.create(fresh(object)));
        else created.push(await plane.request('POST', route.replace('*', object.metadata.namespace), fresh(object)));
      }
    }
    return created;
  }

  async #createOne({ status, ...object }: any) {
    const isDefault = object.kind === 'Pod' && status?.phase === 'Pending' && !status.nominatedNodeName;
    const created = await this.#plane.create(fresh({ ...object, status: isDefault ? undefined : status }));
    if (!object.metadata.deletionTimestamp) return created;
    await this.#plane.delete(created, { gracePeriodSeconds: 3600 });
    return this.#plane.get(created);
  }

  /** Creates an object that stays from case to case, unless a case has another of its name. */
  async #keep(object: any) {
    const key = `${object.kind} ${object.metadata.name}`;
    const value = JSON.stringify([object.value, object.globalDefault, object.preemptionPolicy]);
    if (this.#kept.get(key) === value || object.metadata.name.startsWith('system-')) return;
    this.#kept.set(key, value);
    if (object.kind === 'PriorityClass') await this.#plane.delete(object);
    if (!(await this.#plane.get(object))) await this.#plane.create(fresh({ ...object, status: undefined }));
    // Admission learns of it a moment later.
    await sleep(500);
  }

  /** Waits for the bindings and evictions of the cycle before this one to reach the API server. */
  async #stateAfter({ snapshot }: HeldCycle) {
    const tasks = new Map(tasksOf(snapshot).map((task) => [task.UID, task.Status]));
    const hasArrived = ({ metadata, spec }: any) =>
      tasks.get(metadata.uid) === BINDING
        ? spec.nodeName
        : tasks.get(metadata.uid) !== RELEASING || metadata.deletionTimestamp;
    const pods = await waitFor('the decisions of a cycle', async () => {
      const found = await this.#plane.list('v1', 'Pod');
      return found.every(hasArrived) && found;
    });
    return { pods, groups: await this.#plane.list(VOLCANO, 'PodGroup') };
  }

  async #nextCycle() {
    this.#held?.response.end('{}');
    this.#held = undefined;
    const cycle = await waitFor('a cycle', () => this.#held ?? !this.#scheduler.running, OFTEN);
    if (cycle === true) throw new Error(`vc-scheduler exited:\n${this.#scheduler.output.slice(-6000)}`);
    return cycle;
  }

  /** Stands in for the Prometheus of a conf that has `metrics`. */
  #answerQuery(form: string) {
    const query = new URLSearchParams(form).get('query')!;
    const usage = this.#usage[/instance="([^"]+)"/.exec(query)![1]!];
    const result = usage ? [{ metric: {}, value: [0, String(query.includes('cpu') ? usage.cpu : usage.memory)] }] : [];
    return JSON.stringify({ status: 'success', data: { resultType: 'vector', result } });
  }

  #hasUsage({ snapshot }: HeldCycle) {
    return Object.entries(this.#usage).every(
      ([name, { cpu }]) => snapshot.Nodes[name].ResourceUsage?.CPUUsageAvg?.['10m'] === cpu,
    );
  }

  #idleConf() {
    return { actions: 'shuffle', tiers: [{ plugins: this.#idlePlugins }] };
  }

  async #load(conf: any) {
    this.#scheduler.output = '';
    this.#writeConf(conf);
    await waitFor('the conf to load', () => /load\w+ scheduler conf/i.test(this.#scheduler.output), OFTEN);
    return String(this.#confs);
  }

  #writeConf(conf: any) {
    const address = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    // The interval is read only at start.
    const metrics = { ...conf.metrics, address, interval: '100ms' };
    const args = {
      'extender.urlPrefix': `${address}/${++this.#confs}`,
      'extender.httpTimeout': '1h',
      'extender.onSessionOpenVerb': 'open',
    };
    const tiers = structuredClone(conf.tiers);
    const own = tiers.flatMap(({ plugins }: any) => plugins).find(({ name }: any) => name === 'extender');
    if (own) Object.assign(own.arguments, args);
    else tiers.push({ plugins: [{ name: 'extender', arguments: args }] });
    const file = path.join(this.#plane.folder, 'conf/scheduler.conf');
    renameSync(this.#plane.writeFile('next.conf', stringify({ ...conf, tiers, metrics })), file);
    return file;
  }
}

const keyOf = ({ metadata: { namespace, name } }: any) => (namespace ? `${namespace}/${name}` : name);

const tasksOf = (snapshot: any) => Object.values<any>(snapshot.Jobs).flatMap(({ Tasks }) => Object.values<any>(Tasks));

/** Without the metadata that only the API server may set. */
function fresh({ metadata: { name, namespace, labels, annotations }, ...object }: any) {
  return { ...object, metadata: { name, namespace, labels, annotations } };
}

/** Whether the snapshot has exactly these nodes, queues and groups, and every pod in its latest version. */
function isComplete(snapshot: any, created: any[]) {
  const versionOf = ({ metadata }: any) => `${metadata.uid} ${metadata.resourceVersion}`;
  const onNodes = Object.values<any>(snapshot.Nodes).flatMap(({ Tasks }) => Object.values<any>(Tasks));
  const seen = new Set(
    [
      ...Object.values<any>(snapshot.Nodes).map(({ Node }) => Node),
      ...Object.values<any>(snapshot.Queues).map(({ Queue }) => Queue),
      ...Object.values<any>(snapshot.Jobs).map(({ PodGroup }) => PodGroup),
      ...[...tasksOf(snapshot), ...onNodes].map(({ Pod }) => Pod),
    ].map((object) => versionOf({ metadata: object.metadata ?? object })),
  );
  const has = (kind: string, key: string) => created.some((object) => object.kind === kind && keyOf(object) === key);
  const isInJob = ({ metadata }: any) =>
    `${metadata.namespace}/${metadata.annotations?.['scheduling.k8s.io/group-name']}` in snapshot.Jobs;
  const expected = created.filter((object) => {
    if (object.kind === 'PodGroup') return has('Queue', object.spec.queue);
    if (object.kind === 'Pod') return isInJob(object) || object.spec.nodeName;
    return object.kind === 'Node' || object.kind === 'Queue';
  });
  const isPlaced = ({ Status }: any) => [BOUND, RUNNING, RELEASING].includes(Status);
  return (
    seen.size === expected.length &&
    expected.every((object) => seen.has(versionOf(object))) &&
    tasksOf(snapshot).every((task) => !isPlaced(task) || onNodes.some(({ UID }) => UID === task.UID))
  );
}
