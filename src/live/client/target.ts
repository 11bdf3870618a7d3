import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { joinHostPort } from '../../base/address.ts';
import { InputError } from '../../base/errors.ts';
import { parseProxyUrl, proxyFromEnvironment } from '../../base/http/proxy.ts';
import { didYouMean } from '../../base/suggest.ts';
import { NoClusterError } from './errors.ts';
import { readKubeconfig, type Kubeconfig } from './kubeconfig-file.ts';
import type { ClusterEntry, Section, UserEntry } from './kubeconfig-schema.ts';

export const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';

/** Which cluster to talk to. An empty string counts as not given. */
export interface ClusterChoice {
  /** Default: the files in KUBECONFIG, else ~/.kube/config, else the service account of this pod. */
  kubeconfig?: string | undefined;
  context?: string | undefined;
  /** Replaces the server's address. */
  master?: string | undefined;
}

/** One API server, and the user to call it as. */
export interface Target {
  server: URL;
  proxy: URL | undefined;
  cluster: ClusterEntry;
  user: UserEntry;
  /** Absent for a pod's service account. */
  userSource?: UserSource;
}

/** The kubeconfig that defines a user, and the user's name there. */
export interface UserSource {
  kubeconfig: Kubeconfig;
  name: string;
}

type Entries = Omit<Target, 'server' | 'proxy'>;

/** Chooses as kubectl does, but never falls back to localhost:8080. */
export async function findTarget(
  choice: ClusterChoice,
  env = process.env,
  serviceAccount = SERVICE_ACCOUNT,
): Promise<Target> {
  const files = await readFiles(choice, env);
  const entry = fromKubeconfig(files, choice) ?? fromPod(env, serviceAccount);
  if (!entry && !choice.master) {
    const unchosen = files.some((file) => file.names('context').length > 0);
    throw new NoClusterError(
      `no cluster is configured: ${unchosen ? 'the kubeconfig has no current context' : 'no kubeconfig names one'}`,
      {
        hint: unchosen
          ? 'Choose one with "kubectl config use-context".'
          : 'Name a kubeconfig with --kubeconfig or KUBECONFIG.',
      },
    );
  }
  const { cluster: named = {}, user = {} }: Partial<Entries> = entry ?? {};
  const cluster = { ...named, server: choice.master || named.server };
  const hasCa = Boolean(cluster['certificate-authority'] || cluster['certificate-authority-data']);
  const insecure = cluster['insecure-skip-tls-verify'];
  // kubectl takes an address without a scheme as plain HTTP. That cannot be meant where there are credentials.
  const server = parseServer(cluster.server ?? '', hasCa || insecure || Object.values(user).some(Boolean));
  if (hasCa && insecure && server.protocol === 'https:') {
    throw new InputError("the kubeconfig's cluster has both a certificate authority and insecure-skip-tls-verify", {
      hint: 'Remove one of them. kubectl refuses the pair too.',
    });
  }
  const proxyUrl = cluster['proxy-url'];
  const proxy = proxyUrl ? parseProxyUrl(proxyUrl, "the kubeconfig's proxy-url") : proxyFromEnvironment(server, env);
  return { ...entry, server, proxy, cluster, user: userFor(server, user) };
}

function userFor({ protocol, username, password }: URL, user: UserEntry): UserEntry {
  const impersonation = {
    as: user.as,
    'as-uid': user['as-uid'],
    'as-groups': user['as-groups'],
    'as-user-extra': user['as-user-extra'],
  };
  // As in kubectl, credentials never travel in the clear. Impersonation does, for the sake of `kubectl proxy`.
  if (protocol !== 'https:') return impersonation;
  if (!username) return user;
  return { ...user, token: null, tokenFile: null, username: unescape(username), password: unescape(password) };
}

async function readFiles({ kubeconfig }: ClusterChoice, env: NodeJS.ProcessEnv): Promise<Kubeconfig[]> {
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
function fromKubeconfig(files: Kubeconfig[], choice: ClusterChoice): Entries | undefined {
  const name = choice.context || files.find((file) => file.currentContext)?.currentContext;
  if (!name) {
    if (!choice.kubeconfig || choice.master) return undefined;
    throw new InputError(`the kubeconfig ${choice.kubeconfig} has no current context`, {
      hint: 'Choose one with "kubectl config use-context".',
    });
  }
  const fileWith = (section: Section, wanted: string): Kubeconfig => {
    const file = files.find((each) => each.names(section).includes(wanted));
    if (file) return file;
    const names = files.flatMap((each) => each.names(section));
    throw new InputError(`the kubeconfig has no ${section} named "${wanted}"`, {
      hint: didYouMean(wanted, names) ?? `"kubectl config get-${section}s" lists those it has.`,
    });
  };
  const context = fileWith('context', name).entry('context', name);
  const [clusterName, userName] = [context.cluster ?? '', context.user ?? ''];
  const cluster = fileWith('cluster', clusterName).entry('cluster', clusterName);
  // Plain HTTP needs no credentials, so a context for it may name a user that does not exist.
  const needsUser = userName !== '' && !/^http:/i.test(choice.master || cluster.server || '');
  if (!needsUser && !files.some((file) => file.names('user').includes(userName))) return { cluster, user: {} };
  const kubeconfig = fileWith('user', userName);
  return { cluster, user: kubeconfig.entry('user', userName), userSource: { kubeconfig, name: userName } };
}

function fromPod(env: NodeJS.ProcessEnv, folder: string): Entries | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env;
  const tokenFile = path.join(folder, 'token');
  if (!host || !port || !existsSync(tokenFile)) return undefined;
  const server = `https://${joinHostPort(host, port)}`;
  return { cluster: { server, 'certificate-authority': path.join(folder, 'ca.crt') }, user: { tokenFile } };
}

function parseServer(address: string, defaultsToHttps: boolean): URL {
  const whole = address.includes('://') ? address : `${defaultsToHttps ? 'https' : 'http'}://${address}`;
  if (/^https?:/i.test(whole) && URL.canParse(whole)) return new URL(whole);
  throw new InputError(`"${address.replace(/^(\w+:\/\/)?.*@/s, '$1')}" is not the address of an API server`, {
    hint: "Write the kubeconfig's server, or --master, as https://HOST:PORT.",
  });
}
