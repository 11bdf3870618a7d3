// Objects for `run scheduler` on a real control plane, and ways to follow what it does.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseAllDocuments } from 'yaml';
import type { Child } from './child.ts';
import type { ControlPlane } from './control-plane.ts';
import { minimalCrd } from './crds.ts';
import { pod } from './objects.ts';
import { thirdParty } from './third-party.ts';

export const VOLCANO = 'scheduling.volcano.sh/v1beta1';
export const TOPOLOGY = 'topology.volcano.sh/v1alpha1';
export const NODE_INFO = 'nodeinfo.volcano.sh/v1alpha1';

const objectsIn = (file: string) => parseAllDocuments(readFileSync(file, 'utf8')).map((document) => document.toJS());

/** Volcano's own CRDs where they are beside the checkout; elsewhere, stand-ins that accept any fields. */
export function volcanoCrds() {
  const folder = thirdParty('volcano-crds');
  const topologies = [
    minimalCrd(TOPOLOGY, 'HyperNode', { scope: 'Cluster' }),
    minimalCrd(NODE_INFO, 'Numatopology', { scope: 'Cluster', plural: 'numatopologies' }),
  ];
  if (!existsSync(folder))
    return [
      ...topologies,
      minimalCrd(VOLCANO, 'PodGroup'),
      minimalCrd(VOLCANO, 'Queue', { scope: 'Cluster', subresources: { status: {} } }),
    ];
  const files = readdirSync(folder).filter((name) => name.endsWith('.yaml'));
  return [...topologies, ...files.flatMap((name) => objectsIn(path.join(folder, name))).filter(Boolean)];
}

export function openQueue(name: string, spec: object = {}) {
  return {
    apiVersion: VOLCANO,
    kind: 'Queue',
    metadata: { name },
    spec: { weight: 1, ...spec },
    status: { state: 'Open' },
  };
}

/** A PodGroup, then its pods `name-0` and on, each of one cpu unless `fields` say otherwise. */
export function gangOf(name: string, size: number, { group = {}, ...fields }: Record<string, any> = {}): any[] {
  const metadata = { annotations: { 'scheduling.k8s.io/group-name': name } };
  return [
    {
      apiVersion: VOLCANO,
      kind: 'PodGroup',
      metadata: { name, namespace: 'default' },
      spec: { minMember: size, ...group },
    },
    ...Array.from({ length: size }, (_, i) => pod(`${name}-${i}`, { schedulerName: 'volcano', metadata, ...fields })),
  ];
}

/** `plugins` are entries of one tier. */
export function confOf(actions: string, ...plugins: (string | object)[]) {
  return JSON.stringify({
    actions,
    tiers: [{ plugins: plugins.map((each) => (typeof each === 'string' ? { name: each } : each)) }],
  });
}

export const QUICK = ['--schedule-period=10ms', '-v=3'];

export function logOf({ output }: Child, message: string) {
  const lines = output.split('\n').slice(0, -1);
  return lines.filter((line) => line.includes(`"msg":"${message}"`)).map((line) => JSON.parse(line));
}

/** Waits until the daemon has run this many more cycles. */
export function moreCycles(daemon: Child, count: number) {
  const wanted = logOf(daemon, 'Cycle').length + count;
  return daemon.waitFor(`${count} more cycles`, () => logOf(daemon, 'Cycle').length >= wanted);
}

/** Pod name to node name, for the pods that are bound and not being deleted. */
export async function bindingsIn(plane: ControlPlane): Promise<Record<string, string>> {
  const pods = (await plane.list('v1', 'Pod')).filter(
    ({ metadata, spec }) => spec.nodeName && !metadata.deletionTimestamp,
  );
  return Object.fromEntries(pods.map(({ metadata, spec }) => [metadata.name, spec.nodeName]));
}

export async function whenBound(plane: ControlPlane, daemon: Child, count: number) {
  await daemon.waitFor(`${count} bound pods`, async () => Object.keys(await bindingsIn(plane)).length >= count);
  return bindingsIn(plane);
}
