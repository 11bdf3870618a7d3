import type { LeaderElection } from '../scheduler/leader-election.ts';
import type { StaticPod } from '../static-pod.ts';
import { ElectionLog } from './election-log.ts';
import { isOtherProcess, observe, type Observation } from './observe.ts';
import type { PodLog } from './pod-log.ts';

interface Expectation {
  election: LeaderElection | undefined;
  /** The process that must be gone before any answer counts. */
  replaces: Observation | undefined;
  /** Whether the pod was healthy before its manifest was written. */
  wasHealthy: boolean;
  /** The lease is not the one that the old pod used, so only the log can show that it works. */
  movesLease: boolean;
}

interface PodStatus {
  /** Why the pod is not healthy now. */
  problem?: string;
  /** Why there is no point in waiting longer. */
  fatal?: string;
}

/** Judges a pod whose manifest was just written, from its probes and its log together. */
export class PodMonitor {
  private readonly pod: StaticPod;
  private readonly log: PodLog;
  private readonly expected: Expectation;
  private oldProcess: Observation | undefined;
  private newProcess: Observation | undefined;
  /** How many new processes listened and then went away. */
  private processesLost = 0;
  private electionLog: ElectionLog | undefined;

  constructor(pod: StaticPod, log: PodLog, expected: Expectation) {
    this.pod = pod;
    this.log = log;
    this.expected = expected;
    this.oldProcess = expected.replaces;
  }

  get lastLines(): string[] {
    return this.oldProcess ? [] : this.log.lastLines;
  }

  /** Its part in the leader election, where the log shows that. */
  get role(): string | undefined {
    if (!this.electionLog?.isReadable) return undefined;
    return `${this.electionLog.isLeader ? 'holds' : 'stands by for'} the lease ${this.expected.election?.lease}`;
  }

  async poll(): Promise<PodStatus> {
    const isStandby = this.expected.election?.delayCacheUntilActive && !this.electionLog?.isLeader;
    const seen = await observe(this.pod, isStandby);
    const hasRestarted = this.trackProcess(seen);
    const now = performance.now();
    await this.readLog(now);

    const { oldFolder, current } = this.log;
    const isNotStarted = seen.down && oldFolder !== undefined && current === undefined;
    const problem =
      (isNotStarted ? `${seen.problem}, and the kubelet has not started the pod's container` : seen.problem) ??
      (this.oldProcess && 'the old process still answers, so the kubelet has not replaced it') ??
      (hasRestarted || current?.hasFatalLine ? 'it keeps restarting' : this.electionProblem(now));
    if (this.hasCrashed()) return { problem, fatal: 'its container crashed' };
    return { problem, fatal: this.electionLog?.isRefused ? this.electionLog.problem(now) : undefined };
  }

  /** Says whether the new process has just been lost. */
  private trackProcess(seen: Observation): boolean {
    if (this.oldProcess && (seen.down || isOtherProcess(this.oldProcess, seen))) this.oldProcess = undefined;
    if (this.oldProcess) return false;
    const isLost = this.newProcess !== undefined && (seen.down || isOtherProcess(this.newProcess, seen));
    if (isLost) {
      this.processesLost++;
      this.newProcess = undefined;
    }
    if (!seen.down && (seen.socket || seen.certificate)) this.newProcess ??= seen;
    return isLost;
  }

  private async readLog(now: number): Promise<void> {
    const { election } = this.expected;
    const earlier = this.log.current;
    const lines = await this.log.poll();
    if (election && this.log.current !== earlier) this.electionLog = new ElectionLog(election);
    this.electionLog?.read(lines, now);
  }

  private electionProblem(now: number): string | undefined {
    const { election, movesLease } = this.expected;
    const problem = this.electionLog?.problem(now);
    if (problem !== undefined || !election || !movesLease || this.electionLog?.isReadable) return problem;
    return `no log of its container shows whether it can take the new lease ${election.lease}`;
  }

  /**
   * After a healthy pod, the first exit is the new container's crash. An unhealthy one may be crashing itself, or be
   * about to start for an earlier change and be stopped again. Then it takes two exits, outside the old pod's folder.
   */
  private hasCrashed(): boolean {
    const { current, oldFolder } = this.log;
    const exits = Math.max(this.log.exits, this.processesLost);
    if (this.expected.wasHealthy) return exits >= 1;
    return exits >= 2 && (current === undefined || current.folder !== oldFolder);
  }
}
