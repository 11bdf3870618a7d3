import type { Cluster } from '../../cluster/cluster.ts';
import type { Finding } from '../../documents/finding.ts';
import { inFileOrder } from '../../documents/findings.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import type { LoadedConfigs } from '../configs/load-configs.ts';

/** The configs' findings, with those that only their cluster can show. */
export async function withClusterWarnings(
  { findings, configs, sources }: LoadedConfigs,
  cluster: Cluster | undefined,
  now = Date.now(),
  added: readonly KubeObject[] = [],
): Promise<Finding[]> {
  const confs = configs.filter((config) => config.kind === 'volcano');
  if (!cluster || confs.length === 0) return findings;
  const { volcanoWarnings } = await import('../../simulation/volcano/warnings.ts');
  const warnings = confs.flatMap((conf) => volcanoWarnings(conf, cluster, now, added));
  return replacingNotes(findings, warnings, sources);
}

/** The same for those that take a replay of the cluster, which would slow every other command down. */
export async function withReplayWarnings(
  { findings, configs, sources }: LoadedConfigs,
  cluster: Cluster | undefined,
): Promise<Finding[]> {
  const confs = configs.filter((config) => config.kind === 'volcano');
  if (!cluster || confs.length === 0) return findings;
  const { gpuPackingFindings } = await import('../../simulation/volcano/gpu-packing.ts');
  return replacingNotes(
    findings,
    confs.flatMap((conf) => gpuPackingFindings(conf, cluster, Date.now())),
    sources,
  );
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
