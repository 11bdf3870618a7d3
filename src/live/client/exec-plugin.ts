// A kubeconfig's `exec` credential plugin. Matches client-go's plugin/pkg/client/auth/exec/exec.go.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { isatty } from 'node:tty';
import { InputError, messageOf, systemReason } from '../../base/errors.ts';
import { parseForEditing } from '../../documents/parse.ts';
import { textAt } from '../../documents/values.ts';
import { readPem } from './kubeconfig-file.ts';
import type { ExecConfig } from './kubeconfig-schema.ts';
import type { Target } from './target.ts';

/** The cluster's extension of this name is passed to the plugin. */
const EXEC_EXTENSION = 'client.authentication.k8s.io/exec';
const MAX_OUTPUT_BYTES = 2 ** 20;

export interface ExecCredential {
  token: string;
  cert: string;
  key: string;
  /** In milliseconds since 1970. Infinity when the plugin does not say. */
  expiresAt: number;
}

/** Runs the plugin, for as long as it takes: it may be waiting for a person to log in. `signal` ends it. */
export async function runExecPlugin(exec: ExecConfig, target: Target, signal: AbortSignal): Promise<ExecCredential> {
  const interactive = exec.interactiveMode !== 'Never' && isatty(0);
  if (exec.interactiveMode === 'Always' && !interactive) {
    throw pluginError(
      exec,
      'its interactiveMode is Always, and standard input is not a terminal',
      'Run this in a terminal, or use credentials that need no prompt.',
    );
  }
  const spec = { interactive, cluster: exec.provideClusterInfo ? await clusterInfo(target) : undefined };
  const env = {
    ...process.env,
    ...Object.fromEntries((exec.env ?? []).map(({ name, value }) => [name, value ?? ''])),
    KUBERNETES_EXEC_INFO: JSON.stringify({ kind: 'ExecCredential', apiVersion: exec.apiVersion, spec }),
  };
  return parseCredential(exec, await run(exec, env, interactive, signal));
}

async function clusterInfo({ server, cluster }: Target): Promise<object> {
  const ca = await readPem(cluster, 'certificate-authority');
  return {
    server: cluster.server || server.href,
    'tls-server-name': cluster['tls-server-name'] || undefined,
    'insecure-skip-tls-verify': cluster['insecure-skip-tls-verify'] || undefined,
    'certificate-authority-data': ca && Buffer.from(ca).toString('base64'),
    'proxy-url': cluster['proxy-url'] || undefined,
    'disable-compression': cluster['disable-compression'] || undefined,
    config: cluster.extensions?.find(({ name }) => name === EXEC_EXTENSION)?.extension ?? null,
  };
}

/** Gives the plugin's standard output. Its prompts and errors go straight to our standard error. */
async function run(
  exec: ExecConfig,
  env: NodeJS.ProcessEnv,
  interactive: boolean,
  signal: AbortSignal,
): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  let failure: string;
  try {
    const child = spawn(exec.command, exec.args ?? [], {
      env,
      signal,
      stdio: [interactive ? 'inherit' : 'ignore', 'pipe', 'inherit'],
    });
    child.stdout.on('data', (chunk: Buffer) => {
      if ((size += chunk.length) > MAX_OUTPUT_BYTES) child.stdout.destroy();
      else chunks.push(chunk);
    });
    // A process that the plugin started may hold the pipe open, and would keep us from exiting.
    const [code, killedBy] = (await once(child, 'close').finally(() => child.stdout.destroy())) as [number, string?];
    if (size > MAX_OUTPUT_BYTES) failure = 'it printed over 1 MiB';
    else if (code === 0) return Buffer.concat(chunks).toString();
    else failure = killedBy ? `it was ended by ${killedBy}` : `it exited with status ${code}`;
  } catch (error) {
    // Neither the error nor its message is passed on: they hold the arguments, which may include a secret.
    const reason = systemReason(error) ?? (signal.aborted ? messageOf(signal.reason) : 'it could not be started');
    throw pluginError(exec, reason, exec.installHint || "Install it, or correct the kubeconfig's exec.command.");
  }
  throw pluginError(exec, failure);
}

function parseCredential(exec: ExecConfig, output: string): ExecCredential {
  // Like kubectl, this takes YAML as well as JSON.
  const [{ value }] = parseForEditing({ file: exec.command, text: output });
  const field = (name: string): string => textAt(value, ['status', name]);
  const [token, cert, key] = [field('token'), field('clientCertificateData'), field('clientKeyData')];
  if (!token && !cert && !key) throw pluginError(exec, 'it printed no ExecCredential');
  if (!cert !== !key) throw pluginError(exec, 'it printed only one of clientCertificateData and clientKeyData');
  return { token, cert, key, expiresAt: Date.parse(field('expirationTimestamp')) || Infinity };
}

function pluginError({ command }: ExecConfig, reason: string, hint = 'Run it by hand to see why.'): InputError {
  return new InputError(`the credential plugin ${command} failed: ${reason}`, { hint });
}
