// Stands in for a kubelet and an image: runs a workload's container as a process.
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import path from 'node:path';
import { freePort, retryOnPortRace } from './child.ts';
import type { ControlPlane } from './control-plane.ts';

/** The daemons that take their address apart from their port. */
const ON_LOOPBACK: Record<string, string[]> = {
  descheduler: ['--bind-address=127.0.0.1'],
  tas: ['--bindAddress=127.0.0.1'],
};

/**
 * Starts it with its own args, volumes and ServiceAccount, and waits until both its probes pass.
 * Only what a container has to itself is mapped: mounts to a scratch folder, and ports to free ones on loopback.
 */
export function startPod(plane: ControlPlane, { metadata: { namespace }, spec: { template } }: any) {
  const [container] = template.spec.containers;
  return retryOnPortRace(async () => {
    const root = mkdtempSync(path.join(plane.folder, 'pod-'));
    const ports: Record<string, number> = {};
    for (const { name } of container.ports) ports[name] = await freePort();
    const mapped = (text: string) =>
      container.ports.reduce(
        (result: string, { name, containerPort }: any) =>
          result
            .replace(new RegExp(`(127.0.0.1)?:${containerPort}\\b`), `127.0.0.1:${ports[name]}`)
            .replace(new RegExp(`=${containerPort}$`), `=${ports[name]}`),
        text.replace('=/', `=${root}/`),
      );

    for (const { name, mountPath } of container.volumeMounts) {
      const volume = template.spec.volumes.find((each: any) => each.name === name);
      mkdirSync(root + mountPath, { recursive: true });
      for (const [file, text] of await filesOf(plane, namespace, volume))
        writeFileSync(path.join(root, mountPath, file), mapped(text));
    }

    const token = await plane.serviceAccountToken(template.spec.serviceAccountName, namespace);
    const user = template.spec.automountServiceAccountToken ? { token } : {};
    const args = [...container.args.map(mapped), ...(ON_LOOPBACK[container.name] ?? [])];
    const child = plane.startStowage(args, { KUBECONFIG: plane.writeKubeconfig({ user }) });
    const passes = async ({ scheme, port, path: route }: any) => {
      const options = { host: '127.0.0.1', port: ports[port], path: route, rejectUnauthorized: false, agent: false };
      const [response] = await once((scheme === 'HTTPS' ? https : http).get(options), 'response');
      return response.resume().statusCode === 200;
    };
    for (const probe of ['livenessProbe', 'readinessProbe'])
      await child.waitFor(`its ${probe}`, () => passes(container[probe].httpGet));
    return { child, passes };
  });
}

async function filesOf(plane: ControlPlane, namespace: string, { configMap, secret }: any): Promise<string[][]> {
  if (!configMap && !secret) return [];
  const metadata = { namespace, name: configMap?.name ?? secret.secretName };
  const { data } = await plane.get({ apiVersion: 'v1', kind: secret ? 'Secret' : 'ConfigMap', metadata });
  return Object.entries<string>(data).map(([file, text]) => [file, secret ? atob(text) : text]);
}
