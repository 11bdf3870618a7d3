import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { joinHostPort } from '../../base/address.ts';
import { InputError } from '../../base/errors.ts';
import { proxyFromEnvironment } from '../../base/http/proxy.ts';
import { didYouMean } from '../../base/suggest.ts';
import { NoClusterError } from './errors.ts';
import { readKubeconfig, type Fields, type KubeconfigFile } from './kubeconfig-file.ts';

export const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';

/** Which cluster to talk to. An empty string counts as not given. */
export interface ClusterChoice {
  /** Default: the files in KUBECONFIG, else ~/.kube/config, else the service account of this pod. */
  kubeconfig?: string | undefined;
  context?: string | undefined;
  /** Replaces the server's address. */
  master?: string | undefined;
}

/** One server and one identity, each in a kubeconfig's own terms. */
export interface Target {
  server: URL;
  cluster: Fields;
  user: Fields;
}

/** Chooses as kubectl does, but never falls back to localhost:8080. */
export async function findTarget(
  choice: ClusterChoice,
  env = process.env,
  serviceAccount = SERVICE_ACCOUNT,
): Promise<Target> {
  const files = await readFiles(choice, env);
  const entry = fromKubeconfig(files, choice) ?? fromPod(env, serviceAccount);
  if (!entry && !choice.master) {
    const unchosen = files.some((file) => file.context.size > 0);
    throw new NoClusterError(
      `no cluster is configured: ${unchosen ? 'the kubeconfig has no current context' : 'no kubeconfig names one'}`,
      {
        hint: unchosen
          ? 'Choose one with "kubectl config use-context".'
          : 'Name a kubeconfig with --kubeconfig or KUBECONFIG.',
      },
    );
  }
  const server = parseServer(choice.master || entry?.cluster.server);
  const proxy = entry?.cluster['proxy-url'] || proxyFromEnvironment(server, env)?.href;
  // As in kubectl, credentials never travel in the clear.
  const user = server.protocol === 'https:' ? (entry?.user ?? {}) : {};
  return { server, cluster: { ...entry?.cluster, server: server.href, 'proxy-url': proxy }, user };
}

async function readFiles({ kubeconfig }: ClusterChoice, env: NodeJS.ProcessEnv): Promise<KubeconfigFile[]> {
  if (kubeconfig) {
    const file = await readKubeconfig(kubeconfig);
    if (file) return [file];
    throw new InputError(`the kubeconfig ${kubeconfig} does not exist`, {
      hint: 'Check the path given to --kubeconfig.',
    });
  }
  const paths = env.KUBECONFIG
    ? env.KUBECONFIG.split(path.delimiter)
    : [path.join(env.HOME || homedir(), '.kube', 'config')];
  return (await Promise.all(paths.filter(Boolean).map(readKubeconfig))).filter((file) => file !== undefined);
}

/** Of several files, the first to set a value or to define a name wins. */
function fromKubeconfig(files: KubeconfigFile[], choice: ClusterChoice): Omit<Target, 'server'> | undefined {
  const name = choice.context || files.find((file) => file.currentContext)?.currentContext;
  if (!name) {
    if (!choice.kubeconfig || choice.master) return undefined;
    throw new InputError(`the kubeconfig ${choice.kubeconfig} has no current context`, {
      hint: 'Choose one with "kubectl config use-context".',
    });
  }
  const find = (section: 'cluster' | 'user' | 'context', wanted: unknown): Fields => {
    const fields = files.map((file) => file[section].get(String(wanted))).find(Boolean);
    if (fields) return fields;
    const names = files.flatMap((file) => [...file[section].keys()]);
    throw new InputError(`the kubeconfig has no ${section} named "${String(wanted)}"`, {
      hint: didYouMean(String(wanted), names) ?? `"kubectl config get-${section}s" lists those it has.`,
    });
  };
  const context = find('context', name);
  return { cluster: find('cluster', context.cluster), user: context.user ? find('user', context.user) : {} };
}

function fromPod(env: NodeJS.ProcessEnv, folder: string): Omit<Target, 'server'> | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env;
  const tokenFile = path.join(folder, 'token');
  if (!host || !port || !existsSync(tokenFile)) return undefined;
  const server = `https://${joinHostPort(host, port)}`;
  return { cluster: { server, 'certificate-authority': path.join(folder, 'ca.crt') }, user: { tokenFile } };
}

function parseServer(address: unknown): URL {
  const text = typeof address === 'string' ? address : '';
  const whole = text.includes('://') ? text : `https://${text}`;
  if (/^https?:/.test(whole) && URL.canParse(whole)) return new URL(whole);
  throw new InputError(`"${text}" is not the address of an API server`, {
    hint: "Write the kubeconfig's server, or --master, as https://HOST:PORT.",
  });
}
