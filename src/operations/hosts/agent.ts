import { OperationError } from '../../base/errors.ts';
import { roleOf, type Role } from '../../host/health/role.ts';
import type { GivenConfig } from '../../host/given-config.ts';
import { findSchedulerManifest } from '../../host/scheduler/scheduler.ts';
import type { Change } from '../../host/transaction/change.ts';
import { reserveSpace } from '../../host/transaction/full-disk.ts';
import type { History } from '../../host/transaction/history.ts';
import { planRecovery } from '../../host/transaction/rollback.ts';
import { finishRollout, joinRollout, type Rollout } from '../../host/transaction/rollouts.ts';
import {
  holdLock,
  preflight,
  recover,
  transact,
  withLock,
  type RecoverOptions,
} from '../../host/transaction/transaction.ts';
import type { ProgramOptions } from '../../config/program.ts';
import type { Finding } from '../../documents/finding.ts';
import type { Source } from '../../documents/source.ts';
import { inspectHost, tryConfig, type CheckHostOptions, type Inspection } from './check-host.ts';
import { settingsOf, type HostSettings } from './drift/settings.ts';
import { entriesOf, stateOf, type HistoryEntry, type HostState } from './host-state.ts';
import { prepareApply, type ApplyInputs, type ApplyRequest } from './prepare-apply.ts';
import { prepareRollback } from './prepare-rollback.ts';
import { openHostWith, planOnHost, type HostPlanRequest, type PlannedHost } from './plan-on-host.ts';
import { isChange, proposalOf, type PreparedChange, type Proposal } from './proposal.ts';

/** The options of a transaction that are plain data. */
export type GateSettings = Pick<RecoverOptions, 'wait' | 'timeoutMs' | 'settleMs' | 'force' | 'reason'>;

/** How a host stands in the control plane, which decides when it changes. */
export interface Standing {
  /** Its scheduler's part in the leader election. */
  role?: Role;
  /** Another pod that the change restarts holds a lease. */
  leadsOther: boolean;
  /** A pod that the change restarts is not healthy now. */
  isDown: boolean;
}

type Method = Exclude<keyof HostAgent, 'call'>;

export type AgentCall = <M extends Method>(
  method: M,
  ...args: Parameters<HostAgent[M]>
) => Promise<Awaited<ReturnType<HostAgent[M]>>>;

/**
 * All that a command does on one host. It runs in the coordinator's process for a root, and at the far end of ssh for
 * another machine, so each method takes and gives plain data. A prepared change stays here, and its keys with it.
 */
export class HostAgent {
  readonly #history: History;
  readonly #onProgress: ((message: string) => void) | undefined;
  readonly #interruption = new AbortController();
  #prepared: Change | undefined;

  constructor(history: History, onProgress?: (message: string) => void) {
    this.#history = history;
    this.#onProgress = onProgress;
  }

  readonly call = (async (method: Method, ...args: unknown[]) =>
    (await Reflect.apply(this[method], this, args)) as unknown) as AgentCall;

  inspect(options: CheckHostOptions): Promise<Inspection> {
    return inspectHost(this.#history, options);
  }

  tryConfig(config: GivenConfig | undefined, options: CheckHostOptions): Promise<Finding[]> {
    return tryConfig(this.#history, config, options);
  }

  settings(options: CheckHostOptions): Promise<HostSettings> {
    return settingsOf(this.#history.host, options);
  }

  /** What configs for this host are to be judged by. */
  async program(model: Source | undefined, request: HostPlanRequest): Promise<ProgramOptions> {
    return (await openHostWith(this.#history, model, request)).program;
  }

  async plan(
    model: Source | undefined,
    config: GivenConfig | undefined,
    request: HostPlanRequest,
  ): Promise<PlannedHost> {
    return planOnHost(await openHostWith(this.#history, model, request), config, request);
  }

  entries(): HistoryEntry[] {
    return entriesOf(this.#history);
  }

  state(): HostState {
    return stateOf(this.#history);
  }

  async prepareApply(inputs: ApplyInputs, request: ApplyRequest): Promise<Proposal & { isChange: boolean }> {
    return this.#keep(await prepareApply(this.#history, inputs, request));
  }

  async prepareRollback(id: number | undefined, force: boolean | undefined): Promise<Proposal & { isChange: boolean }> {
    return this.#keep(await prepareRollback(this.#history, id, force));
  }

  /** Refuses the prepared change if it could not start now. */
  async preflight(settings: GateSettings): Promise<Standing> {
    const { host } = this.#history;
    const change = this.#change();
    const pods = await preflight(this.#history, change, settings);
    const scheduler = findSchedulerManifest(host);
    const others = change.stages.flatMap(({ gate }) => (gate === undefined || gate === scheduler ? [] : [gate]));
    return {
      role: scheduler === undefined ? undefined : await roleOf(host, scheduler),
      leadsOther: (await Promise.all(others.map((manifest) => roleOf(host, manifest)))).includes('leader'),
      isDown: [...pods.values()].some(({ isHealthy }) => !isHealthy),
    };
  }

  lock(): void {
    holdLock(this.#history);
  }

  unlock(): void {
    this.#history.unlock?.();
  }

  join(rollout: Rollout): Promise<void> {
    return withLock(this.#history, () => joinRollout(this.#history, rollout));
  }

  finish(rollout: string, outcome: 'applied' | 'failed'): Promise<void> {
    return withLock(this.#history, () => finishRollout(this.#history, rollout, outcome));
  }

  /** Carries the prepared change out, alone or as this host's part of a rollout. */
  async carryOut(settings: GateSettings, rollout?: string): Promise<{ id: number; backup: string }> {
    const options = { ...settings, signal: this.#interruption.signal, onProgress: this.#onProgress };
    const id = await transact(this.#history, { ...this.#change(), rollout }, options);
    return { id, backup: this.#history.host.nameOf(this.#history.backupFolder(id)) };
  }

  /** Makes `carryOut` roll back. */
  interrupt(): void {
    this.#interruption.abort();
  }

  /** What `undo` would do. */
  proposeUndo(id: number, force: boolean | undefined): Proposal {
    const record = this.#history.records().find((each) => each.id === id)!;
    return proposalOf(planRecovery(this.#history, record, force), {});
  }

  /** Gives a sentence for each pod that is not healthy with its old files back. */
  async undo(id: number, settings: GateSettings): Promise<string[]> {
    const unhealthy = await recover(this.#history, id, { ...settings, onProgress: this.#onProgress });
    // Undoing frees the reserve, which the changes that stay in force still need.
    if (this.#prepared) reserveSpace(this.#history, this.#prepared);
    return unhealthy;
  }

  #keep({ change, proposal }: PreparedChange): Proposal & { isChange: boolean } {
    this.#prepared = change;
    return { ...proposal, isChange: change !== undefined && isChange(change, proposal) };
  }

  #change(): Change {
    if (this.#prepared === undefined) throw new OperationError('no change is prepared');
    return this.#prepared;
  }
}
