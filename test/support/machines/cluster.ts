import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import type { Child } from '../child.ts';
import { CONFIG_HEAD } from '../host.ts';
import { program, RELEASE } from '../programs.ts';
import { waitFor } from '../wait.ts';
import { HOST_NAMES, Network, type Machine } from './network.ts';

/** A kubelet takes a quarter of a minute for each restart, and far longer on a busy machine. */
export const PATIENT = { timeoutMs: 900_000, intervalMs: 500 };
export const ALL_HOSTS = HOST_NAMES.flatMap((name) => ['--host', name]);
/** The gate's own limit must not decide a test. */
export const GATED = ['--yes', '--settle=1s', '--timeout=15m'];

const COMPONENTS = {
  scheduler: 'kube-scheduler',
  apiserver: 'kube-apiserver',
  'controller-manager': 'kube-controller-manager',
};
const ADMIN = '/shared/kubernetes/super-admin.conf';

interface ClusterOptions {
  /** Each host runs an API server and a controller manager too. Otherwise one API server runs on the workstation. */
  isWhole?: boolean;
  /** The one to start with. The images of `RELEASE` are there as well. */
  release?: string;
}

/** The programs that a cluster needs, for `describeWithNetwork`. */
export const programsFor = (release = RELEASE) => ['etcd', 'kubectl', 'kubelet', `kubeadm@${release}`];

/** A kubeadm control plane on the three hosts, each under a real kubelet and containerd. etcd is on the workstation. */
export class Cluster extends Network {
  readonly #isWhole: boolean;
  readonly #release: string;

  constructor({ isWhole = false, release = RELEASE }: ClusterOptions = {}) {
    super();
    this.#isWhole = isWhole;
    this.#release = release;
  }

  override async start() {
    const releases = [...new Set([this.#release, RELEASE])];
    const folders = releases.map((release) => [`/opt/${release}`, path.dirname(program('kubeadm', release))]);
    await super.start({
      ...Object.fromEntries(folders),
      '/opt/bin/etcd': program('etcd'),
      '/opt/bin/kubectl': program('kubectl'),
    });
    const { workstation, hosts } = this;
    const components = this.#isWhole ? Object.keys(COMPONENTS) : ['scheduler'];

    workstation.write('/etc/kubeadm.yaml', await this.#kubeadmConfig(workstation));
    await workstation.sh(
      `etcd --data-dir /var/lib/etcd --listen-client-urls "http://$2:2379" --advertise-client-urls "http://$2:2379" >/var/log/etcd.log 2>&1 &
      for phase in 'certs all' 'kubeconfig super-admin' 'control-plane apiserver'; do "$1/kubeadm" init phase $phase --config /etc/kubeadm.yaml; done
      cp -a /etc/kubernetes /shared/
      bash /opt/rig/make-image.sh registry.k8s.io/pause:local /usr/bin/sleep infinity`,
      `/opt/${this.#release}`,
      workstation.address,
    );
    if (this.#isWhole) await workstation.sh(`sed -i "s/$1:/$2:/" ${ADMIN}`, workstation.address, hosts[0]!.address);
    else {
      const flags = workstation.read('/etc/kubernetes/manifests/kube-apiserver.yaml')!.match(/(?<=- )--.*/g)!;
      await workstation.sh(`/opt/${this.#release}/kube-apiserver "$@" >/var/log/kube-apiserver.log 2>&1 &`, ...flags);
    }
    for (const release of releases) {
      for (const name of components.map((phase) => COMPONENTS[phase])) {
        const tag = `registry.k8s.io/${name}:${await this.versionOf(release)}`;
        await workstation.sh('bash /opt/rig/make-image.sh "$@"', tag, `/opt/${release}/${name}`);
      }
    }
    if (!this.#isWhole) await this.#awaitApiServer();
    await Promise.all(hosts.map((host) => this.#startHost(host, components)));
    await this.#awaitApiServer();
    await this.kubectl('create', '-f', this.#workerFile());
    await this.settled();
  }

  versionOf(release: string) {
    return this.workstation.sh(`/opt/${release}/kubeadm version -o short`);
  }

  kubectl(...args: string[]) {
    return this.workstation.sh(`kubectl --kubeconfig ${ADMIN} "$@"`, ...args);
  }

  /** Writes NAME.yaml on the workstation. `running` gives that name for a scheduler that has loaded it. */
  config(name: string, more = '') {
    const profiles = `profiles:\n  - schedulerName: default-scheduler\n  - schedulerName: is-${name}\n`;
    this.workstation.write(`/root/${name}.yaml`, CONFIG_HEAD + profiles + more);
    return `${name}.yaml`;
  }

  /** The config that each host's scheduler has loaded, from the scheduler itself: `stock` for none, `down` for no answer. */
  running(hosts = this.hosts) {
    const ask = async (host: Machine) => {
      const get = `kubectl --kubeconfig ${ADMIN} -s https://127.0.0.1:10259 --insecure-skip-tls-verify get --raw`;
      const answer = await host.sh(`${get} /readyz; ${get} /configz`).catch(() => undefined);
      return answer === undefined ? 'down' : (/"is-(\w+)"/.exec(answer)?.[1] ?? 'stock');
    };
    return Promise.all(hosts.map(ask));
  }

  /** Waits until every scheduler answers and one leads, and gives what they run. */
  settled() {
    return waitFor(
      'every scheduler',
      async () => {
        const running = await this.running();
        return !running.includes('down') && (await this.leader()) && running;
      },
      PATIENT,
    );
  }

  /** Fails if the command ends without printing that. */
  async awaitOutput(child: Child, pattern: RegExp) {
    await waitFor(`the output ${pattern}`, () => !child.running || pattern.test(child.output), {
      ...PATIENT,
      intervalMs: 50,
    });
    expect(child.output).toMatch(pattern);
  }

  /** By the lease. */
  async leader() {
    const holder = await this.kubectl(
      'get',
      'lease',
      '-n',
      'kube-system',
      'kube-scheduler',
      '-o',
      'jsonpath={.spec.holderIdentity}',
    );
    return this.hosts.find(({ name }) => holder.startsWith(`${name}_`));
  }

  /** Keeps creating pods until the test ends. `waits` has how long each took to be bound, in milliseconds. */
  async bindPods() {
    const script = `echo $$ >/run/binder.pid; KUBECONFIG=${ADMIN} exec /opt/node /opt/rig/bind-pods.mjs`;
    const child = this.workstation.start(script);
    onTestFinished(async () => {
      if (child.running) await this.workstation.sh('kill $(cat /run/binder.pid)');
    });
    const waits = () => child.stdout.split('\n').filter(Boolean).map(Number);
    /** Waits until a pod that did not exist yet has been bound. */
    const next = async () => {
      const count = waits().length;
      await waitFor('a pod to be bound', () => !child.running || waits().length > count + 1, PATIENT);
      expect(child.running, child.output).toBe(true);
    };
    await next();
    const before = waits().length;
    return { next, waits: () => waits().slice(before) };
  }

  #awaitApiServer() {
    return waitFor('the API server', () => this.kubectl('get', '--raw', '/readyz'), PATIENT);
  }

  /** A node without a kubelet, so that the pods which are bound to it cost nothing. */
  #workerFile() {
    const allocatable = { cpu: '8', memory: '8Gi', pods: '110' };
    const node = { kind: 'Node', metadata: { name: 'worker', labels: { role: 'worker' } }, status: { allocatable } };
    this.workstation.write('/tmp/worker.json', JSON.stringify({ apiVersion: 'v1', ...node }));
    return '/tmp/worker.json';
  }

  async #startHost(host: Machine, components: string[]) {
    host.write('/etc/kubeadm.yaml', await this.#kubeadmConfig(host));
    const phases = ['certs all', 'kubeconfig all', ...components.map((name) => `control-plane ${name}`)];
    await host.sh(
      `bin=$1 address=$2; shift 2
      mkdir -p /etc/kubernetes/pki; cp /shared/kubernetes/pki/{ca,front-proxy-ca,sa}.* /etc/kubernetes/pki/
      for phase; do $bin/kubeadm init phase $phase --config /etc/kubeadm.yaml; done
      bash /opt/rig/start-kubelet.sh $bin/kubelet $address`,
      `/opt/${this.#release}`,
      host.address,
      ...phases,
    );
  }

  async #kubeadmConfig({ name, address }: Machine) {
    const apiServer = this.#isWhole ? address : this.workstation.address;
    return `apiVersion: kubeadm.k8s.io/v1beta4
kind: InitConfiguration
localAPIEndpoint: { advertiseAddress: ${apiServer} }
nodeRegistration: { name: ${name}, criSocket: "unix:///run/containerd/containerd.sock" }
---
apiVersion: kubeadm.k8s.io/v1beta4
kind: ClusterConfiguration
kubernetesVersion: ${await this.versionOf(this.#release)}
encryptionAlgorithm: ECDSA-P256
etcd: { external: { endpoints: ["http://${this.workstation.address}:2379"] } }
apiServer: { extraArgs: [{ name: disable-admission-plugins, value: ServiceAccount }] }
`;
  }
}
