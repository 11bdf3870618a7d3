import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BIN, stowage, tempFolder } from '../support/cli.ts';
import { CONFIG_HEAD, tempHost } from '../support/host.ts';

const FILES = { 'a.yaml': CONFIG_HEAD, 'index.html': '<!doctype html>\n<title>Mine</title>' };

describe('a page', () => {
  it('replaces an earlier one under any name, and no other page', async () => {
    const cwd = tempFolder(FILES);
    const codes = [];
    for (const name of ['page', 'page', 'index.html'])
      codes.push((await stowage(['plan', 'a.yaml', '--html', name], { cwd })).code);
    expect([codes, fs.readFileSync(`${cwd}/index.html`, 'utf8')]).toEqual([[0, 0, 2], FILES['index.html']]);
  });

  it('does not take the place of the saved plan', async () => {
    const cwd = tempFolder();
    const run = await stowage(['plan', '--root', tempHost().root, '--out', 'a.html', '--html', './a.html'], { cwd });
    expect([run.code, run.stderr, fs.readdirSync(cwd)]).toEqual([2, expect.stringContaining('named for both'), []]);
  });
});

describe('an option that takes one value', () => {
  it.each([
    'apply a.yaml --manifest a --manifest b --root . --yes --no-wait',
    'check a.yaml -o json --output=text',
    'plan a.yaml --kube-version 1.34.1 --kube-version 1.34.2',
    'certificate tas --root a --days 1 --days 2',
    'run descheduler --dry-run --dry_run=false',
    'run extender tas -port=1 --port 2',
  ])('is refused with two: stowage %s', async (command) => {
    const run = await stowage(command.split(' '), { cwd: tempFolder(FILES) });
    expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining('takes one value') });
  });

  it.each([
    'check a.yaml -o json -o json --kube-version 1.34 --kube-version v1.34 --plugin A --plugin B',
    'run scheduler -v=3 --v 3 --dry-run --dry-run=true --scheduler-name a --scheduler-name b --help',
  ])('may repeat it, and a list may grow: stowage %s', async (command) => {
    expect(await stowage(command.split(' '), { cwd: tempFolder(FILES) })).toMatchObject({ code: 0 });
  });
});

it.runIf(fs.existsSync('/dev/full')).each(['render a.yaml', 'check a.yaml', '--help'])(
  'a full disk gets a plain message: stowage %s',
  (command) => {
    const full = fs.openSync('/dev/full', 'w');
    onTestFinished(() => fs.closeSync(full));
    const options = { cwd: tempFolder(FILES), stdio: ['ignore', full, 'pipe'], encoding: 'utf8' };
    const { status, stderr } = spawnSync(process.execPath, [BIN, ...command.split(' ')], options);
    expect([status, stderr]).toEqual([
      2,
      'error: cannot write to standard output: no space left on device\n  The output is incomplete. Send it elsewhere.\n',
    ]);
  },
);
