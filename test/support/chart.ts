// The Helm chart, rendered by real Helm. It is the one source of the daemons' permissions.
import { execFile } from 'node:child_process';
import { devNull } from 'node:os';
import path from 'node:path';
import { parseAllDocuments } from 'yaml';
import type { ControlPlane } from './control-plane.ts';
import { program } from './programs.ts';

type Values = Record<string, any>;

export const CHART = path.resolve(import.meta.dirname, '../../charts/stowage');
const IMAGE = { image: { repository: 'example.invalid/stowage' } };

/** Runs Helm with `values` over an image. Rejects with what Helm printed. */
export function helm(args: string[], values: Values, kubeconfig = devNull) {
  return new Promise<string>((resolve, reject) => {
    const env = { ...process.env, KUBECONFIG: kubeconfig };
    const child = execFile(program('helm'), [...args, '--values=-'], { env }, (error, stdout, stderr) =>
      error ? reject(new Error(stdout + stderr)) : resolve(stdout),
    );
    child.stdin!.end(JSON.stringify({ ...IMAGE, ...values }));
  });
}

export async function renderChart(values: Values, release = 'stowage', namespace = 'default'): Promise<any[]> {
  const text = await helm(['template', release, CHART, '--namespace', namespace], values);
  return parseAllDocuments(text)
    .map((document) => document.toJS())
    .filter(Boolean);
}

let releases = 0;

/** Creates the ServiceAccount and the roles that the chart gives a daemon, and gives a kubeconfig for it. */
export async function chartKubeconfig(plane: ControlPlane, daemon: string, values: Values = {}) {
  const release = `release-${releases++}`;
  const objects = await renderChart({ [daemon]: { enabled: true, ...values } }, release);
  await plane.createAll(objects.filter(({ kind }) => /Role|ServiceAccount/.test(kind)));
  const account = `${release}-${daemon}`;
  for (const { metadata, rules } of objects.filter(({ kind }) => kind.endsWith('Role')))
    await plane.whenGranted(`system:serviceaccount:default:${account}`, rules[0], metadata.namespace);
  return plane.writeKubeconfig({ user: { token: await plane.serviceAccountToken(account) } });
}
