import { InputError } from '../../base/errors.ts';
import type { ProgramOptions } from '../../config/program.ts';
import type { Finding } from '../../documents/finding.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { positionAt } from '../../documents/source.ts';
import { readText, type HostFiles } from '../../host/files.ts';
import type { GivenConfig } from '../../host/given-config.ts';
import { checkScheduler } from '../../host/scheduler/checks/check-scheduler.ts';
import { HOST_RULES } from '../../host/scheduler/checks/rules.ts';
import { LOSSES } from '../../host/scheduler/losses.ts';
import { probeExtenders } from '../../host/scheduler/probe.ts';
import { findSchedulerManifest, SCHEDULER } from '../../host/scheduler/scheduler.ts';
import { parseStaticPod } from '../../host/static-pod.ts';
import type { History } from '../../host/transaction/history.ts';
import type { LoadedConfigs } from '../configs/load-configs.ts';
import { fileFinding } from '../configs/file-finding.ts';
import { unfinishedFindings } from './findings.ts';
import { loadHostConfig, openHost, type HostOptions } from './host.ts';
import { planHost } from './plan-scheduler.ts';

export interface CheckHostOptions extends HostOptions {
  /** The time by which to judge certificates. */
  now?: Date;
}

/** A host as it is, judged alone. */
export interface Inspection extends Pick<LoadedConfigs, 'findings' | 'sources'> {
  /** What its configs are to be judged by. Absent when its manifest cannot be read. */
  program?: ProgramOptions;
}

/** Judges a host's manifest and config together. */
export async function inspectHost(history: History, options: CheckHostOptions): Promise<Inspection> {
  const unfinished = unfinishedFindings(history);
  const broken = brokenManifest(history.host, options.manifest);
  if (broken) return { findings: [...unfinished, broken], sources: new Map([[broken.file, '']]) };
  const { files, scheduler, release, program } = openHost(options, history);
  const { findings, sources } = await loadHostConfig(scheduler, program);
  const faults = checkScheduler(files, scheduler, release, options.now ?? new Date());
  return { findings: [...unfinished, ...findings, ...faults], sources, program };
}

/** What installing the config would find. Without one, `probe` calls the extenders of the host's own. */
export async function tryConfig(
  history: History,
  config: GivenConfig | undefined,
  options: CheckHostOptions,
): Promise<Finding[]> {
  const host = openHost(options, history);
  if (config === undefined) return options.probe ? probeExtenders(host.files, host.scheduler) : [];
  const { findings } = await planHost(host, { config, probe: options.probe, discard: LOSSES });
  // A plan's notes on how it would edit the host are no part of a check.
  return findings.filter(({ severity, rule }) =>
    severity === 'info' ? rule === 'host/probe-passed' : rule !== 'host/managed-manifest',
  );
}

function brokenManifest(files: HostFiles, manifest = findSchedulerManifest(files)): Finding | undefined {
  const source = manifest === undefined ? undefined : readText(files, manifest);
  if (manifest === undefined || source === undefined) return undefined;
  try {
    parseStaticPod(source, SCHEDULER);
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [{ fault }] = parseDocuments(source);
    const finding = fileFinding(HOST_RULES, 'manifest', source.file, fault?.message ?? error.message, error.hint ?? '');
    return { ...finding, ...positionAt(source, fault?.offset ?? 0) };
  }
}
