import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { tempFolder } from '../../test/support/cli.ts';
import { HostFiles } from './files.ts';

const state = { bytes: Buffer.from('new'), mode: 0o640 };

describe("a host's files", () => {
  it.each([
    ['dots', () => undefined, '/../../outside/file'],
    ['a relative link', () => '../../../outside', '/etc/link/file'],
    ['an absolute link', (outer: string) => `${outer}/outside`, '/etc/link/file'],
    ['a link to the file itself', (outer: string) => `${outer}/outside/file`, '/etc/link'],
  ])('stay inside the root in spite of %s', (_, target, file) => {
    const outer = tempFolder({ 'outside/file': 'old', 'root/etc/keep': '' });
    const link = target(outer);
    if (link) fs.symlinkSync(link, `${outer}/root/etc/link`);
    const host = new HostFiles(`${outer}/root`);

    expect(host.read(file)).toBeUndefined();
    host.write(file, state);
    expect(host.read(file)).toMatchObject(state);
    host.remove(file);
    expect(fs.readdirSync(`${outer}/outside`)).toEqual(['file']);
    expect(fs.readFileSync(`${outer}/outside/file`, 'utf8')).toBe('old');
  });

  it('are written through a link, which stays one', () => {
    const root = tempFolder({ 'real/file': 'old' });
    fs.symlinkSync('/real/file', `${root}/link`);
    new HostFiles(root).write('/link', state);
    expect(fs.readlinkSync(`${root}/link`)).toBe('/real/file');
    expect(fs.readFileSync(`${root}/real/file`, 'utf8')).toBe('new');
  });

  it('report a loop of links', () => {
    const root = tempFolder();
    fs.symlinkSync('/loop', `${root}/loop`);
    expect(() => new HostFiles(root).read('/loop')).toThrow(/form a loop/);
  });

  it.each(['', '/no/such/folder'])('need a root that is a folder: "%s"', (root) => {
    expect(() => new HostFiles(root)).toThrow(/is not a folder/);
  });
});
