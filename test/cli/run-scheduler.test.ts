import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SCHEDULER_FLAGS } from '../../src/live/scheduler/flags.ts';
import { stowage, tempFolder } from '../support/cli.ts';
import { confOf } from '../support/live-scheduler.ts';

describe('run scheduler', () => {
  // Each of these ends before any cluster is looked for.
  const run = (files, ...flags) => stowage(['run', 'scheduler', ...flags], { cwd: tempFolder(files) });

  it.each([
    ['a misspelt action', confOf('enqueue, alocate', 'gang'), /conf:1:\d+: .*alocate/],
    ['a misspelt plugin', confOf('allocate', 'gangg'), /conf:1:\d+: .*no plugin "gangg"/],
    ['an extender without leave to call it', confOf('allocate', 'extender'), /give --call-extenders/],
    [
      'a misspelt source of metrics',
      confOf('allocate', 'usage').replace('{', '{"metrics":{"type":"prometheus_adapt"},'),
      /Did you mean prometheus_adaptor/,
    ],
    [
      'a misspelt key',
      confOf('allocate', 'gang').replace('tiers', 'teirs'),
      /conf:1:\d+: .*teirs[^]*Did you mean tiers/,
    ],
    ['no plugins', 'actions: allocate\ntiers:\n', /it has no plugins/],
    ['bad YAML', 'actions: [', /conf:1:\d+/],
    ['nothing in it', '', /conf is refused/],
  ])('refuses to start on a conf with %s', async (_, conf, message) => {
    expect(await run({ conf }, '--scheduler-conf=conf')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
    });
  });

  it.each([
    ['a missing conf', {}, '--scheduler-conf=conf', /cannot read conf/],
    ['an empty lock namespace', {}, '--lock-object-namespace=', /must not be empty/],
    ['a node selector that would be dropped', {}, '--node-selector=pool=gpu', /Write it as key:value/],
    ['a flag without its dashes', {}, 'dry-run', /unexpected argument "dry-run"/],
    ['a Go plugin', { 'p/magic.so': '' }, '--plugins-dir=p', /magic.so is a Go plugin/],
    ['a module that is no plugin', { 'p/a.mjs': 'export default {}' }, '--plugins-dir=p', /a.mjs is not a plugin/],
    ['a module that does not load', { 'p/a.mjs': 'export {' }, '--plugins-dir=p', /cannot load p.a.mjs/],
  ])('cannot run with %s', async (_, files, flag, message) => {
    expect(await run(files, flag)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  });

  it('prints its version, and help with an example', async () => {
    expect(await run({}, '--version')).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+/) });
    expect((await run({}, '--help')).stdout).toMatch(/--schedule-period duration[^]*\$ stowage run scheduler/);
  });

  it('has every flag that its page names', () => {
    const page = readFileSync(new URL('../../docs/reference/run-scheduler.md', import.meta.url), 'utf8');
    expect(page.match(/(?<=`--)[\w-]+/g).filter((name) => name !== 'help' && !(name in SCHEDULER_FLAGS))).toEqual([]);
  });
});
