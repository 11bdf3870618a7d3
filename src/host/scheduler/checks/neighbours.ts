import path from 'node:path';
import { aboutFlag } from '../../../config/kube-scheduler/flags.ts';
import { KIND } from '../../../config/kube-scheduler/releases.ts';
import { DEFAULT_LEASE } from '../../../config/kube-scheduler/settings.ts';
import type { Value } from '../../../documents/document.ts';
import { textAt, valueAt } from '../../../documents/values.ts';
import { inReleases, type Release } from '../../../kube/release.ts';
import { findContainer, podsIn } from '../../static-pod.ts';
import { settingOf } from '../flags.ts';
import { SCHEDULER, schedulerOf, type Scheduler } from '../scheduler.ts';
import type { Context } from './rules.ts';

/** Judges the other files that the kubelet reads beside the scheduler's manifest. */
export function checkNeighbours({ view, scheduler, release, inManifest }: Context): void {
  const { name, namespace } = scheduler.pod.metadata;
  const lease = leaseOf(scheduler, release);
  for (const { file, staticPod } of podsIn(view, path.posix.dirname(scheduler.manifest))) {
    if (file === scheduler.manifest) continue;
    const { metadata, spec } = staticPod.pod;
    if (metadata.name === name && metadata.namespace === namespace) {
      const message = `${file} defines the pod ${name} too, and the kubelet may run that one instead`;
      const hint = 'Move it out of the folder: the kubelet reads every file there whose name has no leading dot.';
      inManifest.add('stray-manifest', ['metadata', 'name'], message, hint);
      continue;
    }
    const other = schedulerOf(view, file, staticPod);
    const isScheduler =
      findContainer(spec.containers, SCHEDULER) >= 0 || textAt(other.config?.document?.value, ['kind']) === KIND;
    if (isScheduler && lease !== undefined && leaseOf(other, release) === lease) {
      const message = `the scheduler in ${file} uses the lease ${lease} too, so only one of the two schedules`;
      inManifest.add(
        'shared-lease',
        [...scheduler.at, 'command'],
        message,
        'Give one of them another leaderElection.resourceName.',
      );
    }
  }
}

/** `namespace/name`; undefined when leader election is off, or the config cannot be read. */
function leaseOf({ config, commandLine }: Scheduler, release: Release): string | undefined {
  if (config && !config.document) return undefined;
  const setting = (key: string): Value | undefined => {
    const flag = commandLine.flags.findLast(({ name }) => {
      const { field, overrides } = aboutFlag(name);
      return field?.[1] === key && (config === undefined || (overrides && inReleases(release, overrides)));
    });
    return flag ? settingOf(flag) : valueAt(config?.document?.value, ['leaderElection', key]);
  };
  if (setting('leaderElect') === false) return undefined;
  const part = (key: keyof typeof DEFAULT_LEASE): string => textAt(setting(key), []) || DEFAULT_LEASE[key];
  return `${part('resourceNamespace')}/${part('resourceName')}`;
}
