import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../base/errors.ts';
import { PRIVATE_MODE } from '../../base/secrets.ts';
import { HostFiles, isWithin } from '../../host/files.ts';
import { isKubeadmFile, KUBEADM_FILES, KUBEADM_PATCH } from '../../host/scheduler/kubeadm.ts';
import { MANIFESTS_FOLDER } from '../../host/static-pod.ts';
import { checkOutputs, type Output } from '../files/outputs.ts';
import { addressesOf, type HostsOptions } from './addresses.ts';
import { isSavedPlan } from './saved-plan.ts';

export interface PlanOutputOptions extends HostsOptions {
  /** Saves the host's part of the plan to this file, for `apply`. */
  out?: string;
  /** Writes into this folder the ClusterConfiguration fragment and the patch that survive `kubeadm upgrade`. */
  kubeadmOut?: string;
}

/** Refuses, before any work, the plan's outputs and `others` that are written with them. None may reach the kubelet. */
export async function checkPlanOutputs(options: PlanOutputOptions, others: readonly Output[] = []): Promise<void> {
  const { out, kubeadmOut } = options;
  const outputs = [
    ...(out === undefined ? [] : [savedPlanOutput(out)]),
    ...(kubeadmOut === undefined ? [] : kubeadmOutputs(kubeadmOut)),
    ...others,
  ];
  const roots = ['/', ...addressesOf(options).flatMap((address) => ('root' in address ? [address.root] : []))];
  const isInManifests = ({ file }: Output): boolean =>
    roots.some((root) => isWithin(realPathOf(file), realPathOf(new HostFiles(root).locate(MANIFESTS_FOLDER))));
  const stray = outputs.find(isInManifests);
  if (stray) {
    throw new InputError(`${stray.file} is in the manifests folder, where the kubelet takes every file for a pod`, {
      hint: 'Choose another folder.',
    });
  }
  await checkOutputs(outputs);
}

/** A file that the plan needs to be empty or absent is no place for it. */
export function refuseTarget(target: string, needed: readonly string[]): void {
  if (!needed.map(realPathOf).includes(realPathOf(target))) return;
  throw new InputError(`saving the plan would overwrite ${target}, which it was made from`, {
    hint: 'Name another file.',
  });
}

function realPathOf(file: string): string {
  return new HostFiles().resolve(path.resolve(file));
}

// All are private, as is the manifest that they are made from.

export function savedPlanOutput(file: string): Output {
  return { file, kind: 'a saved plan', isEarlier: (head) => isSavedPlan(head.toString()), maxMode: PRIVATE_MODE };
}

export function kubeadmOutputs(folder: string): (Output & { name: string })[] {
  return KUBEADM_FILES.map((name) => ({
    name,
    file: folder && path.join(folder, name),
    kind: 'a file as --kubeadm-out writes it',
    // Someone's own ClusterConfiguration may have the same shape, but not Stowage's patch beside it.
    isEarlier: (head) => isKubeadmFile(name, head.toString()) && existsSync(path.join(folder, KUBEADM_PATCH)),
    maxMode: PRIVATE_MODE,
    makesFolder: true,
  }));
}
