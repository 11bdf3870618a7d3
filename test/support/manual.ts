// Runs the examples of the manual. A page's blocks run in order, in one temporary copy of examples/ and charts/.
// Words after the language of a code block say how; a reader does not see them.
//
//   sh              Each line is a command, which must succeed.
//   sh host         `sudo stowage` works on a temporary control-plane host.
//   sh hosts        Each `--host cpN` is a temporary control-plane host.
//   sh cluster      It needs an API server, so test/kubernetes/docs.test.ts runs it. kubectl and helm are there too.
//   sh untested     It is not run, and may not call Stowage.
//   text output     What the command before it prints on standard output. A line with only "…" stands for any lines.
//   yaml file=NAME  It is saved as that file, in any language.
//   js run          It is run as a module, which can import the package.
//
// A command may end in the comment "# exits with N" or, for a dry run of the scheduler, "# runs until stopped".
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { Child } from './child.ts';
import { BIN, tempFolder } from './cli.ts';
import { caFiles, tempHost } from './host.ts';
import { program } from './programs.ts';

export const ROOT = path.resolve(import.meta.dirname, '../..');

export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(path.join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const readPage = (page: string) => readFileSync(path.resolve(ROOT, page), 'utf8');

export function blocksOf(page: string) {
  return Array.from(readPage(page).matchAll(/^( *)```(.*)\n([^]*?)^\1```/gm), ([, indent, info, text]) => {
    const [language, ...marks] = info!.split(' ');
    return { language, marks, text: text!.replaceAll(new RegExp(`^${indent}`, 'gm'), '') };
  });
}

export const needsCluster = (page: string) => blocksOf(page).some(({ marks }) => marks.includes('cluster'));

/** No example may reach the developer's own host or listen beyond loopback, and a temporary host has no kubelet to wait for. */
const SCRIPTS = {
  stowage: `case "$*" in
    *--probe*) echo 'an example cannot be run with --probe' >&2; exit 99 ;;
    *--help*) ;;
    *--host*)
      : "\${HOST_ROOTS:?mark the block with hosts}"
      for word; do
        shift
        case $word in --host*) word=--root ;; cp[0-9]) word=$HOST_ROOTS/$word ;; esac
        set -- "$@" "$word"
      done
      case $1 in apply | rollback) set -- "$@" --yes --no-wait ;; esac ;;
    apply* | rollback* | configure-scheduler*) : "\${AS_ROOT:?write it with sudo}"; set -- "$@" --yes --no-wait ;;
    'run descheduler'*) set -- "$@" --bind-address=127.0.0.1 --secure-port=0 ;;
  esac
  exec "${process.execPath}" "${BIN}" "$@"`,
  sudo: `[ "$1" = stowage ] && AS_ROOT=1 exec "$@" --root "\${HOST_ROOT:?mark the block with host}"`,
};

function workspace(kubeconfig?: string) {
  const home = tempFolder();
  const [bin, cwd] = [path.join(home, 'bin'), path.join(home, 'clone')];
  for (const folder of [bin, path.join(home, 'node_modules')]) mkdirSync(folder);
  symlinkSync(ROOT, path.join(home, 'node_modules/kube-stowage'));
  for (const name of ['examples', 'charts']) cpSync(path.join(ROOT, name), path.join(cwd, name), { recursive: true });
  for (const [name, text] of Object.entries(SCRIPTS))
    writeFileSync(path.join(bin, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  if (kubeconfig) for (const name of ['kubectl', 'helm']) symlinkSync(program(name), path.join(bin, name));
  const PATH = [bin, process.env.PATH].join(path.delimiter);
  return { cwd, env: { PATH, HOME: home, KUBECONFIG: kubeconfig ?? devNull, NO_COLOR: '1' } };
}

/** Gives what the command printed. */
async function runCommand(command: string, options: ReturnType<typeof workspace>) {
  const isDaemon = command.endsWith('# runs until stopped');
  const child = new Child('bash', ['--norc', '-o', 'pipefail', '-c', isDaemon ? `exec ${command}` : command], options);
  onTestFinished(() => child.stop().then(() => {}));
  if (isDaemon) await child.waitForOutput(/Would (bind|evict|leave)/).then(() => child.stop('SIGTERM'));
  const status = Number(/# exits with (\d+)/.exec(command)?.[1] ?? 0);
  expect(await child.exited, `${command}\n${child.output}`).toBe(status);
  return child.stdout;
}

function tempHosts() {
  const folder = tempFolder();
  for (const name of ['cp1', 'cp2', 'cp3']) symlinkSync(tempHost().root, path.join(folder, name));
  return folder;
}

function patternOf(shown: string) {
  const parts = shown.split(/^…\n/m).map((part) => part.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${parts.join('(?:.*\\n)*')}$`);
}

/** Without a kubeconfig, it passes over the blocks that need a cluster. */
export async function runPage(page: string, kubeconfig?: string) {
  const { cwd: top, env } = workspace(kubeconfig);
  let cwd = top;
  let host: string | undefined;
  let hosts: string | undefined;
  let printed: string | undefined;
  for (const { language, marks, text } of blocksOf(page)) {
    const file = marks.find((mark) => mark.startsWith('file='))?.slice('file='.length);
    if (file) writeFileSync(path.join(cwd, file), text);
    else if (marks.includes('output')) {
      if (printed !== undefined) expect(printed).toMatch(patternOf(text));
    } else if (marks.includes('run')) {
      writeFileSync(path.join(cwd, 'example.mjs'), text);
      printed = await runCommand(`"${process.execPath}" example.mjs`, { cwd, env });
    } else if (language === 'sh') {
      printed = undefined;
      if (marks.includes('untested') || (marks.includes('cluster') && !kubeconfig)) continue;
      const hostEnv = {
        ...(marks.includes('host') && { HOST_ROOT: (host ??= tempHost(await caFiles()).root) }),
        ...(marks.includes('hosts') && { HOST_ROOTS: (hosts ??= tempHosts()) }),
      };
      for (const command of text.replaceAll('\\\n', '').match(/^[^#\n].*/gm) ?? []) {
        if (command.startsWith('cd ')) cwd = path.resolve(cwd, command.slice('cd '.length));
        else printed = await runCommand(command, { cwd, env: { ...env, ...hostEnv } });
      }
    }
  }
}
