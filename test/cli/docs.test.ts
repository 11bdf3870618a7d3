import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { COMMANDS } from '../../src/cli/commands.ts';
import { stowage, tempFolder } from '../support/cli.ts';

const ROOT = path.resolve(import.meta.dirname, '../..');
const read = (file) => readFileSync(path.resolve(ROOT, file), 'utf8');
const README = read('README.md');
const DOCS = readdirSync(path.join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

describe('the README', () => {
  const commands = README.match(/(?<=^(sudo )?stowage )[^#\n]*[^#\s]/gm);
  const needsNoCluster = (command) => command.includes('examples/');

  it.each(commands.filter(needsNoCluster))('runs as shown: %s', async (command) => {
    const cwd = tempFolder();
    symlinkSync(path.join(ROOT, 'examples'), path.join(cwd, 'examples'));
    expect(await stowage(command.split(' '), { cwd })).toMatchObject({ code: 0, stdout: expect.stringMatching(/\w/) });
  });

  it.each(commands.filter((command) => !needsNoCluster(command)))('has real flags in: %s', async (command) => {
    const words = command.split(' ').slice(0, command.startsWith('run ') ? 2 : 1);
    const { stdout } = await stowage([...words, '--help']);
    for (const text of [`Usage: stowage ${words.join(' ')} `, ...(command.match(/--\S+/g) ?? [])])
      expect(stdout).toContain(text);
  });

  it('shows what the demo prints', async () => {
    const { stdout } = await stowage(manifest.scripts.demo.split(' ').slice(2), { cwd: ROOT });
    for (const excerpt of /```text\n(.*?)```/s.exec(README)[1].split('…\n')) expect(stdout).toContain(excerpt);
  });

  it('lists every page', () => {
    expect(DOCS.filter((page) => !README.includes(`](${page}) `))).toEqual([]);
  });
});

describe('--help', () => {
  const program = new Command();
  for (const register of COMMANDS) register(program);
  const namesUnder = ({ commands }, prefix) =>
    commands.flatMap((command) => [prefix + command.name(), ...namesUnder(command, `${prefix}${command.name()} `)]);

  it.each(['', ...namesUnder(program, '')])('has an example: stowage %s', async (name) => {
    const { stdout } = await stowage(`${name} --help`.trim().split(' '));
    expect(stdout).toMatch(new RegExp(`^Examples:\n(.*\n)*  \\$ .*stowage ${name}`, 'm'));
  });
});

describe('links', () => {
  const proseOf = (file) => read(file).replaceAll(/^```.*?^```/gms, '');
  const anchorsOf = (file) =>
    proseOf(file)
      .match(/(?<=^#+ ).*/gm)
      .map((title) =>
        title
          .toLowerCase()
          .replaceAll(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );

  it.each(['README.md', ...DOCS])('in %s lead to a file, and to a heading in it', (page) => {
    const broken = (proseOf(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? []).filter((link) => {
      const [file, anchor] = link.split('#');
      const target = path.resolve(ROOT, path.dirname(page), file || path.basename(page));
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });
});
