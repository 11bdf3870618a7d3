import { describeImage } from '../../config/kube-scheduler/image.ts';
import { NEWEST_RELEASE } from '../../config/kube-scheduler/releases.ts';
import { parseDurationMs } from '../../kube/duration.ts';
import { parseGoBool } from '../../kube/flag-types.ts';
import { commandLineOf, flagNamed } from '../command-line.ts';
import type { HostView } from '../files.ts';
import { DEFAULT_RETRY_PERIOD_MS, leaderElectionOf, type LeaderElection } from '../scheduler/leader-election.ts';
import { SCHEDULER, schedulerOf } from '../scheduler/scheduler.ts';
import { componentOf, type StaticPod } from '../static-pod.ts';

// The lines of client-go's tools/leaderelection/leaderelection.go, in their plain and their structured wording.
const ATTEMPTING = /attempting to acquire leader lease/i;
const ACQUIRED = /successfully acquired lease/i;
const FAILED =
  /error (retrieving|initially creating) (resource lock|lease lock|leader election)|failed to update (lock|lease)/i;
/** Losing a race to another candidate is part of a sound election. */
const LOST_RACE = /falling back|already exists|object has been modified/;
/** The API server's refusals, which another try will not change. */
const REFUSED = /not found|forbidden|is invalid|unauthorized/i;
/** Every component logs this before its election. A log without it is not the component's full log. */
const SERVING = /Serving securely/;

const REFUSALS_TO_GIVE_UP = 3;
/** How long the answer to a request for the lease may take to reach the log. */
const ANSWER_MS = 1000;
const REQUEST_TIMEOUT_MS = 5000;
/** client-go waits up to this many retry periods between tries. */
const MAX_JITTER = 2.2;

/** How a component elects its leader. Undefined when it does not. */
export function electionOf(view: HostView, manifest: string, staticPod: StaticPod): LeaderElection | undefined {
  const component = componentOf(staticPod);
  if (component === SCHEDULER) {
    const release = describeImage(staticPod.container.image ?? '').release ?? NEWEST_RELEASE;
    return leaderElectionOf(schedulerOf(view, manifest, staticPod), release);
  }
  const line = commandLineOf(staticPod, component);
  const flag = (suffix: string): string | undefined => flagNamed(line, `leader-elect${suffix}`)?.value;
  if (!component.endsWith('controller-manager') || parseGoBool(flag('') ?? 'true') === false) return undefined;
  return {
    lease: `${flag('-resource-namespace') ?? 'kube-system'}/${flag('-resource-name') ?? component}`,
    retryPeriodMs: parseDurationMs(flag('-retry-period') ?? '') || DEFAULT_RETRY_PERIOD_MS,
    delayCacheUntilActive: false,
  };
}

/**
 * Tells from one process's log whether it can lead. Its probes cannot: they pass for a process that will never get its
 * lease. A leader logs that it has the lease, a standby only that it is trying, and one that cannot lead an error at each try.
 */
export class ElectionLog {
  isLeader = false;
  /** Whether the log shows the component's start, so that a missing line means something. */
  isReadable = false;
  private readonly election: LeaderElection;
  private triedAt: number | undefined;
  private failure: { line: string; at: number } | undefined;
  private refusals = 0;

  constructor(election: LeaderElection) {
    this.election = election;
  }

  read(lines: readonly string[], now: number): void {
    for (const line of lines) {
      const isAcquired = ACQUIRED.test(line);
      if (isAcquired || ATTEMPTING.test(line)) {
        this.isLeader = isAcquired;
        this.triedAt = now;
        this.failure = undefined;
        this.refusals = 0;
      } else if (FAILED.test(line) && !LOST_RACE.test(line)) {
        this.failure = { line, at: now };
        if (REFUSED.test(line)) this.refusals++;
      }
      this.isReadable ||= this.triedAt !== undefined || SERVING.test(line);
    }
  }

  /** The API server keeps refusing the lease. */
  get isRefused(): boolean {
    return this.refusals >= REFUSALS_TO_GIVE_UP;
  }

  /** Why the process cannot lead now; undefined when it leads or stands by. */
  problem(now: number): string | undefined {
    const { lease, retryPeriodMs } = this.election;
    // A standby logs nothing when it recovers, so an error counts only until the next try would have failed too.
    if (this.failure && now - this.failure.at < retryPeriodMs * MAX_JITTER + REQUEST_TIMEOUT_MS + ANSWER_MS) {
      return `it cannot take the lease ${lease}: ${this.failure.line.replace(/^[IWE]\d{4} [^\]]*\] /, '')}`;
    }
    if (!this.isReadable || (this.triedAt !== undefined && now - this.triedAt >= ANSWER_MS)) return undefined;
    return `it has not asked for the lease ${lease}, as when it cannot reach the API server`;
  }
}
