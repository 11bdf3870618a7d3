import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Api } from './api.ts';
import { Child, freePort, retryOnPortRace } from './child.ts';
import { startKubelet } from './kubelet.ts';
import { program, RELEASE } from './programs.ts';
import { waitFor } from './wait.ts';

const STOWAGE = path.resolve(import.meta.dirname, '../../dist/stowage.js');
const RBAC = 'rbac.authorization.k8s.io';

export interface ControlPlaneOptions {
  release?: string;
  /** After the fixture's own, so they win. */
  apiServerFlags?: string[];
  /** A folder that `saveEtcd` wrote. The cluster starts with a copy of its objects. */
  savedEtcd?: string;
}

/** A real etcd and API server on loopback, with no kubelet and no controllers until they are asked for. */
export class ControlPlane extends Api {
  readonly release: string;
  /** A scratch folder, removed by `stop`. */
  folder = '';
  /** The path of an administrator's kubeconfig. */
  kubeconfig = '';
  readonly #flags: string[];
  readonly #savedEtcd: string | undefined;
  #etcd?: Child;
  #etcdFolder = '';
  etcdUrl = '';
  #apiServer?: Child;
  #started: { stop(): Promise<unknown> }[] = [];

  constructor({ release = RELEASE, apiServerFlags = [], savedEtcd }: ControlPlaneOptions = {}) {
    super();
    this.release = release;
    this.#flags = apiServerFlags;
    this.#savedEtcd = savedEtcd;
  }

  async start() {
    this.folder = mkdtempSync(path.join(tmpdir(), 'stowage-control-plane-'));
    this.token = randomUUID();
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    this.writeFile('sa.key', privateKey.export({ type: 'pkcs1', format: 'pem' }));
    this.writeFile('tokens.csv', `${this.token},admin,1,"system:masters"\n`);
    try {
      await retryOnPortRace(() => this.#startEtcd());
      await retryOnPortRace(async () => {
        this.url = `https://127.0.0.1:${await freePort()}`;
        await this.#launchApiServer();
      });
    } catch (error) {
      await this.stop();
      throw error;
    }
    this.kubeconfig = this.writeKubeconfig();
    return this;
  }

  async stop() {
    await this.stopPrograms();
    await this.stopApiServer();
    await this.#etcd?.stop();
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
  }

  /** Stops all that was started on top of etcd and the API server. */
  async stopPrograms() {
    await Promise.all(this.#started.splice(0).map((started) => started.stop()));
  }

  /** Kills the API server. etcd keeps the objects. */
  async stopApiServer() {
    await this.#apiServer?.stop();
    this.closeConnections();
  }

  /** Stops the API server and etcd for good, and copies etcd's data to `folder`. */
  async saveEtcd(folder: string) {
    await this.stopApiServer();
    await this.#etcd!.stop('SIGTERM');
    cpSync(path.join(this.folder, this.#etcdFolder), folder, { recursive: true });
  }

  /** Brings it back on the same address, with the same certificate. */
  async restartApiServer() {
    await this.stopApiServer();
    await retryOnPortRace(() => this.#launchApiServer());
  }

  /** Writes into the scratch folder, and gives the path. */
  writeFile(name: string, content: string | Uint8Array) {
    writeFileSync(path.join(this.folder, name), content);
    return path.join(this.folder, name);
  }

  /** A new kubeconfig file. `cluster` is merged into the entry for this server; `user` replaces the administrator. */
  writeKubeconfig({ user = { token: this.token }, cluster = {} }: { user?: object; cluster?: object } = {}) {
    const server = { server: this.url, 'certificate-authority-data': btoa(this.ca), ...cluster };
    const config = {
      apiVersion: 'v1',
      kind: 'Config',
      clusters: [{ name: 'test', cluster: server }],
      users: [{ name: 'test', user }],
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
      'current-context': 'test',
    };
    return this.writeFile(`kubeconfig-${randomUUID()}`, JSON.stringify(config));
  }

  /** Creates a ServiceAccount that is granted `rules` cluster-wide, and gives a kubeconfig for it. */
  async serviceAccountKubeconfig(name: string, rules: any[], namespace = 'default') {
    await this.create({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name, namespace } });
    const metadata = { name: `test:${namespace}:${name}` };
    await this.create({ apiVersion: `${RBAC}/v1`, kind: 'ClusterRole', metadata, rules });
    await this.create({
      apiVersion: `${RBAC}/v1`,
      kind: 'ClusterRoleBinding',
      metadata,
      roleRef: { apiGroup: RBAC, kind: 'ClusterRole', name: metadata.name },
      subjects: [{ kind: 'ServiceAccount', name, namespace }],
    });
    const rule = rules.find((candidate) => candidate.resources);
    if (rule) await this.whenGranted(`system:serviceaccount:${namespace}:${name}`, rule);
    return this.writeKubeconfig({ user: { token: await this.serviceAccountToken(name, namespace) } });
  }

  /** A new token for a ServiceAccount that exists. */
  async serviceAccountToken(name: string, namespace = 'default'): Promise<string> {
    const route = `/api/v1/namespaces/${namespace}/serviceaccounts/${name}/token`;
    return (await this.request('POST', route, { spec: {} })).status.token;
  }

  /** Any program, with KUBECONFIG naming this cluster. `stopPrograms` and `stop` end it. */
  startProgram(file: string, args: string[], env: NodeJS.ProcessEnv = {}) {
    const own = { KUBECONFIG: this.kubeconfig, KUBERNETES_SERVICE_HOST: undefined, NO_COLOR: '1' };
    const child = new Child(file, args, { cwd: this.folder, env: { ...process.env, ...own, ...env } });
    this.#started.push(child);
    return child;
  }

  /** The built CLI. */
  startStowage(args: string[], env?: NodeJS.ProcessEnv) {
    return this.startProgram(process.execPath, [STOWAGE, ...args], env);
  }

  /** `config` holds KubeSchedulerConfiguration fields; the connection is filled in, and leader election is off. */
  startScheduler({ config = {} as Record<string, any>, flags = [] as string[], release = this.release } = {}) {
    const whole = {
      apiVersion: 'kubescheduler.config.k8s.io/v1',
      kind: 'KubeSchedulerConfiguration',
      leaderElection: { leaderElect: false },
      ...config,
      clientConnection: { qps: 1000, burst: 1000, ...config.clientConnection, kubeconfig: this.kubeconfig },
    };
    const file = this.writeFile(`scheduler-${randomUUID()}.json`, JSON.stringify(whole));
    return this.startProgram(program('kube-scheduler', release), [`--config=${file}`, '--secure-port=0', ...flags]);
  }

  /** Runs only the controllers named, as the node lifecycle controller would taint nodes that have no kubelet. */
  startControllerManager(controllers = ['deployment', 'replicaset', 'disruption'], flags: string[] = []) {
    return this.startProgram(program('kube-controller-manager', this.release), [
      `--kubeconfig=${this.kubeconfig}`,
      `--controllers=${controllers.join(',')}`,
      ...'--leader-elect=false --secure-port=0 --kube-api-qps=500 --kube-api-burst=500'.split(' '),
      ...flags,
    ]);
  }

  startKubelet(pauseMs?: number, down?: ReadonlySet<string>) {
    const kubelet = startKubelet(this, pauseMs, down);
    this.#started.push(kubelet);
    return kubelet;
  }

  async #startEtcd() {
    const url = (this.etcdUrl = `http://127.0.0.1:${await freePort()}`);
    this.#etcdFolder = `etcd-${randomUUID()}`;
    if (this.#savedEtcd) cpSync(this.#savedEtcd, path.join(this.folder, this.#etcdFolder), { recursive: true });
    const flags = `--data-dir=${this.#etcdFolder} --unsafe-no-fsync --quota-backend-bytes=8000000000
      --listen-client-urls=${url} --advertise-client-urls=${url} --listen-peer-urls=http://127.0.0.1:0`;
    this.#etcd = new Child(program('etcd'), flags.split(/\s+/), { cwd: this.folder });
    // Its own word, since whatever answers on the port may be another test's etcd.
    await this.#etcd.waitForOutput('ready to serve client requests');
  }

  async #launchApiServer() {
    const flags = `--etcd-servers=${this.etcdUrl} --secure-port=${new URL(this.url).port} --cert-dir=certs
      --bind-address=127.0.0.1 --advertise-address=127.0.0.1 --endpoint-reconciler-type=none
      --token-auth-file=tokens.csv --authorization-mode=RBAC --service-cluster-ip-range=10.96.0.0/16
      --service-account-key-file=sa.key --service-account-signing-key-file=sa.key
      --service-account-issuer=https://test.invalid --profiling=false
      --disable-admission-plugins=ServiceAccount,TaintNodesByCondition`;
    const args = [...flags.split(/\s+/), ...this.#flags];
    this.#apiServer = new Child(program('kube-apiserver', this.release), args, { cwd: this.folder });
    await this.#apiServer.waitFor('the API server is ready', async () => {
      this.ca = readFileSync(path.join(this.folder, 'certs/apiserver.crt'), 'utf8');
      await this.request('GET', '/readyz');
      await this.request('GET', '/api/v1/namespaces/kube-system');
      return this.request('GET', '/api/v1/namespaces/default');
    });
  }

  /** The authorizer learns of a binding a moment after it is stored. */
  async whenGranted(user: string, { apiGroups, resources, verbs, resourceNames }: any, namespace?: string) {
    const [resource, subresource] = resources[0].split('/');
    const resourceAttributes = {
      namespace,
      group: apiGroups[0],
      resource,
      subresource,
      verb: verbs[0],
      name: resourceNames?.[0],
    };
    await waitFor(`${user} to get its role`, async () => {
      const route = '/apis/authorization.k8s.io/v1/subjectaccessreviews';
      return (await this.request('POST', route, { spec: { user, resourceAttributes } })).status.allowed;
    });
  }
}
