import { InvalidArgumentError, Option, type Command } from 'commander';
import type { LossRequest } from '../host/scheduler/losses.ts';
import type { PresetRequest } from '../host/scheduler/presets/table.ts';
import { parseDurationMs } from '../kube/duration.ts';
import type { HostsOptions } from '../operations/hosts/addresses.ts';
import { collect, outputOption } from './options.ts';

export interface HostsFlags {
  /** Text in the commands that take only one. */
  root?: string | string[];
  host?: string[];
  executable?: string;
}

export interface HostFlags extends HostsFlags {
  manifest?: string;
  probe?: boolean;
}

export interface PresetFlags extends Pick<PresetRequest, 'with' | 'without'>, LossRequest {
  tasUrl?: string;
  tasCertDir?: string;
  tasCaCert?: string;
  tasCaKey?: string;
  tasServerCa?: string;
  tasServerName?: string;
  topolvmUrl?: string;
  topolvmPath?: string;
  topolvmLegacy?: boolean;
}

export interface ChangeFlags extends HostsFlags {
  yes?: boolean;
  wait: boolean;
  timeout?: number;
  settle?: number;
  output: 'text' | 'json' | 'yaml';
}

export function rootOption(): Option {
  return new Option('--root <dir>', "treat this folder as the host's / (default: this machine)");
}

export function probeOption(): Option {
  return new Option('--probe', "call each extender with the scheduler's certificates, and report what happens");
}

export function manifestOption(): Option {
  return new Option(
    '--manifest <path>',
    "the scheduler's manifest on the host (default: in /etc/kubernetes/manifests)",
  );
}

export function forceOption(): Option {
  return new Option(
    '--force',
    'let an apimodel move the host by more than one minor release, or ahead of its API server',
  );
}

export function discardOption(): Option {
  return new Option(
    '--discard <what>',
    "let the change drop the host's extenders, profiles, policy or lost config, or replace keys; repeatable",
  ).argParser(names);
}

/** The options that name one host or several. */
export function addHostsOptions(command: Command): Command {
  return command
    .option('--host <name>', 'a control-plane host to reach by ssh, as [USER@]NAME; repeatable', collect)
    .option('--root <dir>', "treat this folder as a host's /; repeatable (default: this machine)", collect)
    .option('--executable <file>', 'the single executable to bring to each --host (default: this Stowage)');
}

export function hostsOptionsOf({
  root = [],
  host = [],
  executable,
}: HostsFlags): HostsOptions & { root: string | undefined } {
  if (typeof root === 'string') return { root };
  const hosts = [...root.map((folder) => ({ root: folder })), ...host.map((ssh) => ({ ssh }))];
  const sudoPassword = async (name: string): Promise<string> =>
    (await import('./terminal.ts')).askPassword(`sudo password on ${name}: `);
  // Asking whether there is a terminal opens standard input, which takes time.
  return {
    root: undefined,
    hosts,
    executable,
    sudoPassword: host.length > 0 && process.stdin.isTTY ? sudoPassword : undefined,
  };
}

export function addHostOptions(command: Command): Command {
  return addHostsOptions(command).addOption(manifestOption()).addOption(probeOption());
}

export function addPresetOptions(command: Command): Command {
  return command
    .option('--with <preset>', 'add an extender, tas or topolvm; repeatable', names)
    .option('--without <preset>', 'take one out; repeatable', names)
    .option('--tas-url <url>', "TAS's urlPrefix (default: its stock Service)")
    .option('--tas-cert-dir <path>', "the host's folder for the client certificate (default: /etc/certs)")
    .option('--tas-ca-cert <path>', "a CA on the host to sign it (default: the cluster's)")
    .option('--tas-ca-key <path>', "that CA's key, which is only read")
    .option('--tas-server-ca <path>', "the CA of TAS's own certificate (default: the signing CA)")
    .option('--tas-server-name <name>', "the name in TAS's certificate; '' for the URL's host, which is the default")
    .option('--topolvm-url <url>', "TopoLVM's urlPrefix (default: http://127.0.0.1:9251)")
    .option('--topolvm-path <path>', "the host's folder for the config (default: the Puppet class's)")
    .option('--topolvm-legacy', 'TopoLVM runs as topolvm.cybozu.com')
    .addOption(discardOption());
}

export function presetRequestOf(flags: PresetFlags): PresetRequest & LossRequest {
  return {
    with: flags.with,
    without: flags.without,
    discard: flags.discard,
    tas: {
      url: flags.tasUrl,
      certDir: flags.tasCertDir,
      caCert: flags.tasCaCert,
      caKey: flags.tasCaKey,
      serverCa: flags.tasServerCa,
      serverName: flags.tasServerName,
    },
    topolvm: { url: flags.topolvmUrl, path: flags.topolvmPath, legacy: flags.topolvmLegacy },
  };
}

/** The options of every command that changes a host, except `--root`. */
export function addChangeOptions(command: Command): Command {
  return command
    .option('-y, --yes', 'do not ask; needed when there is no terminal')
    .option('--no-wait', 'skip the health gate')
    .option('--timeout <duration>', 'how long the new process has to become healthy (default: 2m)', duration)
    .option('--settle <duration>', 'how long it must then stay healthy (default: 15s)', duration)
    .addOption(outputOption('text', 'json', 'yaml'));
}

/** The operation checks the names, so that start-up need not load the presets. */
function names(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',')];
}

function duration(text: string): number {
  const ms = parseDurationMs(text);
  if (ms === undefined || ms < 0) throw new InvalidArgumentError('Give a duration such as 90s or 4m.');
  return ms;
}
