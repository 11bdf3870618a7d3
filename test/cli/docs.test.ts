import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { COMMANDS } from '../../src/cli/commands.ts';
import { stowage } from '../support/cli.ts';
import { blocksOf, PAGES, readPage, ROOT, runPage } from '../support/manual.ts';

describe('examples', () => {
  const isRun = ({ language, marks }) => (language === 'sh' && !marks.includes('untested')) || marks.includes('run');

  it.each(PAGES.filter((page) => blocksOf(page).some(isRun)))('in %s run as shown', (page) => runPage(page));

  it('that call Stowage are all run', () => {
    const blocks = PAGES.flatMap(blocksOf).filter((block) => !isRun(block) && !block.marks.includes('output'));
    expect(blocks.filter(({ text }) => /(^|[$|] )(sudo )?stowage /m.test(text))).toEqual([]);
  });
});

describe('the README', () => {
  const readme = readPage('README.md');

  it('shows the command of the demo', () => {
    expect(readme).toContain(manifest.scripts.demo.replace('node dist/stowage.js', 'stowage'));
  });

  it('links to every page', () => {
    expect(PAGES.filter((page) => page !== 'README.md' && !readme.includes(`](${page})`))).toEqual([]);
  });
});

it('CONTRIBUTING.md names only files and folders that exist', () => {
  const named = readPage('CONTRIBUTING.md').match(/(?<=`)[a-z][\w./-]+(\/|\.tsx?)(?=`)/g);
  const exists = (name) => ['.', 'src', 'src/engine'].some((folder) => existsSync(path.join(ROOT, folder, name)));
  expect(named.filter((name) => !exists(name))).toEqual([]);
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

it('the source and the chart name only pages that exist', () => {
  const named = ['src', 'charts', 'examples', 'bench', 'scripts']
    .flatMap((folder) => readdirSync(path.join(ROOT, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .flatMap(
      ({ parentPath, name }) => readPage(path.join(parentPath, name)).match(/(?<![\w/])docs\/[\w/-]+\.md/g) ?? [],
    );
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((page) => !PAGES.includes(page))).toEqual([]);
});

describe('links', () => {
  const proseOf = (file) => readPage(file).replaceAll(/^```.*?^```/gms, '');
  const anchorsOf = (file) =>
    proseOf(file)
      .match(/(?<=^#+ ).*/gm)
      .map((title) =>
        title
          .toLowerCase()
          .replaceAll(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );

  it.each(PAGES)('in %s lead to a file, and to a heading in it', (page) => {
    const broken = (proseOf(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? []).filter((link) => {
      const [file, anchor] = link.split('#');
      const target = path.resolve(ROOT, path.dirname(page), file || path.basename(page));
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });
});
