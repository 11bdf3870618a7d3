import type { Finding } from '../documents/finding.ts';
import { loadConfigs, type LoadOptions } from './load-configs.ts';

export type CheckOptions = LoadOptions;

export interface CheckResult {
  /** In the order of the files, then of their lines. */
  findings: Finding[];
  /** The text of each file that held a config, by the name that its findings use. */
  sources: Map<string, string>;
}

/**
 * Judges the configs in files, folders and `-` as their programs would.
 *
 * @example
 * const { findings } = await check(['scheduler.yaml'], { kubeVersion: parseRelease('1.34') });
 */
export async function check(paths: readonly string[], options: CheckOptions = {}): Promise<CheckResult> {
  const { findings, sources } = await loadConfigs(paths, options);
  return { findings, sources };
}
