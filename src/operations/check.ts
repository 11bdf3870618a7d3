import type { Finding } from '../documents/finding.ts';
import { inFileOrder } from '../documents/findings.ts';
import { withClusterWarnings } from './lint/cluster-warnings.ts';
import type { Search } from './configs/found.ts';
import {
  quotable,
  scanConfigs,
  type ConfigPlace,
  type LoadOptions,
  type ScannedConfigs,
} from './configs/load-configs.ts';
import { silence } from './configs/silence.ts';
import type { HostsOptions } from './hosts/addresses.ts';
import type { CheckHostOptions } from './hosts/check-host.ts';
import type { CheckedHosts } from './hosts/check-hosts.ts';
import type { ClusterOptions } from './inputs/load-cluster.ts';
import { withNamedCluster } from './inputs/named-cluster.ts';

export interface CheckOptions extends LoadOptions, CheckHostOptions, HostsOptions, ClusterOptions {
  /** The ids of rules whose findings are to be silenced. */
  ignore?: readonly string[];
}

export interface CheckResult {
  /** In the order of the files, then of their lines. */
  findings: Finding[];
  /** The text of each file that held a config or a workload, by the name that its findings use. */
  sources: Map<string, string>;
}

/** What `check` found, and what it looked at. */
export interface CheckReport extends CheckResult {
  /** The findings that `ignore` or a comment took out of `findings`. */
  silenced: Finding[];
  /** The configs in the files given; not those of a host. */
  configs: ConfigPlace[];
  search?: Search;
  /** Where several hosts are given: those of `findings` that are about each. */
  hosts?: CheckedHosts['hosts'];
}

/**
 * Judges the configs in files, folders and `-` as their programs would, and the workloads beside them.
 * With `root` or `hosts`, or with no paths, also judges each control-plane host's scheduler, and how the hosts differ.
 * With `snapshot`, `kubeconfig` or `context`, takes the release and the priority classes from that cluster, and judges its workloads and gangs.
 *
 * @example
 * const { findings } = await check(['scheduler.yaml'], { kubeVersion: parseRelease('1.34') });
 */
export async function check(paths: readonly string[], given: CheckOptions = {}): Promise<CheckReport> {
  const { cluster, places: objectPlaces, ...options } = await withNamedCluster(given);
  const onHost =
    (options.root ?? options.manifest ?? options.probe ?? options.hosts?.[0]) !== undefined ||
    (paths.length === 0 && (!cluster || (await import('./hosts/check-hosts.ts')).runsScheduler()));
  const scanned: CheckedHosts & Partial<ScannedConfigs> = onHost
    ? await (await import('./hosts/check-hosts.ts')).checkHosts(paths, options)
    : await scanConfigs(paths, options);
  const { findings, sources, configs, places = [], search, repository } = scanned;
  const ofPods = cluster ? (await import('./lint/tas-pods.ts')).checkTasPods(cluster, configs) : [];
  let ofObjects: Finding[] = [];
  if (repository || cluster) {
    const { lint } = await import('./lint/lint.ts');
    const release = options.kubeVersion ?? options.fallbackRelease;
    const linted = lint({
      manifests: [],
      ...repository,
      configs,
      cluster,
      places: objectPlaces,
      judges: 'cluster',
      release,
    });
    for (const [file, text] of linted.sources) if (!sources.has(file)) sources.set(file, quotable({ file, text }));
    ofObjects = linted.findings;
  }
  const more = [...ofPods, ...ofObjects];
  const found = more.length > 0 ? inFileOrder([...findings, ...more], sources) : findings;
  const all = await withClusterWarnings({ findings: found, configs, sources }, cluster, { replays: true });
  const judged = await silence(all, sources, options.ignore ?? []);
  const silenced = new Set(judged.silenced.map((finding) => JSON.stringify(finding)));
  const hosts = scanned.hosts?.map(({ host, findings: own }) => ({
    host,
    findings: own.filter((finding) => !silenced.has(JSON.stringify(finding))),
  }));
  return { ...judged, sources, configs: places, search, ...(hosts && { hosts }) };
}
