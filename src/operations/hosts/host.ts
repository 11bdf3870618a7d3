import { InputError } from '../../base/errors.ts';
import { describeImage } from '../../config/kube-scheduler/image.ts';
import type { ProgramOptions } from '../../config/program.ts';
import type { Source } from '../../documents/source.ts';
import { HostFiles } from '../../host/files.ts';
import { gatesOf } from '../../host/scheduler/flags.ts';
import {
  findSchedulerManifest,
  readScheduler,
  releaseOfScheduler,
  type SchedulerPod,
} from '../../host/scheduler/scheduler.ts';
import type { History } from '../../host/transaction/history.ts';
import type { Release } from '../../kube/release.ts';
import { loadSource, type LoadedConfigs } from '../configs/load-configs.ts';

export interface HostOptions extends Pick<ProgramOptions, 'kubeVersion' | 'image' | 'plugins'> {
  /** The scheduler's manifest, as a path on the host. Default: the one in /etc/kubernetes/manifests. */
  manifest?: string;
  /** Calls each extender as the scheduler would, and reports whether it answered. */
  probe?: boolean;
}

/** A control-plane host, and its scheduler as it is now. */
export interface Host {
  files: HostFiles;
  history: History;
  scheduler: SchedulerPod;
  release: Release;
  /** What the scheduler's configs are to be judged by. */
  program: ProgramOptions;
}

export function openHost(options: HostOptions, history: History): Host {
  const scheduler = readScheduler(history.host, options.manifest);
  const release = releaseOfScheduler(scheduler, options.kubeVersion);
  const program = {
    ...programFor(scheduler.container.image ?? '', release, options),
    fallbackGates: gatesOf(scheduler.commandLine),
  };
  return { files: history.host, history, scheduler, release, program };
}

/** What a scheduler's configs are to be judged by. */
export function programFor(ownImage: string, release: Release, { image, plugins }: HostOptions): ProgramOptions {
  // A custom image may have plugins of its own. A stock image adds nothing to the release.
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

/** The config that a scheduler runs, as plain data. */
export interface InstalledConfig {
  source: Source;
  program: ProgramOptions;
}

export function installedConfigOf(
  { config, commandLine }: SchedulerPod,
  program: ProgramOptions,
): InstalledConfig | undefined {
  const source = config?.document?.source;
  return source && { source, program: { ...program, fallbackGates: gatesOf(commandLine) } };
}

export function loadInstalledConfig({ source, program }: InstalledConfig): Promise<LoadedConfigs> {
  return loadSource(source, { ...program, kind: 'kube-scheduler' });
}

/** The scheduler's own config, judged alone; `sources` has its manifest too. */
export async function loadHostConfig(scheduler: SchedulerPod, program: ProgramOptions): Promise<LoadedConfigs> {
  const installed = installedConfigOf(scheduler, program);
  const loaded = installed && (await loadInstalledConfig(installed));
  const { file, text } = scheduler.document.source;
  const sources = new Map([[file, text], ...(loaded?.sources ?? [])]);
  return { findings: loaded?.findings ?? [], configs: loaded?.configs ?? [], sources };
}
