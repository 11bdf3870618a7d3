import { InputError } from '../base/errors.ts';
import { hideSecretsInData } from '../base/secrets.ts';
import type { CheckResult } from './check.ts';
import { loadConfigs, type LoadOptions } from './configs/load-configs.ts';
import type { ClusterOptions } from './inputs/load-cluster.ts';
import { withNamedCluster } from './inputs/named-cluster.ts';

export type RenderOptions = LoadOptions & ClusterOptions;

export interface RenderResult extends CheckResult {
  /** The config in upstream's own shape, with defaults filled in and secrets hidden. Absent when its program would refuse it. */
  effective?: object;
}

/** Gives the config that a program would really run from this file, or from `-`. */
export async function render(path: string, options: RenderOptions = {}): Promise<RenderResult> {
  const { findings, sources, configs } = await loadConfigs([path], await withNamedCluster(options));
  if (configs.length > 1) {
    const names = configs.map(({ kind, file }) => `${kind} in ${file}`).join(', ');
    throw new InputError(`${path} holds several configs: ${names}`, { hint: 'Give a file that holds just one.' });
  }
  return { findings, sources, effective: hideSecretsInData(configs[0]?.effective) };
}
