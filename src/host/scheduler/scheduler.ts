import { InputError } from '../../base/errors.ts';
import { SCHEDULER_FLAGS } from '../../config/kube-scheduler/flags.ts';
import { describeImage } from '../../config/kube-scheduler/image.ts';
import type { Document } from '../../documents/document.ts';
import { parseDocuments } from '../../documents/parse.ts';
import type { Release } from '../../kube/release.ts';
import { commandLineOf, flagNamed, type CommandLine } from '../command-line.ts';
import { whyNoManifest } from '../distributions.ts';
import { readText, type HostView } from '../files.ts';
import { MANIFESTS_FOLDER, parseStaticPod, podsIn, hostPathOf, tryStaticPod, type StaticPod } from '../static-pod.ts';

export const SCHEDULER = 'kube-scheduler';
export const SCHEDULER_MANIFEST = `${MANIFESTS_FOLDER}/${SCHEDULER}.yaml`;

/** kube-scheduler as a manifest starts it. */
export interface SchedulerPod extends StaticPod {
  manifest: string;
  commandLine: CommandLine;
  /** What --config names. `hostPath` is absent when no hostPath volume holds it, `document` when there is no file. */
  config?: { path: string; hostPath?: string; document?: Document };
}

/** The usual file, else any in the manifests folder whose pod has the usual name. */
export function findSchedulerManifest(view: HostView): string | undefined {
  if (view.kindOf(SCHEDULER_MANIFEST) === 'file') return SCHEDULER_MANIFEST;
  return podsIn(view, MANIFESTS_FOLDER).find(({ staticPod }) => staticPod.pod.metadata.name === SCHEDULER)?.file;
}

export function readScheduler(
  view: HostView,
  manifest = findSchedulerManifest(view) ?? SCHEDULER_MANIFEST,
): SchedulerPod {
  const source = readText(view, manifest);
  if (source) return schedulerOf(view, manifest, parseStaticPod(source, SCHEDULER));
  const managed = findSchedulerManifest(view) === undefined ? whyNoManifest(view) : undefined;
  throw new InputError(
    `there is no scheduler manifest at ${view.nameOf(manifest)}${managed ? `: ${managed.message}` : ''}`,
    {
      hint: managed?.hint ?? "Run this on a control-plane host, or give the host's files with --root or --manifest.",
    },
  );
}

export function schedulerIfAny(view: HostView, manifest = findSchedulerManifest(view)): SchedulerPod | undefined {
  const isPod = manifest !== undefined && tryStaticPod(() => readText(view, manifest));
  return isPod ? readScheduler(view, manifest) : undefined;
}

export function schedulerOf(view: HostView, manifest: string, staticPod: StaticPod): SchedulerPod {
  const commandLine = commandLineOf(staticPod, SCHEDULER, SCHEDULER_FLAGS);
  const path = flagNamed(commandLine, 'config')?.value;
  if (!path) return { ...staticPod, manifest, commandLine };
  const hostPath = hostPathOf(staticPod, path);
  const source = hostPath === undefined ? undefined : readText(view, hostPath);
  return {
    ...staticPod,
    manifest,
    commandLine,
    config: { path, hostPath, document: source && parseDocuments(source)[0] },
  };
}

/** `given` outranks the image's tag. */
export function releaseOfScheduler({ container, document }: StaticPod, given: Release | undefined): Release {
  const release = given ?? describeImage(container.image ?? '').release;
  if (release !== undefined) return release;
  throw new InputError(
    `the image in ${document.source.file} does not show the scheduler's release: ${container.image}`,
    {
      hint: 'Give it with --kube-version, such as --kube-version 1.34.',
    },
  );
}
