import { InputError } from '../../base/errors.ts';
import { describeImage } from '../../config/kube-scheduler/image.ts';
import type { ProgramOptions } from '../../config/program.ts';
import { HostFiles } from '../../host/files.ts';
import { gatesOf } from '../../host/scheduler/flags.ts';
import {
  findSchedulerManifest,
  readScheduler,
  releaseOfScheduler,
  type SchedulerPod,
} from '../../host/scheduler/scheduler.ts';
import { History } from '../../host/transaction/history.ts';
import type { Release } from '../../kube/release.ts';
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
  scheduler: SchedulerPod;
  release: Release;
  /** What the scheduler's configs are to be judged by. */
  program: ProgramOptions;
}

export function openHost(options: HostOptions, history = new History(new HostFiles(options.root))): Host {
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

/** The scheduler's own config, judged alone; `sources` has its manifest too. */
export async function loadHostConfig(
  { config, document, commandLine }: SchedulerPod,
  program: ProgramOptions,
): Promise<LoadedConfigs> {
  const source = config?.document?.source;
  const loaded = source
    ? await loadSource(source, { ...program, fallbackGates: gatesOf(commandLine), kind: 'kube-scheduler' })
    : undefined;
  const sources = new Map([[document.source.file, document.source.text], ...(loaded?.sources ?? [])]);
  return { findings: loaded?.findings ?? [], configs: loaded?.configs ?? [], sources };
}
