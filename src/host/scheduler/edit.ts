import { holdsSecret, PRIVATE_MODE } from '../../base/secrets.ts';
import { SCHEDULER_FLAGS } from '../../config/kube-scheduler/flags.ts';
import { Editor } from '../../documents/edit/editor.ts';
import { sameValue, textAt, valueAt } from '../../documents/values.ts';
import type { Release } from '../../kube/release.ts';
import { flagNamed } from '../command-line.ts';
import type { Draft } from '../draft.ts';
import { readText } from '../files.ts';
import type { GivenConfig } from '../given-config.ts';
import { PodEditor } from '../pod-editor.ts';
import { resolveMount } from '../static-pod.ts';
import { renewPairs } from './client-certificate.ts';
import {
  carryFlag,
  carryFlags,
  configAt,
  currentPlace,
  DEFAULT_PLACE,
  emptyConfig,
  notesOnStart,
  refuseHiddenConfig,
  refuseOverwriting,
  type ConfigPlace,
} from './config-file.ts';
import { setDnsPolicy } from './dns.ts';
import { extendersOf, tlsFilesOf } from './extenders.ts';
import { readManagedFields, writeManagedFields } from './managed-fields.ts';
import { retirePolicy } from './legacy-policy.ts';
import type { LossRequest } from './losses.ts';
import { findExtender, type Preset } from './presets/preset.ts';
import { choosePresets, PRESETS, type PresetRequest } from './presets/table.ts';
import { HASH_ANNOTATION, annotateHash } from './restart.ts';
import { SCHEDULER, type SchedulerPod } from './scheduler.ts';
import { addMount, runAsUserOf, type Note, type SchedulerEdit } from './edit-context.ts';

export interface SchedulerRequest extends PresetRequest, LossRequest {
  /** Takes the place of the scheduler's config. Presets merge into it. */
  config?: GivenConfig;
  /** Where the config goes, whether or not the scheduler has one elsewhere. */
  place?: ConfigPlace;
  /** The step that follows the presets. Default: renewing the client certificates that are due. */
  provide?: (edit: SchedulerEdit) => Promise<void>;
  release: Release;
  now: Date;
}

/** Writes the config, what it needs and then the manifest into the draft, as one gated stage. Asked twice, it changes nothing. */
export async function editScheduler(draft: Draft, scheduler: SchedulerPod, request: SchedulerRequest): Promise<Note[]> {
  const { added, removed } = choosePresets(request);
  const current = currentPlace(draft, scheduler);
  const hasConfig = current !== undefined && configAt(draft, current) !== undefined;
  if (!hasConfig && request.config === undefined && added.length === 0) return [];
  const suggested = added.flatMap(({ preset, options }) => preset.place?.(options) ?? []);
  const place = request.place ?? suggested.find(({ isChosen }) => isChosen) ?? current ?? suggested[0] ?? DEFAULT_PLACE;
  if (request.config || place !== current) refuseOverwriting(draft, place, current);
  const sourceMode = request.config ? request.config.mode : current && draft.read(current.hostPath)?.mode;
  const edit = begin(draft, scheduler, request, current ?? place);

  for (const { preset } of removed) removeExtender(edit, preset);
  for (const { preset, options } of added) {
    keepInstalled(edit, scheduler, preset);
    await preset.add(edit, options);
  }
  await (request.provide ?? renewPairs)(edit);
  setDnsPolicy(edit);

  const { manifest, managedFields } = edit;
  // A config that the presets made moves with them; any other stays where it was too.
  if (managedFields.has('config') && current && draft.resolve(current.hostPath) !== draft.resolve(place.hostPath)) {
    draft.remove(current.hostPath);
  }
  const isLastOut =
    removed.length > 0 && Object.values(PRESETS).every((each) => !findExtender(edit.config.get(), each.resources));
  const keepsConfig = !(isLastOut && managedFields.has('config') && holdsNothing(edit));
  if (keepsConfig) installConfig(edit, place, sourceMode);
  else {
    draft.remove(place.hostPath);
    manifest.removeFlag('config');
  }
  dropUnusedVolumes(edit, keepsConfig);

  const original = scheduler.document.source.text;
  if (isLastOut && managedFields.delete('hash')) {
    managedFields.delete('config');
    manifest.annotate(HASH_ANNOTATION, undefined);
  } else triggerRestart(edit, original, added.length > 0 && !request.config);
  writeManagedFields(manifest, managedFields);
  if (manifest.editor.text !== original) draft.write(scheduler.manifest, manifest.editor.text);
  draft.endStage(scheduler.manifest);
  return edit.notes;
}

/** Sets the hash annotation, so that the kubelet restarts the pod. If only presets need it, it is removed with them. */
function triggerRestart(
  { draft, manifest, config, managedFields }: SchedulerEdit,
  original: string,
  isForPresets: boolean,
): void {
  const mustRestart = draft.stageHasChanges || manifest.editor.text !== original;
  if (mustRestart && isForPresets && !manifest.annotation(HASH_ANNOTATION)) managedFields.set('hash', '');
  annotateHash(manifest, config.text, mustRestart);
}

/** Starts from the config that was given, else the one at `place`, else an empty one. */
function begin(
  draft: Draft,
  scheduler: SchedulerPod,
  { config: given, with: added, release, now }: SchedulerRequest,
  place: ConfigPlace,
): SchedulerEdit {
  if (given === undefined) refuseHiddenConfig(scheduler);
  const manifest = new PodEditor(scheduler.document.source, SCHEDULER, SCHEDULER_FLAGS);
  const managedFields = readManagedFields(manifest);
  const existing = given ?? configAt(draft, place);
  const config = new Editor(existing ?? { file: draft.nameOf(place.hostPath), text: emptyConfig(release) });
  const edit: SchedulerEdit = {
    draft,
    manifestFile: scheduler.manifest,
    manifest,
    config,
    managedFields,
    release,
    now,
    notes: [],
  };
  if (given) for (const key of ['config', 'hash']) managedFields.delete(key);
  else {
    if (existing === undefined) managedFields.set('config', '');
    edit.notes.push(...notesOnStart(scheduler, existing));
  }
  if (given || added?.length) retirePolicy(edit, existing === undefined);
  const kubeconfig = flagNamed(scheduler.commandLine, 'kubeconfig');
  if (given || !scheduler.config?.document) carryFlags(config, scheduler.commandLine, release);
  // A config that is in use keeps its behaviour, but without a kubeconfig it cannot start.
  else if (kubeconfig) carryFlag(config, kubeconfig, release);
  return edit;
}

/** A given config that lacks a preset's extender gets the host's entry, with its URL and its certificates. */
function keepInstalled({ config }: SchedulerEdit, scheduler: SchedulerPod, { resources }: Preset<object>): void {
  const installed = scheduler.config?.document?.value;
  const old = findExtender(installed, resources);
  const entry = old && valueAt(installed, old.at);
  if (entry && !findExtender(config.get(), resources)) config.append(['extenders'], entry);
}

function removeExtender(edit: SchedulerEdit, preset: Preset<object>): void {
  const { config } = edit;
  for (let extender; (extender = findExtender(config.get(), preset.resources));) {
    config.remove(extendersOf(config.get()).length === 1 ? ['extenders'] : extender.at);
    preset.cleanUp?.(edit, extender);
  }
}

/** Whether the config says no more than the flags would without it. */
function holdsNothing({ config, manifest, release }: SchedulerEdit): boolean {
  const empty = new Editor({ file: '', text: emptyConfig(release) });
  empty.set(['apiVersion'], config.get(['apiVersion']) ?? '');
  carryFlags(empty, manifest.commandLine, release);
  return sameValue(config.get(), empty.get()) && !config.text.includes('#');
}

function installConfig(
  edit: SchedulerEdit,
  { path, hostPath, mount }: ConfigPlace,
  sourceMode: number | undefined,
): void {
  const { draft, manifest, config } = edit;
  const { text } = config;
  const maxMode = holdsSecret(text) ? PRIVATE_MODE : sourceMode;
  if (text !== readText(draft, hostPath)?.text) draft.write(hostPath, text, { maxMode, reader: runAsUserOf(edit) });
  manifest.setFlag('config', path);
  if (mount) addMount(edit, mount);
}

/** Takes out the volumes that Stowage added, and in which neither a flag nor the config names a file. */
function dropUnusedVolumes({ manifest, config, managedFields }: SchedulerEdit, hasConfig: boolean): void {
  const { staticPod, commandLine } = manifest;
  const named = [
    textAt(config.get(), ['clientConnection', 'kubeconfig']),
    ...extendersOf(config.get()).flatMap(tlsFilesOf),
  ];
  const files = [...(hasConfig ? named : []), ...commandLine.flags.map(({ value }) => value ?? '')];
  const used = files.filter(Boolean).map((file) => `volume.${resolveMount(staticPod, file)?.mount.name}`);
  for (const key of managedFields.keys()) {
    if (!key.startsWith('volume.') || used.includes(key)) continue;
    manifest.unmount(key.slice('volume.'.length));
    managedFields.delete(key);
  }
}
