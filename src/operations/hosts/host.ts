import { InputError } from '../../base/errors.ts';
import type { ProgramOptions } from '../../config/program.ts';
import type { Finding } from '../../documents/finding.ts';
import type { Release } from '../../kube/release.ts';
import { describeImage } from '../../config/kube-scheduler/image.ts';
import type { PresetRequest } from '../../host/scheduler/edit.ts';
import { HostFiles } from '../../host/files.ts';
import { HOST_RULES } from '../../host/scheduler/checks/rules.ts';
import { findSchedulerManifest, readScheduler, releaseOf, type Scheduler } from '../../host/scheduler/scheduler.ts';
import { History } from '../../host/transaction/history.ts';
import { lockHolder } from '../../host/transaction/lock.ts';
import { loadSource, type LoadedConfigs } from '../configs/load-configs.ts';

export interface HostOptions extends Pick<ProgramOptions, 'kubeVersion' | 'image' | 'plugins'> {
  /** The folder to treat as the host's `/`. Default: this machine. */
  root?: string;
  /** The scheduler's manifest, as a path on the host. Default: the one in /etc/kubernetes/manifests. */
  manifest?: string;
  /** Calls each extender as the scheduler would, and reports whether it answered. */
  probe?: boolean;
}

/** A control-plane host, and its scheduler as it is now. */
export interface Host {
  files: HostFiles;
  history: History;
  scheduler: Scheduler;
  release: Release;
  /** What the scheduler's configs are to be judged by. */
  program: ProgramOptions;
}

export function openHost(options: HostOptions, history = new History(new HostFiles(options.root))): Host {
  const scheduler = readScheduler(history.host, options.manifest);
  const release = releaseOf(scheduler, options.kubeVersion);
  const program = programFor(scheduler.container.image ?? '', release, options);
  return { files: history.host, history, scheduler, release, program };
}

export function programFor(ownImage: string, release: Release, { image, plugins }: HostOptions): ProgramOptions {
  // Only a custom image has more to tell than the release.
  return { kubeVersion: release, image: image ?? (describeImage(ownImage).custom ? ownImage : undefined), plugins };
}

/** Whether this machine runs a scheduler as a static pod whose manifest this user may read. */
export function isControlPlaneHost(): boolean {
  try {
    const files = new HostFiles();
    const manifest = findSchedulerManifest(files);
    return manifest !== undefined && files.read(manifest) !== undefined;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function hasPresets({ with: added = [], without: removed = [], tas, topolvm }: PresetRequest): boolean {
  return [...added, ...removed, ...Object.values({ ...tas }), ...Object.values({ ...topolvm })].some(
    (each) => each !== undefined,
  );
}

/** The scheduler's own config, judged alone; `sources` has its manifest too. */
export async function loadHostConfig({ config, document }: Scheduler, program: ProgramOptions): Promise<LoadedConfigs> {
  const source = config?.document?.source;
  const loaded = source ? await loadSource(source, { ...program, kind: 'kube-scheduler' }) : undefined;
  const sources = new Map([[document.source.file, document.source.text], ...(loaded?.sources ?? [])]);
  return { findings: loaded?.findings ?? [], configs: loaded?.configs ?? [], sources };
}

/** A finding about a file as a whole. */
export function fileFinding<Name extends string>(
  { group, rules }: { group: string; rules: Record<Name, Pick<Finding, 'severity'>> },
  name: Name,
  file: string,
  message: string,
  hint: string,
): Finding {
  return {
    severity: rules[name].severity,
    rule: `${group}/${name}`,
    message,
    hint,
    file,
    line: 1,
    column: 1,
    path: '',
  };
}

/** Tells of a change that was cut short, or that is running now. */
export function unfinishedFindings(history: History): Finding[] {
  const record = history.unfinished();
  if (record === undefined) return [];
  const holder = lockHolder(history.host, history.stateFolder);
  const [state, hint] =
    holder === undefined
      ? [
          'is unfinished: it was cut short, so the host may have only part of it',
          'The next `stowage apply` or `stowage rollback` undoes it.',
        ]
      : [`is being made now, by process ${holder}`, 'Wait for it to end.'];
  const message = `change ${record.id} (${record.summary}) ${state}`;
  const file = history.host.nameOf(history.recordFile(record.id, 'unfinished'));
  return [fileFinding(HOST_RULES, 'unfinished-change', file, message, hint)];
}

/** The same fault, wherever it is written. */
export function isSameFault(a: Finding, b: Finding): boolean {
  return a.rule === b.rule && a.message === b.message;
}
