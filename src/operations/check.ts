import type { Finding } from '../documents/finding.ts';
import type { CheckHostOptions } from './check-host.ts';
import { loadConfigs, type LoadOptions } from './load-configs.ts';

export interface CheckOptions extends LoadOptions, CheckHostOptions {}

export interface CheckResult {
  /** In the order of the files, then of their lines. */
  findings: Finding[];
  /** The text of each file that held a config, by the name that its findings use. */
  sources: Map<string, string>;
}

/**
 * Judges the configs in files, folders and `-` as their programs would.
 * With `root`, or with no paths, also judges a control-plane host's scheduler.
 *
 * @example
 * const { findings } = await check(['scheduler.yaml'], { kubeVersion: parseRelease('1.34') });
 */
export async function check(paths: readonly string[], options: CheckOptions = {}): Promise<CheckResult> {
  const onHost = paths.length === 0 || (options.root ?? options.manifest ?? options.probe) !== undefined;
  const load = onHost ? (await import('./check-host.ts')).checkHost : loadConfigs;
  const { findings, sources } = await load(paths, options);
  return { findings, sources };
}
