import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { InputError } from '../base/errors.ts';
import { formatPath, type Document, type Path } from '../documents/document.ts';
import { parseDocuments } from '../documents/parse.ts';
import { positionAt, type Source } from '../documents/source.ts';
import { parseImage } from '../kube/image.ts';
import { isWithin, readText, type HostView } from './files.ts';

export const MANIFESTS_FOLDER = '/etc/kubernetes/manifests';

/** The control plane's components, and the port on which each serves /healthz by default. */
export const SECURE_PORTS = new Map([
  ['kube-apiserver', 6443],
  ['kube-controller-manager', 10257],
  ['cloud-controller-manager', 10258],
  ['kube-scheduler', 10259],
]);

const text = z.nullish(z.string());
const list = <T extends z.core.SomeType>(item: T): z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniArray<T>>> =>
  z.nullish(z.array(item));
const labels = z.nullish(z.record(z.string(), text));
const id = z.nullish(z.int());
const securityContext = z.nullish(
  z.looseObject({ runAsUser: id, runAsGroup: id, fsGroup: id, supplementalGroups: list(z.int()) }),
);
const probe = z.nullish(
  z.looseObject({
    httpGet: z.nullish(z.looseObject({ host: text, path: text, scheme: text, port: z.union([z.int(), z.string()]) })),
  }),
);
const MOUNT = z.looseObject({
  name: z.string(),
  mountPath: z.string(),
  subPath: text,
  readOnly: z.nullish(z.boolean()),
});
const VOLUME = z.looseObject({
  name: z.string(),
  hostPath: z.nullish(z.looseObject({ path: z.string(), type: text })),
});
const CONTAINER = z.looseObject({
  name: z.string(),
  image: text,
  command: list(z.string()),
  args: list(z.string()),
  ports: list(z.looseObject({ name: text, containerPort: z.int() })),
  volumeMounts: list(MOUNT),
  startupProbe: probe,
  livenessProbe: probe,
  readinessProbe: probe,
  securityContext,
});
const POD = z.looseObject({
  kind: z.literal('Pod'),
  metadata: z.looseObject({ name: z.string(), namespace: text, uid: text, labels, annotations: labels }),
  spec: z.looseObject({
    containers: z.array(CONTAINER).check(z.minLength(1)),
    initContainers: list(CONTAINER),
    volumes: list(VOLUME),
    hostNetwork: z.nullish(z.boolean()),
    dnsPolicy: text,
    securityContext,
  }),
});

export type Container = z.infer<typeof CONTAINER>;
export type Mount = z.infer<typeof MOUNT>;

/** A manifest, and the container that runs its component. */
export interface StaticPod {
  document: Document;
  pod: z.infer<typeof POD>;
  container: Container;
  /** The path of `container` in the document. */
  at: Path;
}

/** Reads a manifest. `component`, such as `kube-scheduler`, picks the container; the default is the pod's name. */
export function parseStaticPod(source: Source, component?: string): StaticPod {
  return staticPodOf(parseDocuments(source)[0], component);
}

export function staticPodOf(document: Document, component?: string): StaticPod {
  const { source } = document;
  if (document.fault) {
    const { line, column } = positionAt(source, document.fault.offset);
    throw new InputError(`${source.file}:${line}:${column}: ${document.fault.message}`, { hint: document.fault.hint });
  }
  const { data: pod, error } = POD.safeParse(document.value);
  if (pod === undefined) {
    const place = formatPath((error.issues[0]?.path ?? []) as Path) || 'its content';
    throw new InputError(`${source.file} is not a Pod that the kubelet would run: ${place} is missing or malformed`, {
      hint: 'Repair the manifest, or restore it with `stowage rollback` or kubeadm.',
    });
  }
  const names = component === undefined ? [pod.metadata.name, ...SECURE_PORTS.keys()] : [component];
  const index = names.map((name) => findContainer(pod.spec.containers, name)).find((found) => found >= 0) ?? -1;
  const container = pod.spec.containers[Math.max(index, 0)];
  if (container === undefined || (index < 0 && component !== undefined && pod.spec.containers.length > 1)) {
    throw new InputError(`${source.file} has no container that runs ${component}`, {
      hint: `Name that container ${component}.`,
    });
  }
  return { document, pod, container, at: ['spec', 'containers', Math.max(index, 0)] };
}

/** Undefined for a file that the kubelet would pass over. */
export function tryStaticPod(read: () => Source | undefined): StaticPod | undefined {
  try {
    const source = read();
    return source && parseStaticPod(source);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Undefined when the file is missing, or the kubelet would pass over it. */
export function staticPodAt(view: HostView, manifest: string): StaticPod | undefined {
  return tryStaticPod(() => readText(view, manifest));
}

/** The control-plane component that the pod runs, else its container's name. */
export function componentOf({ pod, container }: StaticPod): string {
  const byName = [container.name, pod.metadata.name].find((name) => SECURE_PORTS.has(name));
  return byName ?? [...SECURE_PORTS.keys()].find((name) => findContainer([container], name) === 0) ?? container.name;
}

/** Whether two manifests define one pod, of which the kubelet runs only one version. */
export function isSamePod({ pod: a }: StaticPod, { pod: b }: StaticPod): boolean {
  return (
    a.metadata.name === b.metadata.name && (a.metadata.namespace || 'default') === (b.metadata.namespace || 'default')
  );
}

/** The kubelet restarts a pod when its content changes, not its comments or layout. */
export function isRestarted(before: StaticPod | undefined, after: StaticPod | undefined): boolean {
  return !isDeepStrictEqual(before?.pod, after?.pod);
}

/** The index of the container that its name, else its command, else its image shows to be the component; or -1. */
export function findContainer(containers: readonly Container[], component: string): number {
  const isComponent = (word: string): boolean => path.posix.basename(word) === component;
  const clues: ((container: Container) => boolean)[] = [
    ({ name }) => name === component,
    ({ command, args }) => [...(command ?? []), ...(args ?? [])].flatMap((item) => item.split(/\s+/)).some(isComponent),
    ({ image }) => parseImage(image ?? '').name === component,
  ];
  return clues.map((clue) => containers.findIndex(clue)).find((index) => index >= 0) ?? -1;
}

/** The innermost mount that holds a path of the container. `hostPath` is absent for a volume of another type. */
export function resolveMount(
  { pod, container }: StaticPod,
  file: string,
): { mount: Mount; hostPath: string | undefined } | undefined {
  const absolute = path.posix.resolve('/', file);
  const [mount] = (container.volumeMounts ?? [])
    .filter(({ mountPath }) => isWithin(absolute, path.posix.resolve('/', mountPath)))
    .sort((a, b) => b.mountPath.length - a.mountPath.length);
  if (mount === undefined) return undefined;
  const volume = pod.spec.volumes?.find(({ name }) => name === mount.name)?.hostPath;
  const rest = path.posix.relative(path.posix.resolve('/', mount.mountPath), absolute);
  return { mount, hostPath: volume ? path.posix.resolve('/', volume.path, mount.subPath ?? '', rest) : undefined };
}

/** Where on the host a file of the container is. Undefined for no path, and for one that no hostPath volume holds. */
export function hostPathOf(pod: StaticPod, file: string | undefined): string | undefined {
  return file ? resolveMount(pod, file)?.hostPath : undefined;
}

/** The pods that the kubelet finds in a folder: it reads every file whose name has no leading dot. */
export function podsIn(view: HostView, folder: string): { file: string; staticPod: StaticPod }[] {
  return view
    .list(folder)
    .filter((name) => !name.startsWith('.'))
    .map((name) => path.posix.join(folder, name))
    .flatMap((file) => {
      const staticPod = staticPodAt(view, file);
      return staticPod ? [{ file, staticPod }] : [];
    });
}

/** Whether the kubelet reaches the manifest through a symbolic link in its folder. */
export function isLinkedManifest(view: HostView, manifest: string): boolean {
  const [folder, target] = [view.resolve(MANIFESTS_FOLDER), view.resolve(manifest)];
  const files = view.list(folder).map((name) => path.posix.join(folder, name));
  return path.posix.dirname(target) !== folder && files.some((file) => view.resolve(file) === target);
}

/** The other pods in the folder from which the kubelet reads this manifest. */
export function otherManifests(view: HostView, manifest: string): ReturnType<typeof podsIn> {
  const folder = isLinkedManifest(view, manifest) ? MANIFESTS_FOLDER : path.posix.dirname(manifest);
  return podsIn(view, folder).filter(({ file }) => view.resolve(file) !== view.resolve(manifest));
}
