import { componentPath } from '../../config/aks-engine/checks/images.ts';
import type { DefaultedModel } from '../../config/aks-engine/cluster.ts';
import { commandWords, defaultCommand, ownContainer } from '../../config/aks-engine/components.ts';
import { withoutDroppedGates } from '../../config/aks-engine/feature-gates.ts';
import {
  droppedFlags,
  FLAG_RULES,
  flagsForRelease,
  RENAMED,
  RENAMED_SINCE,
  writtenFlags,
} from '../../config/aks-engine/flags.ts';
import type { ComponentName } from '../../config/aks-engine/names.ts';
import { RESOURCE_FIELDS, type Component } from '../../config/aks-engine/schema.ts';
import { releaseOf } from '../../config/aks-engine/versions.ts';
import { SCHEDULER_FLAGS } from '../../config/kube-scheduler/flags.ts';
import type { Source } from '../../documents/source.ts';
import type { Release } from '../../kube/release.ts';
import { featureGatesOf, flagNamed } from '../command-line.ts';
import { PodEditor } from '../pod-editor.ts';
import type { Notes } from './rules.ts';

/** Carries a component's image, command and resources, and the scheduler's flags, into its manifest. The rest stays. */
export function updateManifest(
  source: Source,
  name: ComponentName,
  component: Component,
  cluster: DefaultedModel,
  notes: Notes,
): string {
  const pod = new PodEditor(source, name, SCHEDULER_FLAGS);
  const { at } = pod.staticPod;
  const own = ownContainer(component);
  pod.editor.set([...at, 'image'], own.image ?? '');
  for (const [field, side, resource] of RESOURCE_FIELDS) {
    const path = [...at, 'resources', side, resource];
    const written = pod.editor.get(path);
    if (own[field] && written !== Number(own[field])) pod.editor.set(path, own[field]);
  }

  const command = component.config?.['command'];
  if (command && !pod.commandLine.program?.script) setCommand(pod, commandWords(command) ?? []);
  else if (command && command !== defaultCommand(name, cluster)) {
    const message = `a shell script starts ${name} in ${source.file}, so its command is left alone`;
    notes.add('command-kept', [...componentPath(name, cluster), 'config', 'command'], message, 'Edit the script.');
  }
  retireFlags(pod, name, releaseOf(cluster.version));
  if (name === 'kube-scheduler') setSchedulerFlags(pod, cluster);
  return pod.editor.text;
}

/** Replaces what starts the program, and keeps the arguments after it. */
function setCommand(pod: PodEditor, words: string[]): void {
  const { at, container } = pod.staticPod;
  const [command, args] = [container.command ?? [], container.args ?? []];
  if (words.every((word, index) => [...command, ...args][index] === word)) return;
  const [key, index = -1] = pod.commandLine.program?.path.slice(-2) ?? [];
  const rest = key === 'args' ? [] : command.slice(Number(index) + 1);
  pod.editor.set(
    [...at, 'command'],
    [...words, ...rest.filter((word) => !word.startsWith('-') || !words.includes(word))],
  );
  if (key === 'args') pod.editor.set([...at, 'args'], args.slice(Number(index) + 1));
}

/** Takes out the flags and gates on which the release would exit, as aks-engine does. */
function retireFlags(pod: PodEditor, name: ComponentName, release: Release): void {
  for (const flag of droppedFlags(name, release)) {
    const value = flagNamed(pod.commandLine, flag.slice(2))?.value;
    if (!isStillTaken(name, flag, value)) pod.removeFlag(flag.slice(2));
  }
  for (const [old, flag] of name === 'kube-scheduler' && release >= RENAMED_SINCE ? RENAMED : []) {
    const value = flagNamed(pod.commandLine, old.slice(2))?.value;
    if (value !== undefined) pod.setFlag(flag.slice(2), value);
    pod.removeFlag(old.slice(2));
  }
  const gates = featureGatesOf(pod.commandLine);
  const kept = withoutDroppedGates(gates, release);
  if (kept !== gates) pod.setFlag('feature-gates', kept);
}

/** aks-engine removes these too, but the program runs with them, so a host may rely on them. */
function isStillTaken(name: ComponentName, flag: string, value: string | undefined): boolean {
  if (name === 'kube-apiserver') return flag === '--admission-control';
  return flag === '--cloud-config' || (flag === '--cloud-provider' && value === 'external');
}

/** Where aks-engine would enforce a value, such as the kubeconfig's path, the host's own stays. */
function setSchedulerFlags(pod: PodEditor, cluster: DefaultedModel): void {
  const enforced = FLAG_RULES['kube-scheduler']?.enforced(cluster) ?? {};
  const flags = flagsForRelease('kube-scheduler', writtenFlags('kube-scheduler', cluster), releaseOf(cluster.version));
  for (const [flag, value] of Object.entries(flags)) {
    const name = flag.replace(/^--?/, '');
    const isThere = flagNamed(pod.commandLine, name) !== undefined;
    if (flag in enforced ? !isThere : isThere || value !== '') pod.setFlag(name, enforced[flag] ?? value);
  }
}
