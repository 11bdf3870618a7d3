import { execSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { apply, check, history, rollback } from '../../src/index.ts';
import { Child, freePort } from '../support/child.ts';
import { BIN, stowage, tempFolder } from '../support/cli.ts';
import { MANIFEST, manifestFor, tempHost, TOPOLVM_CONFIG, type TempHost } from '../support/host.ts';

const PRELOAD = path.resolve(import.meta.dirname, '../support/interrupt.cjs');
const MOVE = { with: ['topolvm'], topolvm: { path: '/etc/topolvm' }, wait: false } as const;

/** The change under test makes a folder and a file, replaces the manifest and removes a file. */
async function hostWithTopolvm() {
  const host = tempHost();
  await apply([], { root: host.root, with: ['topolvm'], wait: false });
  return host;
}

function runWith(fault: string, { root }: TempHost, ...args: string[]) {
  const all = ['--require', PRELOAD, BIN, ...args, '--root', root, '--yes', '--no-wait'];
  return spawnSync(process.execPath, all, { env: { FAULT: fault }, encoding: 'utf8' });
}
const move = (fault: string, host: TempHost) =>
  runWith(fault, host, 'apply', '--with=topolvm', '--topolvm-path=/etc/topolvm');

async function trees() {
  const host = await hostWithTopolvm();
  const before = host.tree();
  await apply([], { ...MOVE, root: host.root });
  return { before, after: host.tree() };
}

describe('an apply that is cut short', { timeout: 600_000 }, () => {
  it('leaves a whole manifest with its config at every write, and the next command recovers', async () => {
    const { before, after } = await trees();
    const states = new Set<string>();
    for (let step = 1; ; step++) {
      const host = await hostWithTopolvm();
      const { status, signal } = move(`kill:${step}`, host);
      if (status === 0) break;
      expect(signal).toBe('SIGKILL');

      const tree = host.tree();
      const [state, whole, config] =
        tree[MANIFEST] === before[MANIFEST]
          ? (['old', before, TOPOLVM_CONFIG] as const)
          : (['new', after, '/etc/topolvm/scheduler-config.yaml'] as const);
      expect([tree[MANIFEST], tree[config]]).toEqual([whole[MANIFEST], whole[config]]);
      expect(fs.readdirSync(path.dirname(host.at(MANIFEST))).filter((name) => !name.startsWith('.'))).toEqual([
        'kube-scheduler.yaml',
      ]);

      const recorded = history(host)[1]?.status ?? 'unrecorded';
      states.add(`${state} ${recorded}`);
      const isReported = (await check([], host)).findings.some(({ rule }) => rule === 'host/unfinished-change');
      expect(isReported).toBe(recorded === 'unfinished');
      if (recorded !== 'unfinished') expect(tree).toEqual(whole);
      else if (step % 2 === 0) {
        await rollback(undefined, { root: host.root, wait: false });
        expect(host.tree()).toEqual(before);
      }
      await apply([], { ...MOVE, root: host.root });
      expect(host.tree()).toEqual(after);
    }
    expect([...states]).toEqual(expect.arrayContaining(['old unrecorded', 'old unfinished', 'new unfinished']));
  });

  it('changes nothing when the disk fills up, wherever that happens', async () => {
    const { before, after } = await trees();
    const host = await hostWithTopolvm();
    let step = 1;
    for (let run; (run = move(`full:${step}`, host)).status !== 0; step++) {
      expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('no space left on device') });
      expect(host.tree()).toEqual(before);
      expect(history(host).map(({ status }) => status)).not.toContain('unfinished');
    }
    expect(step).toBeGreaterThan(5);
    expect(host.tree()).toEqual(after);
  });

  it('keeps a second apply out; once killed it is recovered, even if that is cut short too, but not over an edit', async () => {
    const host = tempHost({ [MANIFEST]: manifestFor({ port: await freePort() }) });
    const before = host.tree();
    const first = new Child(process.execPath, [BIN, 'apply', '--root', host.root, '--with=topolvm', '--yes']);
    await first.waitForOutput('Waiting for the new kube-scheduler');
    const during = host.tree();
    const second = await stowage(['apply', '--root', host.root, '--without=topolvm', '--yes', '--no-wait']);
    expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining(`process ${first.process.pid}`) });
    expect(history(host)).toMatchObject([{ status: 'running' }]);
    expect(host.tree()).toEqual(during);

    await first.stop();
    expect((await stowage(['history', '--root', host.root])).stdout).toContain('Change 1 was cut short');
    const config = host.read(TOPOLVM_CONFIG);
    host.write(TOPOLVM_CONFIG, `${config}# mine\n`);
    await expect(rollback(undefined, { root: host.root, wait: false })).rejects.toThrow(/edited after change 1/);
    host.write(TOPOLVM_CONFIG, config);
    expect(runWith('kill:3', host, 'rollback').signal).toBe('SIGKILL');
    await rollback(undefined, { root: host.root, wait: false });
    expect(host.tree()).toEqual(before);
  });
});

describe('a rollback on a full disk', () => {
  const hasMounts = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'disk', os.tmpdir()]).status === 0;

  it.runIf(hasMounts)('uses the space that the change set aside', () => {
    const [host, disk] = [tempHost(), tempFolder()];
    const script = `mount -t tmpfs -o size=200k disk "$1"; cp -a "$0/." "$1"
      "$2" "$3" apply --with=topolvm --root "$1" --yes --no-wait
      cat /dev/zero >"$1/fill" || "$2" "$3" rollback --root "$1" --yes --no-wait
      diff -r "$0/etc" "$1/etc"`;
    const run = spawnSync('unshare', ['-rm', 'sh', '-ec', script, host.root, disk, process.execPath, BIN], {
      encoding: 'utf8',
    });
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining('rollback of 1') });
  });

  it('otherwise gives the commands that put the old files back, and records them later', async () => {
    const host = await hostWithTopolvm();
    const before = host.tree();
    await apply([], { ...MOVE, root: host.root });
    const { status, stderr } = runWith('full:1', host, 'rollback');
    expect(status).toBe(1);
    execSync(stderr.match(/^ +(mkdir|cp|chmod|chown|rm) .*/gm)!.join(' &&'));
    expect(host.tree()).toEqual(before);
    await rollback(undefined, { root: host.root, wait: false });
    expect(history(host)[1]).toMatchObject({ status: 'rolled-back' });
  });
});
