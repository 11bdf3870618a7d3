// Machines in private namespaces, on a network of their own with no way out. Nothing that runs there can write to
// the real machine, and all of it ends with the test process.
import { execFile, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe } from 'vitest';
import { Child } from '../child.ts';
import { describeWithPrograms } from '../kubernetes.ts';
import { debianPackages } from './debian.ts';

const ROOT = path.resolve(import.meta.dirname, '../../..');
const OWN_NAMESPACES = ['--mount', '--net', '--pid', '--ipc', '--uts'];
/** sshd and sudo need users besides root. Those map to ids that nobody has outside. */
const ID_MAP = '0 0 1\n1 2000000001 65535\n';
const SYSTEM_PATH = '/usr/sbin:/usr/bin';
const ENV = ['HOME=/root', `PATH=/opt/bin:${SYSTEM_PATH}`, 'NO_COLOR=1'];
export const HOST_NAMES = ['cp1', 'cp2', 'cp3'];

const run = promisify(execFile);

/** User and mount namespaces that last as long as `owner`. `enter` has the options of nsenter for them. */
export async function newUserNamespace() {
  const owner = new Child('unshare', ['--user', '--mount', 'sh', '-c', 'echo ready; exec sleep infinity']);
  await owner.waitForOutput('ready');
  for (const map of ['uid_map', 'gid_map']) fs.writeFileSync(`/proc/${owner.process.pid}/${map}`, ID_MAP);
  return { owner, enter: ['--target', String(owner.process.pid), '--user', '--mount'] };
}

export class Machine {
  readonly name: string;
  readonly address: string;
  /** Of its first process, as the real machine numbers it. */
  readonly pid: number;

  constructor(name: string, address: string, pid: number) {
    this.name = name;
    this.address = address;
    this.pid = pid;
  }

  /** Starts a shell script, whose arguments are "$@". */
  start(script: string, ...args: string[]) {
    const enter = ['--target', String(this.pid), '--user', ...OWN_NAMESPACES, '--root', '--wd'];
    return new Child('nsenter', [...enter, 'env', '-i', ...ENV, 'bash', '-ec', script, this.name, ...args]);
  }

  /** Gives what the script printed, and rejects if it fails. */
  async sh(script: string, ...args: string[]) {
    const child = this.start(script, ...args);
    if ((await child.exited) !== 0) throw new Error(`On ${this.name}, this failed: ${script}\n${child.output}`);
    return child.stdout.trim();
  }

  /** Where one of its files is for the test. */
  at(file: string) {
    return `/proc/${this.pid}/root${file}`;
  }

  read(file: string) {
    return fs.existsSync(this.at(file)) ? fs.readFileSync(this.at(file), 'utf8') : undefined;
  }

  write(file: string, text: string) {
    fs.mkdirSync(path.dirname(this.at(file)), { recursive: true });
    fs.writeFileSync(this.at(file), text);
  }
}

/** A workstation, which has the single executable and ssh, and three hosts with sshd. None has Node on its PATH. */
export class Network {
  workstation!: Machine;
  hosts: Machine[] = [];
  readonly #children: Child[] = [];
  #folder = '';

  /** `mounts` has folders of the real machine, by where every machine is to see them. */
  async start(mounts: Record<string, string> = {}) {
    const scratch = path.join((this.#folder = fs.mkdtempSync(path.join(tmpdir(), 'stowage-machines-'))), 'scratch');
    fs.mkdirSync(scratch);
    const { owner, enter } = await newUserNamespace();
    this.#keep(owner);
    await run('nsenter', [...enter, 'sh', '-ec', 'mount -t tmpfs scratch "$0"; mkdir -m 755 "$0/shared"', scratch]);

    const boot = async (name: string, index: number, own: Record<string, string>) => {
      const binds = Object.entries({ '/opt/rig': import.meta.dirname, ...mounts, ...own }).flatMap(([to, from]) => [
        from,
        to,
      ]);
      const unshare = ['unshare', ...OWN_NAMESPACES, '--fork', '--kill-child'];
      const args = [
        path.join(import.meta.dirname, 'boot.sh'),
        name,
        scratch,
        debianPackages(),
        process.execPath,
        ...binds,
      ];
      const child = this.#keep(
        new Child('nsenter', [...enter, ...unshare, 'bash', ...args], { env: { PATH: SYSTEM_PATH } }),
      );
      await child.waitForOutput('booted');
      const { pid } = child.process;
      return new Machine(
        name,
        `198.51.100.${10 + index}`,
        Number(fs.readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')),
      );
    };
    const tools = { '/opt/bin/stowage': await this.#executable(), '/opt/node': process.execPath, '/opt/package': ROOT };
    this.workstation = await boot('workstation', 0, tools);
    this.hosts = await Promise.all(HOST_NAMES.map((name, index) => boot(name, index + 1, {})));
    await this.#connect();
  }

  async stop() {
    await Promise.all(this.#children.map((child) => child.stop()));
    if (this.#folder) fs.rmSync(this.#folder, { recursive: true, force: true });
  }

  /** Pulls a host's cable, or puts it back. */
  setLink({ name }: Machine, state: 'up' | 'down') {
    return this.workstation.sh('ip link set "$1" "$2"', name, state);
  }

  /** Starts Stowage on the workstation. `signal` reaches that process. */
  startStowage(...args: string[]) {
    const child = this.workstation.start('cd /root; echo $$ >/run/stowage.pid; exec setsid stowage "$@"', ...args);
    /** Like the terminal's keys, `toGroup` reaches its ssh processes too. */
    const signal = (name: string, { toGroup = false } = {}) =>
      this.workstation.sh(`kill -s "$1" -- ${toGroup ? '-' : ''}$(cat /run/stowage.pid)`, name);
    return Object.assign(child, { signal });
  }

  async stowage(...args: string[]) {
    const child = this.startStowage(...args);
    return { code: await child.exited, stdout: child.stdout, output: child.output };
  }

  async #executable() {
    const file = path.join(this.#folder, 'stowage');
    await run(process.execPath, ['scripts/executable.mjs', file], { cwd: ROOT });
    return file;
  }

  async #connect() {
    const { workstation, hosts } = this;
    await workstation.sh(
      `ip link add switch type bridge; ip addr add "$1/24" dev switch; ip link set switch up
      ssh-keygen -q -t ed25519 -N '' -f /shared/id`,
      workstation.address,
    );
    const config = hosts.map(({ name, address }) => `Host ${name}\n  HostName ${address}\n  HostKeyAlias ${name}\n`);
    const common = [
      'User ops',
      'IdentityFile /shared/id',
      'UserKnownHostsFile /shared/known_hosts',
      'StrictHostKeyChecking yes',
    ];
    workstation.write('/root/.ssh/config', `${config.join('')}Host *\n${common.map((line) => `  ${line}\n`).join('')}`);
    const inNetwork = ['--target', String(workstation.pid), '--user', '--net'];
    const join = async (host: Machine) => {
      const cable = ['link', 'add', host.name, 'up', 'master', 'switch', 'type', 'veth', 'peer', 'name', 'eth0'];
      await run('nsenter', [...inNetwork, 'ip', ...cable, 'netns', String(host.pid)], { env: { PATH: SYSTEM_PATH } });
      await host.sh(
        'ip addr add "$1/24" dev eth0; ip link set eth0 up; ip route add default via "$2"; bash /opt/rig/start-sshd.sh',
        host.address,
        workstation.address,
      );
    };
    await Promise.all(hosts.map(join));
  }

  #keep(child: Child) {
    this.#children.push(child);
    return child;
  }
}

function whyNoNamespaces() {
  if (process.getuid?.() !== 0) return 'only root can map the users that sshd and sudo need';
  if (!/^\s*0\s+0\s+4294967295$/m.test(fs.readFileSync('/proc/self/uid_map', 'utf8'))) {
    return 'this already runs in a user namespace, whose users cannot be mapped again';
  }
  const probe = `mount -t proc proc /proc; mount -t overlay -o ro,lowerdir=/usr:/etc usr /usr/share
    ip link add switch type bridge; ip link add eth0 type veth peer name eth1`;
  const args = ['--user', '--map-root-user', ...OWN_NAMESPACES, '--fork', 'sh', '-ec', probe];
  const { status, stderr, error } = spawnSync('unshare', args, { encoding: 'utf8', env: { PATH: SYSTEM_PATH } });
  return status === 0 ? undefined : `private namespaces are refused: ${error?.message ?? stderr.trim()}`;
}

/** A suite on one network. It is skipped, with the reason, where namespaces are refused. */
export function describeWithNetwork<T extends Network>(
  title: string,
  network: T,
  suite: (network: T) => void,
  programs: (string | (() => unknown))[] = [],
) {
  const refusal = whyNoNamespaces();
  const declare = () => {
    beforeAll(() => network.start());
    afterAll(() => network.stop());
    suite(network);
  };
  if (refusal === undefined) return describeWithPrograms(title, [debianPackages, ...programs], declare);
  process.stderr.write(`Skipping "${title}": ${refusal}\n`);
  describe.skip(title, declare);
}
