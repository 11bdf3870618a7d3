import { sha256 } from '../files.ts';
import type { PodEditor } from '../pod-editor.ts';

/** The kubelet restarts a static pod only when its manifest changes, so the manifest carries the config's hash. */
export const HASH_ANNOTATION = 'stowage/config-hash';

export function configHash(text: string): string {
  return `sha256-${sha256(text).slice(0, 32)}`;
}

/** The annotation is HASH or HASH.N. N goes up when the config is the same but the pod must restart, as for a new certificate. */
export function parseHash(annotation: string | null | undefined): { hash: string; restarts: number } {
  const [hash = '', restarts = '0'] = (annotation ?? '').split('.');
  return { hash, restarts: Number(restarts) || 0 };
}

/** `mustRestart`: a file that the scheduler reads has changed. */
export function annotateHash(manifest: PodEditor, configText: string, mustRestart: boolean): void {
  const annotation = manifest.annotation(HASH_ANNOTATION);
  const { hash, restarts } = parseHash(annotation);
  const wanted = configHash(configText);
  if (hash === wanted && mustRestart) manifest.annotate(HASH_ANNOTATION, `${hash}.${restarts + 1}`);
  else if (hash !== wanted && (mustRestart || annotation !== undefined)) manifest.annotate(HASH_ANNOTATION, wanted);
}
