import path from 'node:path';
import type { Path } from '../../documents/document.ts';
import type { Findings } from '../../documents/findings.ts';
import { listAt, valueAt } from '../../documents/values.ts';
import type { Release } from '../../kube/release.ts';
import { isPartialCopy, type FileKind, type HostView } from '../files.ts';
import type { RuleName } from '../scheduler/checks/rules.ts';
import { isSamePod, otherManifests, type Container, type StaticPod } from '../static-pod.ts';

/** What the kubelet wants at a hostPath of each type. It creates the `OrCreate` ones where nothing is. */
const HOST_PATH_TYPES = new Map<string, { kind: FileKind; noun: string }>([
  ['Directory', { kind: 'folder', noun: 'folder' }],
  ['DirectoryOrCreate', { kind: 'folder', noun: 'folder' }],
  ['File', { kind: 'file', noun: 'file' }],
  ['FileOrCreate', { kind: 'file', noun: 'file' }],
  ['Socket', { kind: 'other', noun: 'socket' }],
  ['CharDevice', { kind: 'other', noun: 'device' }],
  ['BlockDevice', { kind: 'other', noun: 'device' }],
]);

/** The operating system's own files. */
const SYSTEM_PATH =
  /^\/(usr|lib|dev|proc|sys|run|var\/run|etc\/(ssl|pki|ca-certificates|localtime|timezone|hosts|resolv\.conf))(\/|$)/;

/** The release that turned on the kubelet's feature gate PreventStaticPodAPIReferences. */
const REJECTS_API_REFERENCES: Release = 34;
const API_VOLUMES = ['configMap', 'secret', 'persistentVolumeClaim', 'ephemeral', 'csi', 'azureFile', 'glusterfs'];

/** Finds what would keep the kubelet from running this manifest's pod, whichever component it is. */
export function checkStaticPod(
  view: HostView,
  manifest: string,
  staticPod: StaticPod,
  release: Release | undefined,
  findings: Findings<RuleName>,
): void {
  checkStrayManifests(view, manifest, staticPod, findings);
  checkHostPaths(view, staticPod, findings);
  const isRejected = release !== undefined && release >= REJECTS_API_REFERENCES;
  for (const at of apiReferences(staticPod)) {
    findings.report('api-reference', {
      path: at,
      message: `a static pod cannot use the API objects that ${at.at(-1)} names, and from 1.34 the kubelet rejects it`,
      hint: 'Remove it. Give the pod its files through a hostPath volume.',
      severity: isRejected ? undefined : 'warning',
    });
  }
}

export function checkStrayManifests(
  view: HostView,
  manifest: string,
  staticPod: StaticPod,
  findings: Findings<RuleName>,
): void {
  for (const { file } of otherManifests(view, manifest).filter((other) => isSamePod(other.staticPod, staticPod))) {
    const message = `${file} defines the pod ${staticPod.pod.metadata.name} too, and the kubelet may run that one instead`;
    const hint = 'Move it out of the folder: the kubelet reads every file there whose name has no leading dot.';
    findings.add('stray-manifest', ['metadata', 'name'], message, hint);
  }
}

function checkHostPaths(view: HostView, { pod, container }: StaticPod, findings: Findings<RuleName>): void {
  const mounts = ({ volumeMounts }: Container, volume: string): boolean =>
    (volumeMounts ?? []).some(({ name }) => name === volume);
  for (const [index, { name, hostPath }] of (pod.spec.volumes ?? []).entries()) {
    const wanted = HOST_PATH_TYPES.get(hostPath?.type ?? '');
    if (!hostPath || wanted === undefined) continue;
    const found = view.kindOf(hostPath.path);
    // For FileOrCreate the kubelet creates the file, but not its folder.
    const isCreated =
      hostPath.type === 'DirectoryOrCreate' ||
      (hostPath.type === 'FileOrCreate' && view.kindOf(path.posix.dirname(hostPath.path)) === 'folder');
    if (found === undefined ? isCreated : found === wanted.kind) continue;
    // A copy of a component's files has neither the system's nor a sidecar's, though the host itself may.
    const isSidecars = !mounts(container, name) && pod.spec.containers.some((other) => mounts(other, name));
    const isUncertain = isPartialCopy(view) && (isSidecars || SYSTEM_PATH.test(hostPath.path));
    findings.report('missing-file', {
      path: ['spec', 'volumes', index, 'hostPath', 'path'],
      message: `the kubelet will not start the pod: the volume ${name} needs the ${wanted.noun} ${hostPath.path}`,
      hint: `${found ? 'Something else is at that path. Replace' : 'Create'} it, or remove the volume.`,
      severity: isUncertain ? 'warning' : undefined,
    });
  }
}

/** The fields that name an API object. Matches HasAPIObjectReference in Kubernetes' pkg/api/pod/util.go. */
function apiReferences({ document: { value } }: StaticPod): Path[] {
  const items = (at: Path): Path[] => listAt(value, at).map((_, index) => [...at, index]);
  const fields = (at: Path, keys: string[]): Path[] => keys.map((key) => [...at, key]);
  const containers = [...items(['spec', 'initContainers']), ...items(['spec', 'containers'])];
  const candidates = [
    ...fields(['spec'], ['serviceAccountName', 'serviceAccount', 'imagePullSecrets', 'resourceClaims']),
    ...items(['spec', 'volumes']).flatMap((volume) => [
      ...fields(volume, API_VOLUMES),
      ...items([...volume, 'projected', 'sources']).flatMap((source) =>
        fields(source, ['configMap', 'secret', 'serviceAccountToken', 'clusterTrustBundle', 'podCertificate']),
      ),
    ]),
    ...containers.flatMap((container) => [
      ...items([...container, 'envFrom']).flatMap((source) => fields(source, ['configMapRef', 'secretRef'])),
      ...items([...container, 'env']).flatMap((env) =>
        fields([...env, 'valueFrom'], ['configMapKeyRef', 'secretKeyRef']),
      ),
    ]),
  ];
  return candidates.filter((at) => {
    const field = valueAt(value, at);
    return Array.isArray(field) ? field.length > 0 : Boolean(field);
  });
}
