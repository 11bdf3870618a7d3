import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { stowage, tempFolder } from '../support/cli.ts';
import { budget, listOf, node, runningReplicas, schedulerConfig } from '../support/objects.ts';
import { LOOP, PACK_GPUS } from '../support/plans.ts';

const BROKEN = { 'bad.json': schedulerConfig({ parallelizm: 4 }) };

describe('thresholds', () => {
  it.each(['text', 'json', 'yaml', 'sarif', 'markdown'])(
    'fail a plan with status 1, and say why in %s',
    async (format) => {
      const args = ['plan', ...LOOP, '--fail-on-loop', '--exit-code', '-o', format];
      const { code, stdout, stderr } = await stowage(args);
      expect(code).toBe(1);
      expect(format === 'sarif' ? stderr : stdout).toMatch(
        /1 workload in an eviction loop.*, over the limit of 0 \(--fail-on-loop\)/,
      );
    },
  );

  it('pass a plan that keeps within them', async () => {
    const limits = ['--max-more-pending', '0', '--max-evictions', '0', '--fail-on-loop'];
    const { code, stdout } = await stowage(['plan', ...PACK_GPUS, ...limits, '-o', 'json']);
    expect(code).toBe(0);
    expect(JSON.parse(stdout).thresholds).toMatchObject(
      ['max-more-pending', 'max-evictions', 'fail-on-loop'].map((name) => ({ name, limit: 0, passed: true })),
    );
  });

  it.each(['text', 'json', 'sarif', 'markdown'])(
    'do not pass a drain that cannot finish, in %s or on the page',
    async (format) => {
      const objects = [node('a'), node('b'), ...runningReplicas('web', ['a']), budget('web', { minAvailable: 1 })];
      const cwd = tempFolder({ 'c.json': listOf(objects) });
      const args = `plan --snapshot c.json --drain a --max-evictions 5 --allow-unmodelled --html a.html -o ${format}`;
      const { code, stdout, stderr } = await stowage(args.split(' '), { cwd });
      const page = readFileSync(path.join(cwd, 'a.html'), 'utf8');
      expect([code, page]).toEqual([1, expect.stringContaining('<h2>The drain cannot finish')]);
      for (const report of [stdout, page]) {
        expect(report).toContain('the drain cannot finish: 1 pod cannot be evicted');
        expect(report + stderr).not.toMatch(/Passed|"passed": true/);
      }
    },
  );

  it('do not say of a drain that was cut short that it cannot finish', async () => {
    const objects = [
      node('a'),
      node('b'),
      ...runningReplicas('web', ['a', 'a', 'a']),
      budget('web', { maxUnavailable: 1 }),
    ];
    const cwd = tempFolder({ 'c.json': listOf(objects) });
    const { code } = await stowage('plan --snapshot c.json --drain a --rounds 1 --strict --html a.html'.split(' '), {
      cwd,
    });
    const page = readFileSync(path.join(cwd, 'a.html'), 'utf8');
    expect([code, page]).toEqual([1, expect.stringContaining('<h2>The drain had not finished')]);
    expect(page).not.toContain('cannot finish');
  });

  it('do not pass for want of a cluster', async () => {
    const { code, stderr } = await stowage(['plan', PACK_GPUS[0]!, '--max-evictions', '3']);
    expect(code).toBe(2);
    expect(stderr).toContain('--max-evictions needs a cluster');
  });
});

describe('-o markdown', () => {
  it('gives a plan its verdict, a diff and a table, with no colour even if that is forced', async () => {
    const { stdout } = await stowage(['plan', ...PACK_GPUS, '-o', 'markdown'], {
      env: { NO_COLOR: '', FORCE_COLOR: '1' },
    });
    expect(stdout).toMatch(/^### Stowage plan: Better in some ways, worse in others\n\n- \*\*Worse/);
    expect(stdout).toContain('\n+ NodeResourcesFit.scoringStrategy.type: MostAllocated\n');
    expect(stdout).toContain('\n| pods pending | 2 | 0 | -2 better |');
    expect(stdout).not.toContain('\u001b');
  });

  it('gives a simulation its loops and evictions', async () => {
    const { stdout } = await stowage(['simulate', ...LOOP, '-o', 'markdown']);
    expect(stdout).toContain('- Loop: HighNodeUtilization keeps evicting ReplicaSet shop/reports');
    expect(stdout).toContain('| ReplicaSet shop/reports | HighNodeUtilization |');
  });

  it.each(['plan', 'simulate', 'check'])('gives the errors of a config under %s', async (command) => {
    const cluster = command === 'check' ? [] : PACK_GPUS.slice(1);
    const { code, stdout } = await stowage([command, 'bad.json', ...cluster, '-o', 'markdown'], {
      cwd: tempFolder(BROKEN),
    });
    expect(code).toBe(1);
    expect(stdout).toMatch(/^### Stowage.*```text\nerror: .*parallelizm/s);
  });
});

describe('--html', () => {
  it.each(['plan', 'simulate'])(
    'leaves the result of %s as it is, and writes the same bytes again',
    async (command) => {
      const cwd = tempFolder();
      const run = (...more: string[]) =>
        stowage([command, ...PACK_GPUS, '--drain', 'gpu-1', '-o', 'json', ...more], { cwd });
      const [plain, withPage] = await Promise.all([run(), run('--html', 'a.html'), run('--html', 'b.html')]);
      expect(withPage).toEqual(plain);
      const [a, b] = ['a.html', 'b.html'].map((file) => readFileSync(path.join(cwd, file), 'utf8'));
      expect(a).toBe(b);
      expect(a).toMatch(
        /Content-Security-Policy" content="default-src 'none'; script-src 'sha256-[^']+'; style-src 'sha256-[^']+';/,
      );
    },
  );

  it('writes the findings of a config that would not start', async () => {
    const cwd = tempFolder(BROKEN);
    expect((await stowage(['plan', 'bad.json', '--html', 'a.html'], { cwd })).code).toBe(1);
    expect(readFileSync(path.join(cwd, 'a.html'), 'utf8')).toMatch(/<h1>This config would not start.*parallelizm/);
  });

  it('never takes a config for its file', async () => {
    const cwd = tempFolder(BROKEN);
    const { code, stderr } = await stowage(['plan', '--html', 'bad.json'], { cwd });
    expect(code).toBe(2);
    expect(stderr).toContain('bad.json exists and is not a page that Stowage wrote');
    expect(readFileSync(path.join(cwd, 'bad.json'), 'utf8')).toBe(BROKEN['bad.json']);
  });

  it.each([
    ['plan --html no/a.html', 'no such file'],
    ['plan --out file/a.plan', 'not a directory'],
    ['simulate --html folder.html', 'it is a folder'],
  ])('refuses "%s" before the cluster is read', async (command, reason) => {
    const cwd = tempFolder({ file: '{', 'folder.html/a': '' });
    const { code, stderr } = await stowage([...command.split(' '), '--snapshot', 'file'], { cwd });
    expect([code, stderr]).toEqual([2, expect.stringMatching(`cannot write .*: ${reason}`)]);
  });
});
