// --host, through a real ssh, sshd and sudo. The hosts have no kubelet here, and no Node.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { CONFIG, CONFIG_HEAD, KUBECONFIG, MANIFEST, manifestFor } from '../support/host.ts';
import { describeWithNetwork, HOST_NAMES, Network } from '../support/machines/network.ts';
import { waitFor } from '../support/wait.ts';

const ALL = HOST_NAMES.flatMap((name) => ['--host', name]);
const NOW = ['--yes', '--no-wait'];
const BIN = '/var/lib/stowage/bin';

describeWithNetwork('over ssh', new Network(), (network) => {
  const json = async (...args) => {
    const { code, stdout, output } = await network.stowage(...args, '-o', 'json');
    expect(code, output).toBe(0);
    return JSON.parse(stdout);
  };
  const isNew = () => network.hosts.map((host) => host.read(MANIFEST).includes('--config'));
  const isLocked = (host) => fs.readdirSync(host.at('/var/lib/stowage/locks')).length > 0;

  beforeEach(async () => {
    network.workstation.write('/root/new.yaml', `${CONFIG_HEAD}parallelism: 8\n`);
    for (const host of network.hosts) {
      await host.sh('rm -rf /etc/kubernetes /var/lib/stowage/{history,rollouts}');
      host.write(MANIFEST, manifestFor());
      host.write(KUBECONFIG, 'apiVersion: v1\nkind: Config\n');
    }
  });

  it('plans, applies, compares and rolls back, and keeps names and paths as text', async () => {
    const [cp1, cp2] = network.hosts;
    const name = `it's $(touch x) "a";.yaml`;
    await network.workstation.sh('cd /root; install -m 600 new.yaml "$1"', name);
    const planned = await json('plan', name, ...ALL, '--out', 'saved');
    const applied = await json('apply', 'saved', ...NOW);
    expect(applied.changes).toEqual(planned.changes);
    expect(applied.hosts).toMatchObject(HOST_NAMES.map((host) => ({ host, id: 1 })));
    expect(await cp1.sh('stat -c %a:%U "$1"; find / -xdev -name x', CONFIG)).toBe('600:root');

    cp2.write(CONFIG, cp2.read(CONFIG).replace(': 8', ': 9'));
    const { findings } = await json('check', ...ALL, '--now', '2026-01-31');
    expect(findings).toContainEqual(expect.objectContaining({ rule: 'host/config-drift', file: `cp2:${CONFIG}` }));
    const refused = await network.stowage('rollback', ...ALL, ...NOW);
    expect(refused).toMatchObject({ code: 1, output: expect.stringContaining(`cp2:${CONFIG} was edited after`) });
    expect(isNew()).toEqual([true, true, true]);
    await json('rollback', ...ALL, ...NOW, '--force');
    expect(isNew()).toEqual([false, false, false]);

    // One host's output is that of a run on it.
    const history = await json('history', '--host', 'root@cp3');
    expect(history).toMatchObject({ changes: [{ summary: `apply ${name}`, status: 'rolled-back' }, { id: 2 }] });
    expect(history).toEqual(JSON.parse(await network.hosts[2].sh(`${BIN}/* history -o json`)));
  });

  it('brings the executable once, again if it was altered, and never where another user can write', async () => {
    const [cp1] = network.hosts;
    const digest = createHash('sha256')
      .update(fs.readFileSync(network.workstation.at('/opt/bin/stowage')))
      .digest('hex');
    const run = () => network.stowage('apply', '--host', 'cp1', ...NOW);
    await cp1.sh(`rm -rf ${BIN}`);
    expect((await run()).output).toContain('Copying');
    expect(await cp1.sh(`stat -c '%n %a %U' ${BIN} ${BIN}/*`)).toBe(`${BIN} 755 root\n${BIN}/${digest} 755 root`);
    expect(await run()).toMatchObject({ code: 0, output: 'Nothing to change.\n' });
    await cp1.sh(`rm ${BIN}/*; printf '#!/bin/sh\\ntouch /tmp/ran' | install /dev/fd/0 ${BIN}/${digest}`);
    expect(await run()).toMatchObject({ code: 0, output: expect.stringContaining('Copying') });
    expect(cp1.read('/tmp/ran')).toBeUndefined();
    await cp1.sh('chown ops /var/lib/stowage');
    expect(await run()).toMatchObject({
      code: 2,
      output: expect.stringContaining('can write to /var/lib/stowage on cp1'),
    });
    await cp1.sh('chown root /var/lib/stowage');
  });

  it('works from the package too, by bringing Node, and through a jump host', async () => {
    const { workstation, hosts } = network;
    const config = workstation.read('/root/.ssh/config');
    workstation.write(
      '/root/.ssh/config',
      `Host inner\n  HostName 127.0.0.1\n  HostKeyAlias cp2\n  ProxyJump cp2\n${config}`,
    );
    await workstation.sh('/opt/node /opt/package/dist/stowage.js apply /root/new.yaml --host inner "$@"', ...NOW);
    expect(hosts[1].read(CONFIG)).toContain('parallelism: 8');
  });

  it('changes nothing when a host has an unknown key, or cannot be reached', async () => {
    const { workstation } = network;
    const known = workstation.read('/shared/known_hosts');
    workstation.write('/shared/known_hosts', known.replace(/^cp3.*\n/m, ''));
    const unknown = await network.stowage('apply', 'new.yaml', ...ALL, ...NOW);
    workstation.write('/shared/known_hosts', known);
    expect(unknown).toMatchObject({
      code: 2,
      output: expect.stringMatching(/cannot reach cp3: [^]*Host key verification failed/),
    });
    const closed = await network.stowage('apply', 'new.yaml', '--host', 'cp1', '--host', 'ssh://cp2:1', ...NOW);
    expect(closed).toMatchObject({ code: 2, output: expect.stringContaining('Connection refused') });
    expect(isNew()).toEqual([false, false, false]);
  });

  it("asks for sudo's password on a terminal, without showing it, and says so when there is none", async () => {
    expect(await network.stowage('history', '--host', 'dev@cp1')).toMatchObject({
      code: 2,
      output: expect.stringContaining('sudo on dev@cp1 wants a password'),
    });
    const typed = await network.workstation.sh(`
      asked() { until [ "$(grep -o 'password on' /tmp/screen | wc -l)" = $1 ]; do sleep 0.05; done; }
      touch /tmp/screen
      { asked 1; printf 'wrong\\r'; asked 2; printf 'open sesame\\r'; until [ -e /tmp/done ]; do sleep 0.05; done; } |
        script -qefc 'stowage history --host dev@cp1; touch /tmp/done' /tmp/screen`);
    expect(typed).toContain('Stowage has not changed this host');
    expect(typed).not.toMatch(/wrong|sesame/);
  });

  /** With no kubelet, a gate waits until it is stopped. */
  async function stuckOnFirstHost() {
    const run = network.startStowage('apply', 'new.yaml', ...ALL, '--yes', '--timeout=1h');
    await run.waitForOutput('cp1: Waiting for');
    return run;
  }

  it('rolls back on Ctrl-C, which reaches ssh as well', async () => {
    const run = await stuckOnFirstHost();
    await run.signal('INT', { toGroup: true });
    expect(await run.exited).toBe(1);
    expect(run.output).toContain('Every host is as it was');
    expect(isNew()).toEqual([false, false, false]);
  });

  it('goes on alone when its coordinator is killed, and the next run undoes it once that host has stopped too', async () => {
    const [cp1, cp2, cp3] = network.hosts;
    const run = await stuckOnFirstHost();
    await run.signal('KILL', { toGroup: true });
    await waitFor('the idle hosts to drop their locks', () => !isLocked(cp2) && !isLocked(cp3));
    expect((await network.stowage('rollback', ...ALL, ...NOW)).output).toMatch(/another Stowage .* is changing cp1/);
    await cp1.sh(
      'pid=$(ls /var/lib/stowage/locks | cut -d_ -f1); kill -9 $pid; while [ -e /proc/$pid/exe ]; do sleep 0.05; done',
    );
    expect(isNew()).toEqual([true, false, false]);
    expect(await json('rollback', ...ALL, ...NOW)).toMatchObject({ recovered: 1 });
    expect(isNew()).toEqual([false, false, false]);
  });
});
