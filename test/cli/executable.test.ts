// The single executable, alone in a folder, with nothing on its PATH.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { availableParallelism, devNull, tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { stowage, tempFolder } from '../support/cli.ts';
import { portOf } from '../support/extenders.ts';
import { caFiles, serve, tempHost } from '../support/host.ts';
import { ROOT } from '../support/manual.ts';
import { listOf, node, packingProfile, pod, schedulerConfig } from '../support/objects.ts';

const run = promisify(execFile);
const env = { PATH: devNull, KUBECONFIG: devNull };

describe.runIf(process.platform === 'linux')('the single executable', { timeout: 300_000 }, () => {
  const folder = fs.mkdtempSync(path.join(tmpdir(), 'stowage-executable-'));
  const executable = path.join(folder, 'stowage');
  beforeAll(() => run(process.execPath, ['scripts/executable.mjs', executable], { cwd: ROOT }), 300_000);
  afterAll(() => fs.rmSync(folder, { recursive: true }));

  /** Runs it, and wants what the package prints. */
  async function expectSame(args: string[], cwd: string) {
    const { stdout, stderr } = await run(executable, args, { cwd, env, maxBuffer: 1 << 28 });
    expect({ code: 0, stdout, stderr }).toEqual(await stowage(args, { cwd }));
    return stdout;
  }

  it('loads nothing but Node itself', () => {
    const script = fs.readFileSync(path.join(ROOT, 'dist/standalone.cjs'), 'utf8').replaceAll('\n', '');
    // The packages that load on first use are inside, and the one other use finds this script for --host.
    expect(script.match(/createRequire\)\("file:[^)]*\)[.(]\W?[\w@/-]*/g)).toEqual([
      expect.stringMatching(/\.resolve$/),
    ]);
  });

  it('plans on a worker thread, and writes the same page', async () => {
    const nodes = Array.from({ length: 1000 }, (_, i) => node(`node-${i}`, { resources: { cpu: '4' } }));
    const pods = Array.from({ length: 4500 }, (_, i) =>
      pod(`pod-${i}`, { owner: `ReplicaSet/web-${i % 9}`, requests: { cpu: '300m' } }),
    );
    const cwd = tempFolder({
      'pack.json': schedulerConfig({ profiles: [packingProfile()] }),
      'cluster.json': listOf([...nodes, ...pods]),
    });
    const args = ['plan', 'pack.json', '--snapshot=cluster.json', '--runs=2', '-o', 'json', '--html'];
    const own = await run(executable, [...args, 'own.html'], {
      cwd,
      env: { ...env, NODE_DEBUG: 'worker' },
      maxBuffer: 1 << 28,
    });
    expect(own.stderr.includes('create new worker')).toBe(availableParallelism() > 1);
    expect(own.stdout).toBe((await stowage([...args, 'package.html'], { cwd })).stdout);
    const [ownPage, page] = ['own.html', 'package.html'].map((name) => fs.readFileSync(path.join(cwd, name), 'utf8'));
    expect(ownPage).toBe(page);
  });

  it('calls an extender from its worker, and measures wide characters', async () => {
    const port = await serve(createServer((_, response) => response.end('{"NodeNames":["节点"]}')));
    const extenders = [{ urlPrefix: `http://127.0.0.1:${port}`, filterVerb: 'filter', nodeCacheCapable: true }];
    const cwd = tempFolder({
      's.json': schedulerConfig({ extenders }),
      'cluster.json': listOf([node('a'), node('节点'), pod('web')]),
    });
    expect(
      await expectSame(['explain', 'web', 's.json', '--snapshot=cluster.json', '--call-extenders'], cwd),
    ).toContain('节点');
  });

  it('evaluates device selectors', async () => {
    const cwd = path.join(ROOT, 'examples/device-claims');
    expect(await expectSame(['explain', 'ml/train', '--snapshot', 'cluster.yaml'], cwd)).toContain('ml/train');
  });

  it('issues certificates, and serves as a daemon', async () => {
    const host = tempHost(await caFiles({ type: 'ec' }));
    await run(executable, ['apply', '--with=tas', '--root', host.root, '--yes', '--no-wait'], { env });
    expect(host.read('/etc/certs/client.crt')).toContain('BEGIN CERTIFICATE');

    const cwd = tempFolder({ 'c.yaml': 'listen: 127.0.0.1:0\n' });
    const daemon = new Child(executable, ['run', 'extender', 'topolvm', '--config=c.yaml'], { cwd, env });
    expect(await (await fetch(`http://127.0.0.1:${await portOf(daemon)}/metrics`)).text()).toContain('# HELP');
    expect(await daemon.stop('SIGTERM')).toBe(0);
  });
});
