import path from 'node:path';
import { InputError } from '../../base/errors.ts';
import { aboutFlag } from '../../config/kube-scheduler/flags.ts';
import { API_GROUP, KIND, newestApiVersion } from '../../config/kube-scheduler/releases.ts';
import type { Editor } from '../../documents/edit/editor.ts';
import { writeDocument } from '../../documents/edit/write.ts';
import { parseDocuments } from '../../documents/parse.ts';
import type { Source } from '../../documents/source.ts';
import { textAt } from '../../documents/values.ts';
import { inReleases, type Release } from '../../kube/release.ts';
import { flagNamed, type CommandLine, type Flag } from '../command-line.ts';
import { readText, type HostView } from '../files.ts';
import type { HostMount } from '../pod-editor.ts';
import { resolveMount } from '../static-pod.ts';
import { INSECURE_ADDRESS_FIELDS, insecureAddressOf, isDefault, settingOf } from './flags.ts';
import type { SchedulerPod } from './scheduler.ts';
import type { Note } from './edit-context.ts';

/** Where a config is, for the scheduler and on the host, and the mount that joins the two if one must be added. */
export interface ConfigPlace {
  path: string;
  hostPath: string;
  mount?: HostMount;
}

const OTHER_KINDS = new Map([
  ['Config', 'a kubeconfig'],
  ['Pod', 'a manifest'],
  ['Policy', 'a Policy'],
]);
const FOLDER = '/etc/kubernetes/scheduler';

export const DEFAULT_PLACE: ConfigPlace = {
  path: `${FOLDER}/config.yaml`,
  hostPath: `${FOLDER}/config.yaml`,
  mount: { name: 'scheduler-config', hostPath: FOLDER, mountPath: FOLDER, type: 'Directory' },
};

/** A file that has the same path in the container as on the host. */
export function placeOfFile(file: string, name: string): ConfigPlace {
  return { path: file, hostPath: file, mount: { name, hostPath: file, mountPath: file, type: 'File' } };
}

/** Where the scheduler's --config is, or would be once mounted; undefined when it has none on the host. */
export function currentPlace(view: HostView, { config }: SchedulerPod): ConfigPlace | undefined {
  if (config?.hostPath !== undefined) return { path: config.path, hostPath: config.hostPath };
  const file = config && path.posix.resolve('/', config.path);
  return file && view.kindOf(file) === 'file' ? placeOfFile(file, 'scheduler-config') : undefined;
}

/** An empty file is none: the kubelet makes one for a FileOrCreate volume. */
export function configAt(view: HostView, { hostPath }: ConfigPlace): Source | undefined {
  const source = readText(view, hostPath);
  return source?.text.trim() ? source : undefined;
}

/** Tells when the config that presets merge into is not the one which the manifest names. */
export function notesOnStart({ config }: SchedulerPod, existing: Source | undefined): Note[] {
  if (config && existing === undefined) {
    const message = `the config ${config.path} is missing or empty on the host, so a new one starts from the defaults`;
    return [{ rule: 'config-replaced', message, hint: 'To keep its settings, give it too: stowage apply CONFIG.' }];
  }
  if (config || existing === undefined) return [];
  const message = `${existing.file} is there though the manifest does not use it, and becomes the scheduler's config`;
  return [{ rule: 'config-adopted', message, hint: 'To start from an empty config, remove it first.' }];
}

/** A config that the pod makes for itself cannot be merged into. */
export function refuseHiddenConfig(scheduler: SchedulerPod): void {
  const { config, document } = scheduler;
  const volume = config && resolveMount(scheduler, config.path);
  if (volume === undefined || volume.hostPath !== undefined) return;
  throw new InputError(
    `${document.source.file} takes its config from the volume ${volume.mount.name}, not from the host`,
    {
      hint: 'Give the whole config as a file: stowage apply CONFIG.',
    },
  );
}

/** At the `current` place a damaged config may be repaired, but not at the cost of a file that --config names by mistake. */
export function refuseOverwriting(view: HostView, place: ConfigPlace, current: ConfigPlace | undefined): void {
  const source = configAt(view, place);
  if (source === undefined) return;
  const kind = textAt(parseDocuments(source)[0].value, ['kind']);
  const isCurrent = current && view.resolve(current.hostPath) === view.resolve(place.hostPath);
  const what = OTHER_KINDS.get(kind) ?? (isCurrent || kind === KIND ? undefined : `not a ${KIND}`);
  if (what === undefined) return;
  throw new InputError(`the scheduler's config would overwrite ${source.file}, which is ${what}`, {
    hint: 'Remove --config from the manifest if it names that file, move the file, or give the config another name or folder.',
  });
}

export function emptyConfig(release: Release): string {
  return writeDocument({ apiVersion: `${API_GROUP}/${newestApiVersion(release)}`, kind: KIND });
}

/** Writes into the config the flags that --config silences, where it does not set the same itself. */
export function carryFlags(config: Editor, line: CommandLine, release: Release): void {
  for (const flag of line.flags) if (flag === flagNamed(line, flag.name)) carryFlag(config, flag, release);
  const address = insecureAddressOf(line, release);
  if (address === undefined) return;
  for (const field of INSECURE_ADDRESS_FIELDS) if (!config.get([field])) config.set([field], address);
}

export function carryFlag(config: Editor, flag: Flag, release: Release): void {
  const { field, overrides } = aboutFlag(flag.name);
  if (field === undefined || isDefault(flag) || (overrides && inReleases(release, overrides))) return;
  if ((config.get(field) ?? '') === '') config.set(field, settingOf(flag));
}
