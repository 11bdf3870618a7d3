import { existsSync } from 'node:fs';
import path from 'node:path';
import { PRIVATE_MODE } from '../../base/secrets.ts';
import { isKubeadmFile, KUBEADM_FILES, KUBEADM_PATCH } from '../../host/scheduler/kubeadm.ts';
import type { Output } from '../files/outputs.ts';
import { isSavedPlan } from './saved-plan.ts';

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
