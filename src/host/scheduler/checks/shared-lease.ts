import { KIND } from '../../../config/kube-scheduler/releases.ts';
import { textAt } from '../../../documents/values.ts';
import { findContainer, isSamePod, otherManifests } from '../../static-pod.ts';
import { leaderElectionOf } from '../leader-election.ts';
import { SCHEDULER, schedulerOf } from '../scheduler.ts';
import type { Context } from './rules.ts';

const CONTROLLER_LEASES = ['kube-system/kube-controller-manager', 'kube-system/cloud-controller-manager'];

/** Finds a lease that a different program competes for: while that one holds it, this scheduler stays a standby. */
export function checkSharedLease({ view, scheduler, release, inManifest }: Context): void {
  const lease = leaderElectionOf(scheduler, release)?.lease;
  if (lease === undefined) return;
  const report = (message: string, hint: string): void =>
    inManifest.add('shared-lease', [...scheduler.at, 'command'], message, hint);
  if (CONTROLLER_LEASES.includes(lease)) {
    const message = `the lease ${lease} is a controller manager's, so only one of the two would run`;
    report(message, 'Give the scheduler another leaderElection.resourceName.');
  }
  for (const { file, staticPod } of otherManifests(view, scheduler.manifest)) {
    if (isSamePod(staticPod, scheduler)) continue;
    const other = schedulerOf(view, file, staticPod);
    const isScheduler =
      findContainer(staticPod.pod.spec.containers, SCHEDULER) >= 0 ||
      textAt(other.config?.document?.value, ['kind']) === KIND;
    if (isScheduler && leaderElectionOf(other, release)?.lease === lease) {
      const message = `the scheduler in ${file} uses the lease ${lease} too, so only one of the two schedules`;
      report(message, 'Give one of them another leaderElection.resourceName.');
    }
  }
}
