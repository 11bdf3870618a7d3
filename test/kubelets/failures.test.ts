// What can go wrong in a change to three hosts, under real kubelets. Each test starts from what the last one left.
import fs from 'node:fs';
import { beforeEach, describe, expect, it, onTestFailed } from 'vitest';
import { CONFIG, MANIFEST } from '../support/host.ts';
import { ALL_HOSTS, Cluster, GATED, PATIENT, programsFor } from '../support/machines/cluster.ts';
import { describeWithNetwork } from '../support/machines/network.ts';
import { waitFor } from '../support/wait.ts';

describeWithNetwork('a change to three hosts', new Cluster(), suite, programsFor());

function suite(cluster: Cluster) {
  // Each config drops the profile that the last one was known by.
  const config = (name: string, more?: string) => [cluster.config(name, more), '--discard=profiles'];
  /** It passes `check`, and the stock scheduler exits on it. */
  const crashing = () => [
    ...config('crash', '    plugins: { filter: { enabled: [{ name: Missing }] } }\n'),
    '--plugin=Missing',
  ];
  const files = () => cluster.hosts.map((host) => [host.read(MANIFEST), host.read(CONFIG)]);
  const onDisk = () => cluster.hosts.map((host) => /is-(\w+)/.exec(host.read(CONFIG) ?? '')?.[1] ?? 'stock');
  const startApply = (...args: string[]) => cluster.startStowage('apply', ...args, ...ALL_HOSTS, ...GATED);
  const apply = (...args: string[]) => cluster.stowage('apply', ...args, ...ALL_HOSTS, ...GATED);
  const hostsIn = (output: string, pattern: RegExp) => Array.from(output.matchAll(pattern), ([, name]) => name);
  const WAITING = /^(\w+): Waiting for the new/gm;
  const unlocked = () =>
    waitFor(
      'every lock to go',
      () => cluster.hosts.every((host) => !fs.readdirSync(host.at('/var/lib/stowage/locks')).length),
      PATIENT,
    );

  /** Gives the name of the host whose turn it is. */
  async function awaitTurn(run, turn: number) {
    await cluster.awaitOutput(run, new RegExp(`(Waiting for the new[^]*){${turn}}`));
    return hostsIn(run.output, WAITING)[turn - 1];
  }

  /** Edits a host by hand, and waits until the kubelet has replaced its scheduler. */
  async function restartBy(host, script: string) {
    const pid = () => host.sh('pgrep -x kube-scheduler');
    const old = await pid();
    await host.sh(script, MANIFEST);
    await waitFor('a new scheduler', async () => (await pid()) !== old, PATIENT);
    await cluster.settled();
  }

  let before;
  beforeEach(async () => {
    before = { running: await cluster.settled(), files: files() };
  });
  const expectAsBefore = async () => expect({ running: await cluster.running(), files: files() }).toEqual(before);

  it('that crashes is given up at the first crash, and never reaches the leader', async () => {
    const [binder, leader] = [await cluster.bindPods(), await cluster.leader()];
    const { code, output } = await apply(...crashing());
    expect(code, output).toBe(1);
    expect(output).toMatch(/its container crashed\nIts log ends:[^]*Missing[^]*Every host is as it was/);
    expect(hostsIn(output, WAITING)).toHaveLength(1);
    await expectAsBefore();
    expect(await cluster.leader()).toBe(leader);
    await binder.next();
    process.stderr.write(`With a config that crashes, the longest wait was ${Math.max(...binder.waits())} ms.\n`);
  });

  it('that crashes only on the leader is undone everywhere, in reverse order', async () => {
    const [binder, leader] = [await cluster.bindPods(), await cluster.leader()];
    const kubeconfig = '/etc/kubernetes/scheduler/own.conf';
    for (const host of cluster.hosts) {
      const text = host.read('/etc/kubernetes/scheduler.conf');
      host.write(kubeconfig, host === leader ? text.replace(/(client-key-data: ).*/, '$1YnJva2Vu') : text);
    }
    const { code, output } = await apply(...config('own', `clientConnection: { kubeconfig: ${kubeconfig} }\n`));
    expect(code, output).toBe(1);
    const order = hostsIn(output, WAITING);
    expect(order).toEqual([expect.any(String), expect.any(String), leader.name]);
    expect(hostsIn(output, /^(\w+): Waiting for kube-scheduler/gm)).toEqual(order.toReversed());
    await expectAsBefore();
    await binder.next();
    process.stderr.write(`With a crash on the leader, the longest wait was ${Math.max(...binder.waits())} ms.\n`);
  });

  it('whose second host is cut off is undone on the others, and on that one by the next run', async () => {
    const binder = await cluster.bindPods();
    const run = startApply(...config('cut'));
    const name = await awaitTurn(run, 2);
    const lost = cluster.hosts.find((host) => host.name === name);
    await cluster.setLink(lost, 'down');
    expect(await run.exited, run.output).toBe(1);
    expect(run.output).toMatch(new RegExp(`${name}: the connection was lost[^]*may still be on ${name}\\.`));
    const others = (values) => values.filter((_, index) => cluster.hosts[index] !== lost);
    expect(others(await cluster.running())).toEqual(others(before.running));
    await binder.next();

    await cluster.setLink(lost, 'up');
    await unlocked();
    expect(await cluster.settled()).toEqual(onDisk());
    const next = await apply();
    expect(next.code, next.output).toBe(0);
    await expectAsBefore();
  });

  it.each([1, 2, 3])('whose coordinator is killed at host %i is finished or undone by the next run', async (turn) => {
    const run = startApply(...config(`killed${turn}`));
    await awaitTurn(run, turn);
    await run.signal('KILL', { toGroup: true });
    await unlocked();
    const left = await cluster.running();
    expect(left).toEqual(onDisk());
    expect(left.filter((name) => name === `killed${turn}`)).toHaveLength(turn);
    expect((await cluster.stowage('check', ...ALL_HOSTS)).output).toContain('host/unfinished-change');

    const next = await apply();
    expect(next.code, next.output).toBe(0);
    if (turn < 3) await expectAsBefore();
    else expect(await cluster.running()).toEqual(left);
    expect((await cluster.stowage('check', ...ALL_HOSTS)).output).toContain('no problems');
  });

  describe('on hosts that could fool a health gate', () => {
    it('is refused beside a copy of the manifest, which the kubelet would run in its place', async () => {
      const host = cluster.hosts[2];
      await restartBy(host, 'cp "$1" "$1.bak"');
      const { code, output } = await apply(...crashing());
      expect({ code, output }).toEqual({ code: 1, output: expect.stringMatching(/^error.*stray-manifest\]\n +cp3:/m) });
      await expectAsBefore();
      await restartBy(host, 'rm "$1.bak"');
    });

    it('is rolled back if the scheduler is ready, but can never take its lease', async () => {
      const { code, output } = await apply(...config('lease', 'leaderElection: { resourceNamespace: kube-sytem }\n'));
      expect({ code, output }).toEqual({
        code: 1,
        output: expect.stringContaining('cannot take the lease kube-sytem/'),
      });
      await expectAsBefore();
    });

    it("does not quote the old pod's last words when the new one is late", async () => {
      const [host] = cluster.hosts;
      // With its kubelet stopped, the old scheduler ends and no new one can start, however long that takes.
      await host.sh('kill -STOP $(pgrep -x kubelet)');
      const resume = () => host.sh('kill -CONT $(pgrep -x kubelet)');
      onTestFailed(() => resume().then(() => {}));
      const run = cluster.startStowage('apply', ...config('late'), '--host', host.name, '--yes', '--timeout=20s');
      await cluster.awaitOutput(run, /Waiting for the new/);
      await host.sh('kill $(pgrep -x kube-scheduler)');
      expect(await run.exited).toBe(1);
      await resume();
      expect(run.output).toContain("the kubelet has not started the pod's container");
      expect(run.output).not.toContain('Its log ends');
      await cluster.settled();
      await expectAsBefore();
    });

    it('waits for the restored pod when a bad change follows a good one at once', async () => {
      const on = ['--host', 'cp2'];
      await cluster.stowage('apply', ...config('quick'), ...on, '--yes', '--no-wait');
      const { code, output } = await cluster.stowage('apply', ...crashing(), ...on, ...GATED);
      expect({ code, output }).toEqual({ code: 1, output: expect.stringContaining('Every file is as it was.') });
      expect((await cluster.running())[1]).toBe('quick');
    });

    it('is refused where a lost hostPath would keep any new pod from starting', async () => {
      const host = cluster.hosts[2];
      const volume = 's#^  volumes:#&\\n  - { name: extra, hostPath: { path: /etc/extra, type: File } }#';
      const mount = 's#^    volumeMounts:#&\\n    - { name: extra, mountPath: /extra }#';
      await restartBy(host, `touch /etc/extra; sed '${volume}; ${mount}' "$1" >/tmp/edited; mv /tmp/edited "$1"`);
      await host.sh('rm /etc/extra');
      before.files = files();
      const { code, output } = await apply(...config('never'));
      expect({ code, output }).toEqual({ code: 1, output: expect.stringMatching(/^error.*missing-file\]\n +cp3:/m) });
      await expectAsBefore();
    });
  });
}
