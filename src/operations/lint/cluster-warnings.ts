import type { Cluster } from '../../cluster/cluster.ts';
import type { Finding } from '../../documents/finding.ts';
import { inFileOrder } from '../../documents/findings.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import type { LoadedConfigs } from '../configs/load-configs.ts';

interface Options {
  now?: number;
  added?: readonly KubeObject[];
  /** Also those that take a replay of the cluster, which would slow every command but `check` down. */
  replays?: boolean;
}

/** The configs' findings, with those that only their cluster can show. */
export async function withClusterWarnings(
  { findings, configs, sources }: LoadedConfigs,
  cluster: Cluster | undefined,
  { now = Date.now(), added = [], replays }: Options,
): Promise<Finding[]> {
  const confs = configs.filter((config) => config.kind === 'volcano');
  if (!cluster || confs.length === 0) return findings;
  const { volcanoWarnings } = await import('../../simulation/volcano/warnings.ts');
  const packing = replays ? await import('../../simulation/volcano/gpu-packing.ts') : undefined;
  const warnings = confs.flatMap((conf) => [
    ...volcanoWarnings(conf, cluster, now, added),
    ...(packing?.gpuPackingFindings(conf, cluster, now) ?? []),
  ]);
  return replacingNotes(findings, warnings, sources);
}

/** A warning replaces a note of its rule on its line. */
function replacingNotes(
  findings: readonly Finding[],
  warnings: readonly Finding[],
  sources: LoadedConfigs['sources'],
): Finding[] {
  const isReplaced = ({ rule, file, line }: Finding): boolean =>
    warnings.some((each) => each.rule === rule && each.file === file && each.line === line);
  return inFileOrder([...findings.filter((finding) => !isReplaced(finding)), ...warnings], sources);
}
