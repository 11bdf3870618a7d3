import path from 'node:path';
import { InputError } from '../../base/errors.ts';
import { API_GROUP, newestApiVersion, PLACEHOLDER } from '../../config/kube-scheduler/releases.ts';
import type { Source } from '../../documents/source.ts';
import type { Release } from '../../kube/release.ts';
import { isWithin } from '../files.ts';
import { modeOf } from '../given-config.ts';
import { hostPathOf, resolveMount } from '../static-pod.ts';
import { pairFilesOf, providePair } from './client-certificate.ts';
import { findClusterCa, trustedCertificates } from './cluster-ca.ts';
import { placeOfFile } from './config-file.ts';
import type { SchedulerRequest } from './edit.ts';
import { extendersOf, tlsFilesOf } from './extenders.ts';
import { CERT_MOUNT } from './presets/tas.ts';
import { addMount, type SchedulerEdit } from './edit-context.ts';

const CONFIG_VOLUME = 'schedulerconfig';
const [MASTER, CONTROL_PLANE] = ['node-role.kubernetes.io/master', 'node-role.kubernetes.io/control-plane'];
const FIRST_WITHOUT_MASTER: Release = 24;

/** The edit that Intel's configure-scheduler.sh makes. In test mode the certificates are mounted, but not made. */
export function scriptRequest(
  { file, text }: Source,
  destination: string,
  release: Release,
  isTest: boolean,
): Pick<SchedulerRequest, 'config' | 'place' | 'provide'> {
  // The script never picks v1beta3, whose default weights differ.
  const version = newestApiVersion(release).replace('v1beta3', 'v1beta2');
  return {
    config: {
      file,
      mode: modeOf(file),
      text: text.replaceAll(`${API_GROUP}/${PLACEHOLDER}`, `${API_GROUP}/${version}`),
    },
    place: placeOfFile(destination, CONFIG_VOLUME),
    async provide(edit) {
      const { manifest } = edit;
      const old = manifest.staticPod.container.volumeMounts?.find(({ name }) => name === CONFIG_VOLUME);
      if (old && old.mountPath !== destination) manifest.unmount(CONFIG_VOLUME);
      for (const each of extendersOf(edit.config.get()).flatMap(tlsFilesOf)) mountFolderOf(edit, each);
      if (!isTest) await provideCertificates(edit);
    },
  };
}

/** The TAS deployment with the label that marks control-plane nodes in this release. */
export function relabelDeployment(text: string, release: Release): string {
  if (release < FIRST_WITHOUT_MASTER) return text.replaceAll(CONTROL_PLANE, MASTER);
  return text.includes(CONTROL_PLANE) ? text : text.replaceAll(MASTER, CONTROL_PLANE);
}

function mountFolderOf(edit: SchedulerEdit, file: string): void {
  const found = resolveMount(edit.manifest.staticPod, file);
  const folder = path.posix.dirname(path.posix.resolve('/', file));
  if (found && found.mount.name !== CERT_MOUNT.name) return;
  if (isWithin(folder, CERT_MOUNT.mountPath)) {
    const hostPath = hostPathOf(edit.manifest.staticPod, CERT_MOUNT.mountPath) ?? CERT_MOUNT.hostPath;
    addMount(edit, { ...CERT_MOUNT, hostPath });
  } else if (folder === '/') {
    throw new InputError(`the folder of ${file} cannot be mounted`, { hint: 'Give it a path under /host/certs.' });
  } else if (found === undefined) addMount(edit, { ...CERT_MOUNT, hostPath: folder, mountPath: folder });
}

async function provideCertificates(edit: SchedulerEdit): Promise<void> {
  const { draft, manifest } = edit;
  const ca = findClusterCa(draft, edit.manifestFile);
  for (const extender of extendersOf(edit.config.get())) {
    const files = pairFilesOf(edit, extender);
    if (files) await providePair(edit, files, ca, true);
    const caFile = hostPathOf(manifest.staticPod, extender.caFile);
    if (caFile && !draft.kindOf(caFile)) draft.write(caFile, trustedCertificates(draft, ca.certificate));
  }
}
