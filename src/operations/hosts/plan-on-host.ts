import path from 'node:path';
import { InputError } from '../../base/errors.ts';
import { defaultSchedulerConfig } from '../../config/kube-scheduler/load.ts';
import { hasErrors } from '../../documents/findings.ts';
import { diffsOf, type FileDiff } from '../../host/diff.ts';
import { HostFiles, isWithin } from '../../host/files.ts';
import { upgradeWithSecrets, type KubeadmUpgrade } from '../../host/scheduler/kubeadm.ts';
import type { LossRequest } from '../../host/scheduler/losses.ts';
import { hasPresets, type PresetRequest } from '../../host/scheduler/presets/table.ts';
import { readScheduler, SCHEDULER_MANIFEST } from '../../host/scheduler/scheduler.ts';
import { MANIFESTS_FOLDER } from '../../host/static-pod.ts';
import { History } from '../../host/transaction/history.ts';
import type { LoadedConfigs } from '../configs/load-configs.ts';
import { checkOutputs, writeOutput, type Output } from '../files/outputs.ts';
import { isControlPlaneHost, loadHostConfig, type Host, type HostOptions } from './host.ts';
import {
  openHostFor,
  planChange,
  readIfFile,
  splitModel,
  type ComponentOptions,
  type ModelHost,
} from './plan-components.ts';
import { kubeadmOutputs, savedPlanOutput } from './plan-outputs.ts';
import { configForHost, type HostPlan } from './plan-scheduler.ts';
import { savedPlanText } from './saved-plan.ts';

export interface HostPlanOptions extends HostOptions, PresetRequest, LossRequest, ComponentOptions {
  /** Saves the host's part of the plan to this file, for `apply`. */
  out?: string;
  /** Writes into this folder the ClusterConfiguration fragment and the patch that survive `kubeadm upgrade`. */
  kubeadmOut?: string;
}

/** The host's part of a plan. */
export interface HostChanges {
  /** The host's files that would change. */
  changes: FileDiff[];
  /** What the next `kubeadm upgrade` would erase; null without a host that kubeadm set up. */
  upgrade: KubeadmUpgrade | null;
}

export interface ComparedConfigs {
  proposed: LoadedConfigs;
  baseline: LoadedConfigs;
}

export const NO_HOST_CHANGES: HostChanges = { changes: [], upgrade: null };

/** Refuses, before any work, the plan's outputs and `others` that are written with them. None may reach the kubelet. */
export async function checkPlanOutputs(
  { root, out, kubeadmOut }: HostPlanOptions,
  others: readonly Output[] = [],
): Promise<void> {
  const outputs = [
    ...(out === undefined ? [] : [savedPlanOutput(out)]),
    ...(kubeadmOut === undefined ? [] : kubeadmOutputs(kubeadmOut)),
    ...others,
  ];
  const local = new HostFiles();
  const isInManifests = ({ file }: Output): boolean =>
    isWithin(local.resolve(path.resolve(file)), local.resolve(new HostFiles(root).locate(MANIFESTS_FOLDER)));
  const stray = outputs.find(isInManifests);
  if (stray) {
    throw new InputError(`${stray.file} is in the manifests folder, where the kubelet takes every file for a pod`, {
      hint: 'Choose another folder.',
    });
  }
  await checkOutputs(outputs);
}

/** The host that an option asks for; else this machine, if it runs a scheduler. It takes any apimodel out of `paths`. */
export async function hostToPlanOn(
  paths: readonly string[],
  options: HostPlanOptions,
): Promise<{ host?: Host | ModelHost; paths: readonly string[] }> {
  const { root, manifest, out, kubeadmOut, probe } = options;
  await checkPlanOutputs(options);
  const isAsked =
    [root, manifest, out, kubeadmOut, probe].some((option) => option !== undefined) || hasPresets(options);
  if (!isAsked && !isControlPlaneHost()) return { paths };
  const { model, others } = await splitModel(paths, readIfFile, options);
  return { host: openHostFor(model, options, new History(new HostFiles(root))), paths: others };
}

/** Puts the host's config on both sides of a plan: as it is, and as the change would leave it. `save` writes the outputs. */
export async function planOnHost(
  host: Host | ModelHost,
  compared: ComparedConfigs,
  options: HostPlanOptions,
): Promise<ComparedConfigs & HostChanges & { save?: () => Promise<void> }> {
  const { proposed, baseline } = compared;
  if (proposed.configs.some(({ kind }) => kind === 'apimodel')) {
    throw new InputError('an apimodel for a host must be a file of its own', { hint: 'Name the file.' });
  }
  if (hasErrors(proposed.findings)) return { ...compared, ...NO_HOST_CHANGES };
  const given = configForHost(proposed);
  const planned = await planChange(host, { ...options, config: given?.source });
  const change = planned.draft.toChange(planned.summary);
  const isRefused = hasErrors(planned.findings);
  const { out, kubeadmOut } = options;
  const outputs = isRefused || kubeadmOut === undefined ? [] : kubeadmFiles(kubeadmOut, host, planned);
  if (out !== undefined) {
    refuseTarget(
      out,
      Object.keys(change.reads).map((file) => host.files.locate(file)),
    );
    outputs.push([savedPlanOutput(out), savedPlanText(host, options, given, change)]);
  }

  const current = host.scheduler && (await loadHostConfig(host.scheduler, host.program));
  const isBaselineGiven = baseline.configs.some(({ kind }) => kind === 'kube-scheduler');
  const old = isBaselineGiven ? [] : (current?.configs ?? []);
  // A change that takes the config away leaves upstream's defaults.
  const next =
    planned.configs.length === 0 && old.length > 0
      ? [defaultSchedulerConfig(host.release, host.program)]
      : planned.configs;
  // The host's plan has judged the given config again, as it would be installed.
  const others = proposed.findings.filter(
    ({ file, rule }) => file !== given?.config.file || !rule.startsWith('kube-scheduler/'),
  );
  return {
    proposed: {
      findings: [...others, ...planned.findings],
      sources: new Map([...proposed.sources, ...planned.sources]),
      configs: [...proposed.configs.filter((config) => config !== given?.config), ...next],
    },
    baseline: {
      ...baseline,
      sources: new Map([
        ...baseline.sources,
        ...old.map(({ file, document }) => [file, document.source.text] as const),
      ]),
      configs: [...baseline.configs, ...old],
    },
    changes: isRefused ? [] : diffsOf(change),
    upgrade: planned.upgrade ?? null,
    async save() {
      for (const [output, text] of outputs) await writeOutput(output, text);
    },
  };
}

/** A file that the plan needs to be empty or absent is no place for it. */
function refuseTarget(target: string, needed: readonly string[]): void {
  const local = new HostFiles();
  const real = (file: string): string => local.resolve(path.resolve(file));
  if (!needed.map(real).includes(real(target))) return;
  throw new InputError(`saving the plan would overwrite ${target}, which it was made from`, {
    hint: 'Name another file.',
  });
}

function kubeadmFiles(folder: string, host: Host | ModelHost, { draft, upgrade }: HostPlan): [Output, string][] {
  const manifest = host.scheduler?.manifest ?? SCHEDULER_MANIFEST;
  const files = upgrade && upgradeWithSecrets(readScheduler(draft, manifest), host.release)?.files;
  if (files === undefined) {
    throw new InputError("kubeadm did not write this host's scheduler manifest", { hint: 'Leave --kubeadm-out out.' });
  }
  return kubeadmOutputs(folder).map((output) => [output, files[output.name]!]);
}
