import { InputError } from '../../base/errors.ts';
import { nearestSpan } from '../../documents/document.ts';
import type { Finding } from '../../documents/finding.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { positionAt, type Source } from '../../documents/source.ts';
import { HostFiles, readText } from '../../host/files.ts';
import { checkScheduler } from '../../host/scheduler/checks/check-scheduler.ts';
import { HOST_RULES } from '../../host/scheduler/checks/rules.ts';
import { LOSSES } from '../../host/scheduler/losses.ts';
import { probeExtenders } from '../../host/scheduler/probe.ts';
import { findSchedulerManifest, SCHEDULER } from '../../host/scheduler/scheduler.ts';
import { parseStaticPod } from '../../host/static-pod.ts';
import { History } from '../../host/transaction/history.ts';
import { loadConfigs, type LoadedConfigs, type LoadOptions } from '../configs/load-configs.ts';
import { fileFinding } from '../configs/file-finding.ts';
import { isSameFault, unfinishedFindings } from './findings.ts';
import { loadHostConfig, openHost, type HostOptions } from './host.ts';
import { configForHost, planHost, type HostPlan } from './plan-scheduler.ts';

export interface CheckHostOptions extends HostOptions {
  /** The time by which to judge certificates. */
  now?: Date;
}

/** Whether this machine is a control-plane host. */
export function runsScheduler(): boolean {
  return Boolean(findSchedulerManifest(new HostFiles()));
}

/** Judges a host's manifest and config together; and the files in `paths` as they would fare on it. */
export async function checkHost(
  paths: readonly string[],
  options: CheckHostOptions & LoadOptions,
): Promise<LoadedConfigs> {
  const isAnyGiven = paths.length > 0 || (options.root ?? options.manifest) !== undefined;
  if (!isAnyGiven && !runsScheduler()) {
    throw new InputError('there is nothing to check: no path is given, and this machine runs no scheduler', {
      hint: "Give files, folders or '-'; or a control-plane host's files with --root.",
    });
  }
  const history = new History(new HostFiles(options.root));
  const unfinished = unfinishedFindings(history);
  const broken = brokenManifest(history.host, options.manifest);
  if (broken) {
    const given = await loadConfigs(paths, options);
    const sources = new Map([...given.sources, [broken.file, '']]);
    return { ...given, sources, findings: [...unfinished, broken, ...given.findings] };
  }

  const host = openHost(options, history);
  const { files, scheduler, release } = host;
  const own = await loadHostConfig(scheduler, host.program);
  const given = await loadConfigs(paths, {
    ...options,
    kubeVersion: release,
    image: host.program.image,
    fallbackGates: host.program.fallbackGates,
  });
  const findings = [
    ...unfinished,
    ...own.findings,
    ...checkScheduler(files, scheduler, release, options.now ?? new Date()),
  ];
  const proposed = configForHost(given)?.source;
  const planned = proposed && (await planHost(host, { config: proposed, probe: options.probe, discard: LOSSES }));
  if (options.probe && !planned) findings.push(...(await probeExtenders(files, scheduler)));

  const isNew = (finding: Finding): boolean =>
    !findings.some((old) => old.file === finding.file && isSameFault(old, finding));
  findings.push(...given.findings.filter(isNew));
  if (planned) findings.push(...introducedBy(planned, findings).map((finding) => placedIn(proposed, finding)));
  return { findings, configs: given.configs, sources: new Map([...own.sources, ...given.sources]) };
}

/** What a plan finds beyond `known`. Its notes on how it would edit the host are no part of a check. */
function introducedBy({ findings }: HostPlan, known: readonly Finding[]): Finding[] {
  return findings
    .filter(({ severity, rule }) =>
      severity === 'info' ? rule === 'host/probe-passed' : rule !== 'host/managed-manifest',
    )
    .filter((finding) => !known.some((old) => isSameFault(old, finding)));
}

/** Moves a finding about the installed config, which does not exist yet, to the same field of the given file. */
function placedIn(source: Source, finding: Finding): Finding {
  const [document] = parseDocuments(source);
  const path = (finding.path.match(/[^.[\]]+/g) ?? []).map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  return { ...finding, file: source.file, ...positionAt(source, nearestSpan(document, path).start) };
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
