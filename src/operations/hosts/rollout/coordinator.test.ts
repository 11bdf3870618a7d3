import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { apimodel, disabled } from '../../../../test/support/apimodel.ts';
import { tempFolder } from '../../../../test/support/cli.ts';
import {
  closeServer,
  CONFIG,
  CONFIG_HEAD,
  MANIFEST,
  manifestFor,
  serve,
  tempHost,
} from '../../../../test/support/host.ts';
import { HostFiles } from '../../../host/files.ts';
import { History } from '../../../host/transaction/history.ts';
import { apply } from '../../apply.ts';
import { check } from '../../check.ts';
import { history } from '../../history.ts';
import { plan } from '../../plan.ts';
import { rollback } from '../../rollback.ts';
import { withHosts } from '../connection.ts';
import { unfinishedFindings } from '../findings.ts';
import { recoverHosts } from './recovery.ts';

const STORED = path.resolve(import.meta.dirname, '../../../../test/fixtures/stored');
const logOf = (uid) => `/var/log/pods/kube-system_kube-scheduler-cp_${uid}/kube-scheduler/0.log`;
const STANDBY = 'I0101 attempting to acquire leader lease kube-system/kube-scheduler...\n';
const LEADER = `${STANDBY}I0101 successfully acquired lease kube-system/kube-scheduler\n`;

const fileOf = (name, text) => path.join(tempFolder({ [name]: text }), name);
const config = (percentage) => fileOf(`p${percentage}.yaml`, `${CONFIG_HEAD}percentageOfNodesToScore: ${percentage}\n`);
const three = () => [tempHost(), tempHost(), tempHost()];
const on = (hosts, options = {}) => ({ hosts: hosts.map(({ root }) => ({ root })), wait: false, ...options });
const trees = (hosts) => hosts.map((host) => host.tree());
const statuses = (hosts) => hosts.map((host) => history(host).map(({ status }) => status));
const percentages = (hosts) =>
  hosts.map((host) => (host.read(MANIFEST).includes('--config') ? host.yaml(CONFIG).percentageOfNodesToScore : null));

/** Hosts whose scheduler restarts whenever a gate waits for it. `crashes` says on which a config does not start. */
async function gatedHosts(logs, crashes = (_index) => false) {
  const events = [];
  const answering = () => http.createServer((_, response) => response.end());
  const hosts = [];
  for (const log of logs) {
    const server = answering();
    const port = await serve(server);
    const manifest = manifestFor({ port }).replaceAll('HTTPS', 'HTTP');
    hosts.push({ ...tempHost({ [MANIFEST]: manifest, [logOf(0)]: log }), server, port });
  }
  function onProgress(message) {
    const index = hosts.findIndex(({ root }) => message.startsWith(`${root}: Waiting for`));
    const host = hosts[index];
    if (host === undefined) return;
    const isNew = host.read(MANIFEST).includes('--config');
    events.push(`${isNew ? 'new' : 'old'} ${index}`);
    closeServer(host.server);
    if (isNew && crashes(index))
      host.write(logOf(events.length), 'E0101 run.go:72] "command failed" err="no plugin"\n');
    else void serve((host.server = answering()), host.port);
  }
  return { hosts, events, options: on(hosts, { wait: true, settleMs: 0, onProgress }) };
}

/**
 * Runs `work` as a process that is killed just before its `step`th rename, which is how every change to a host's state
 * takes effect: nothing that it does afterwards reaches the disk. Says whether it got that far.
 */
async function killedAt(step, hosts, work) {
  let renames = 0;
  const spies = ['renameSync', 'writeFileSync', 'mkdirSync', 'unlinkSync', 'rmdirSync'].map((name) => {
    const real = fs[name];
    return vi.spyOn(fs, name as never).mockImplementation(((...args) => {
      if ((name === 'renameSync' ? ++renames : renames) >= step) throw new Error('killed');
      return real(...args);
    }) as never);
  });
  const failure = await work().then(
    () => undefined,
    (error) => error,
  );
  for (const spy of spies) spy.mockRestore();
  if (renames < step && failure) throw failure;
  for (const host of hosts) fs.rmSync(host.at('/var/lib/stowage/locks'), { recursive: true, force: true });
  return renames >= step;
}

// Nothing here loses what was written, so waiting for the disk would only take time.
beforeEach(() => {
  const spy = vi.spyOn(fs, 'fsyncSync').mockImplementation(() => {});
  return () => spy.mockRestore();
});

describe('an apply to several hosts', () => {
  it('asks once, and changes standbys, then a host whose log shows nothing, then the leader', async () => {
    const { hosts, events, options } = await gatedHosts([LEADER, 'rotated\n', STANDBY]);
    const confirm = vi.fn(() => percentages(hosts).every((value) => value === null));
    const result = await apply([config(40)], { ...options, confirm });
    expect(events).toEqual(['new 2', 'new 1', 'new 0']);
    const order = [2, 1, 0].map((index) => hosts[index].root);
    expect(confirm.mock.calls).toMatchObject([[{ order, leader: hosts[0].root }]]);
    expect(result.hosts).toMatchObject(hosts.map(({ root }) => ({ host: root, id: 1 })));
    expect(percentages(hosts)).toEqual([40, 40, 40]);
  });

  it('starts with a host that is down', async () => {
    const { hosts, events, options } = await gatedHosts([STANDBY, LEADER, STANDBY]);
    closeServer(hosts[2].server);
    await apply([config(40)], options);
    expect(events).toEqual(['new 2', 'new 0', 'new 1']);
  });

  it('does not take a host that died as the leader for the one that leads now', async () => {
    const { hosts, events, options } = await gatedHosts([LEADER, LEADER, STANDBY]);
    closeServer(hosts[1].server);
    expect(await apply([config(40)], options)).toMatchObject({ leader: hosts[0].root });
    expect(events).toEqual(['new 1', 'new 2', 'new 0']);
  });

  it.each([
    [0, ['new 0', 'old 0']],
    [1, ['new 0', 'new 1', 'old 1', 'old 0']],
    [2, ['new 0', 'new 1', 'new 2', 'old 2', 'old 1', 'old 0']],
  ])('is undone in reverse order when host %i fails', async (failing, expected) => {
    const { hosts, events, options } = await gatedHosts([STANDBY, STANDBY, LEADER], (index) => index === failing);
    const before = trees(hosts);
    await expect(apply([config(40)], options)).rejects.toMatchObject({
      message: expect.stringContaining(`${hosts[failing].root}: change 1 was rolled back`),
      hint: 'Every host is as it was.',
    });
    expect(events).toEqual(expected);
    expect(trees(hosts)).toEqual(before);
    expect(statuses(hosts)).toEqual(hosts.map((_, index) => (index <= failing ? ['failed'] : [])));
    expect((await check([], on(hosts))).findings).toEqual([]);
  });

  it('is undone everywhere when it is interrupted', async () => {
    const hosts = three();
    const [before, interruption] = [trees(hosts), new AbortController()];
    const onProgress = (message) => message.startsWith(`${hosts[1].root}: Wrote`) && interruption.abort();
    await expect(apply([config(40)], on(hosts, { signal: interruption.signal, onProgress }))).rejects.toThrow(
      /interrupted/,
    );
    expect(trees(hosts)).toEqual(before);
  });

  it('changes none if the last refuses, or is edited while the question waits', async () => {
    const hosts = three();
    const before = trees(hosts.slice(0, 2));
    hosts[2].write(`${MANIFEST}.bak`, manifestFor());
    await expect(apply([config(40)], on(hosts))).rejects.toMatchObject({
      findings: [{ rule: 'host/stray-manifest', file: hosts[2].at(MANIFEST) }],
      hosts: [{ findings: [] }, { findings: [] }, { findings: [{ rule: 'host/stray-manifest' }] }],
    });
    fs.rmSync(hosts[2].at(`${MANIFEST}.bak`));
    const confirm = () => (hosts[2].write(MANIFEST, `${manifestFor()}# mine\n`), true);
    await expect(apply([config(40)], on(hosts, { confirm }))).rejects.toThrow(/has changed since the plan was made/);
    expect(trees(hosts.slice(0, 2))).toEqual(before);
    expect(statuses(hosts)).toEqual([[], [], []]);
  });

  it('leaves an edit that was made meanwhile, says so, and undoes the rest', async () => {
    const { hosts, options } = await gatedHosts([STANDBY, STANDBY, LEADER], (index) => index === 2);
    const onProgress = (message) => {
      if (message.startsWith('Undoing')) hosts[1].write(CONFIG, `${hosts[1].read(CONFIG)}# mine\n`);
      options.onProgress(message);
    };
    await expect(apply([config(40)], { ...options, onProgress })).rejects.toMatchObject({
      hint: expect.stringContaining(`The change may still be on ${hosts[1].root}.`),
    });
    expect(percentages(hosts)).toEqual([null, 40, null]);
    await rollback(undefined, on(hosts, { force: true }));
    expect(percentages(hosts)).toEqual([null, null, null]);
  });

  it('keeps out any other run that shares a host, even one that it has yet to change', async () => {
    const { hosts, options } = await gatedHosts([STANDBY, STANDBY, LEADER]);
    const other = config(70);
    const rivals: Promise<unknown>[] = [];
    const onProgress = (message) => {
      options.onProgress(message);
      if (!message.startsWith(`${hosts[0].root}: Waiting`)) return;
      const tries = [apply([], on(hosts.toReversed())), rollback(undefined, on([hosts[2]]))];
      rivals.push(...tries.map((run) => run.catch((error) => error.message)));
    };
    // This one has planned, and takes the locks only after the first has run.
    const confirm = async () => Boolean(await apply([config(40)], { ...options, onProgress }));
    await expect(apply([other], on(hosts, { confirm }))).rejects.toThrow(/has changed since the plan was made/);
    expect(await Promise.all(rivals)).toEqual(Array(2).fill(expect.stringContaining('another Stowage')));
    expect(percentages(hosts)).toEqual([40, 40, 40]);
  });

  it('takes an apimodel to every host, and asks its precaution once', async () => {
    const [API_SERVER, name] = ['/etc/kubernetes/manifests/kube-apiserver.yaml', 'kube-apiserver'];
    const pod = (address) => `kind: Pod\nmetadata: {name: ${name}}\nspec:\n  containers:
  - {name: ${name}, image: "registry.k8s.io/${name}:v1.33.2", command: [${name}, --advertise-address=${address}]}\n`;
    const hosts = [1, 2].map((n) =>
      tempHost({ [MANIFEST]: manifestFor({ release: '1.33' }), [API_SERVER]: pod(`10.0.0.${n}`) }),
    );
    const before = trees(hosts);
    const model = fileOf(
      'apimodel.json',
      apimodel({ components: disabled('kube-controller-manager', 'kube-addon-manager') }),
    );
    const confirm = vi.fn(() => true);
    await apply([model], on(hosts, { confirm }));
    expect(confirm.mock.calls).toMatchObject([[{ precaution: expect.stringContaining('etcd') }]]);
    for (const [index, host] of hosts.entries()) {
      expect(host.read(API_SERVER)).toMatch(new RegExp(`v1.34.4.*10.0.0.${index + 1}`));
      expect(host.read(MANIFEST)).toContain('v1.34.4');
    }
    await rollback(undefined, on(hosts));
    expect(trees(hosts)).toEqual(before);
  });

  it('refuses a host that is given twice, and a name that ssh would not take for one', async () => {
    const { root } = tempHost();
    await expect(apply([], { hosts: [{ root }, { root: `${root}/etc/..` }] })).rejects.toThrow(/given twice/);
    for (const ssh of ['', '-V', 'me@-V', 'a b', 'a,b', 'a;b', '$(a)', "a'", 'a\nb']) {
      await expect(apply([], { hosts: [{ ssh }] })).rejects.toThrow(/is not the name of a host/);
    }
  });
});

describe('a coordinator that is killed', { timeout: 600_000 }, () => {
  const isReported = (hosts) =>
    hosts.some(({ root }) => unfinishedFindings(new History(new HostFiles(root))).length > 0);
  /** What every apply and rollback does first. */
  const recover = (hosts) => withHosts(on(hosts), (connections) => recoverHosts(connections, { wait: false }));

  it('leaves each host old or new at every step, and the next run finishes or undoes the whole', async () => {
    const file = config(40);
    const [before, outcomes] = [trees(three()), new Set()];
    for (let step = 1, hosts; await killedAt(step, (hosts = three()), () => apply([file], on(hosts))); step++) {
      const left = percentages(hosts);
      if (new Set(left).size > 1) expect(isReported(hosts)).toBe(true);
      // In any order, as from another machine.
      await recover(hosts.toReversed());
      const after = percentages(hosts);
      outcomes.add(`${left.filter(Boolean).length} new, then ${after.filter(Boolean).length}`);
      if (after[0] === null) expect(trees(hosts)).toEqual(before);
      expect(isReported(hosts)).toBe(false);
    }
    expect([...outcomes]).toEqual([
      '0 new, then 0',
      '1 new, then 0',
      '2 new, then 0',
      '3 new, then 0',
      '3 new, then 3',
    ]);
  });

  it('while it undoes a change, again and again, still ends with every host as it was', async () => {
    const hosts = three();
    const before = trees(hosts);
    await apply([config(40)], on(hosts));
    const applied = trees(hosts);
    // A rollback of it has changed two hosts, and nearly the third.
    await killedAt(21, hosts, () => rollback(undefined, on(hosts)));
    expect(statuses(hosts).map((each) => each.at(-1))).toEqual(['applied', 'applied', 'unfinished']);
    let kills = 0;
    while (await killedAt(2, hosts, () => recover(hosts))) kills++;
    expect(kills).toBeGreaterThan(5);
    expect(trees(hosts)).toEqual(applied);
    await rollback(undefined, on(hosts));
    expect(trees(hosts)).toEqual(before);
  });

  /** Copies of three hosts, as they were when the second had just been written to. */
  async function halfChanged() {
    const [hosts, copies] = [three(), three()];
    const onProgress = (message) => {
      if (!message.startsWith(`${hosts[1].root}: Wrote`)) return;
      const filter = (file) => !file.endsWith('locks');
      hosts.forEach(({ root }, index) => fs.cpSync(root, copies[index].root, { recursive: true, filter }));
    };
    await apply([config(40)], on(hosts, { onProgress }));
    return { hosts: copies, names: hosts.map(({ root }) => root) };
  }

  it('is not overtaken by a run on fewer hosts, unless a rollback is forced', async () => {
    const { hosts, names } = await halfChanged();
    for (const some of [[hosts[2]], hosts.slice(0, 2)]) {
      await expect(apply([config(70)], on(some))).rejects.toMatchObject({
        hint: expect.stringContaining(names.join(', ')),
      });
    }
    await expect(apply([config(70)], { root: hosts[0].root, wait: false })).rejects.toThrow(/is unfinished/);
    await rollback(undefined, on(hosts.slice(1), { force: true }));
    expect(percentages(hosts)).toEqual([40, null, null]);
    // The missing host is back, and learns the outcome from another.
    await rollback(undefined, on(hosts.slice(0, 2)));
    expect(trees(hosts)).toEqual(trees(three()));
  });

  it('has left a record of format 1, which still opens', async () => {
    const host = tempHost();
    fs.cpSync(`${STORED}/rollouts-v1`, host.at('/var/lib/stowage/rollouts'), { recursive: true });
    await expect(apply([], on([host]))).rejects.toMatchObject({ hint: expect.stringContaining('cp2, cp3, cp1') });
  });
});

describe('a rollback of several hosts', () => {
  it('undoes the newest change only where it was made, whatever its number there', async () => {
    const hosts = three();
    await apply([config(10)], on([hosts[0]]));
    await apply([config(20)], on(hosts));
    await apply([config(30)], on([hosts[1]]));
    await apply([config(30)], on(hosts));
    const steps = [];
    for (let step = 0; step < 4; step++)
      steps.push(await rollback(undefined, on(hosts)).then(() => percentages(hosts)));
    expect(steps).toEqual([
      [20, 30, 20],
      [20, 20, 20],
      [10, null, null],
      [null, null, null],
    ]);
    await expect(rollback(undefined, on(hosts))).rejects.toThrow(/no change to roll back/);
  });

  it("keeps the hosts together though one's clock is behind", async () => {
    const hosts = three();
    await apply([config(20)], on(hosts));
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 3_600_000 });
    await apply([config(30)], on([hosts[1]])).finally(() => vi.useRealTimers());
    await rollback(undefined, on(hosts));
    expect(percentages(hosts)).toEqual([20, 20, 20]);
  });

  it("takes an id for the first host's", async () => {
    const hosts = three();
    await apply([config(10)], on([hosts[0]]));
    await apply([config(20)], on(hosts.slice(0, 2)));
    await apply([config(30)], on(hosts));
    await rollback(2, on(hosts));
    expect(percentages(hosts)).toEqual([10, null, null]);
  });

  it('undoes history of format 1, made host by host', async () => {
    const hosts = [1, 2].map(() => tempHost({ '/etc/example': 'new\n' }));
    for (const host of hosts)
      fs.cpSync(`${STORED}/history-v1`, host.at('/var/lib/stowage/history'), { recursive: true });
    await rollback(undefined, on(hosts));
    expect(hosts.map((host) => host.read('/etc/example'))).toEqual(['old\n', 'old\n']);
  });
});

describe('a plan for several hosts', () => {
  it('lists a diff once for the hosts that share it, and is saved for just those hosts', async () => {
    const hosts = three();
    hosts[2].write(MANIFEST, manifestFor({ flags: ['--v=3'] }));
    const [out, names] = [path.join(tempFolder(), 'saved'), hosts.map(({ root }) => root)];
    const planned = await plan([config(40)], on(hosts, { out }));
    expect(planned.changes.map(({ file, hosts }) => [file, hosts])).toEqual([
      [CONFIG, names],
      [MANIFEST, names.slice(0, 2)],
      [MANIFEST, names.slice(2)],
    ]);
    await expect(apply([out], on(hosts.slice(1)))).rejects.toThrow(/the plan is for/);
    expect((await apply([out], { wait: false, hosts: on(hosts.toReversed()).hosts })).changes).toEqual(planned.changes);
    expect(percentages(hosts)).toEqual([40, 40, 40]);
  });

  it('of format 2 is still applied', async () => {
    const hosts = [tempHost(), tempHost()];
    const text = fs.readFileSync(`${STORED}/plan-v2.json`, 'utf8').replace(/\/host-(\d)/g, (_, n) => hosts[n - 1].root);
    await apply([fileOf('saved', text)], on(hosts));
    expect(percentages(hosts)).toEqual([40, 40]);
  });
});
