import { plural } from '../../base/text.ts';
import type { Reservation } from '../../cluster/reservation.ts';
import type { ResolvedPlugin, ResolvedVolcano } from '../../config/volcano/resolved.ts';
import { reservedClaimsOf } from '../../engine/plugins/dynamic-resources/dynamic-resources.ts';
import { volumePlanOf } from '../../engine/plugins/volumes/volume-binding.ts';
import { behaviourOf } from '../../engine/volcano/behaviour.ts';
import { ROOT_QUEUE } from '../../engine/volcano/cluster-info.ts';
import { nodeLockOf } from '../../engine/volcano/plugins/deviceshare-node-lock.ts';
import type { CycleResult } from '../../engine/volcano/result.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { apiVersionOf, RESOURCES } from '../../kube/objects/resources.ts';
import { apiPath } from '../client/client.ts';
import { isApiError } from '../client/errors.ts';
import { EventRecorder } from '../events.ts';
import { whenSynced } from '../informer.ts';
import { backoffMs, pause } from '../time.ts';
import { Binder } from './binder.ts';
import type { WriteContext } from './context.ts';
import type { DecisionSink } from './decision-sink.ts';
import { evict } from './evictor.ts';
import { asFailure } from './failures.ts';
import { GateLifter } from './gate-lifter.ts';
import { PartialGangs } from './partial-gangs.ts';
import type { SchedulerSettings } from './settings.ts';
import { StatusUpdater } from './status-updater.ts';

const VOLUME_TIMEOUT_SECONDS = 600;

/** Writes the decisions of one term to the API server, while later cycles run. */
export class ApiServerSink implements DecisionSink {
  readonly #context: WriteContext;
  readonly #binder: Binder;
  readonly #gateLifter: GateLifter;
  readonly #statusUpdater: StatusUpdater;
  readonly #partialGangs: PartialGangs;
  readonly #running = new Set<Promise<void>>();
  /** Errors that a write did not handle. They are bugs, and stop the daemon. */
  readonly #failures: unknown[] = [];

  constructor(context: Omit<WriteContext, 'events' | 'spawn'>, settings: SchedulerSettings) {
    const { term, logger, live } = context;
    const shouldYield = (): boolean => this.#binder.isBusy;
    const events = new EventRecorder(term.client, {
      component: settings.engine.schedulerNames[0]!,
      logger,
      shouldYield,
      objects: live.watched,
    });
    this.#context = { ...context, events, spawn: (work) => this.#spawn(work) };
    this.#partialGangs = new PartialGangs(settings.engine.schedulerNames, settings.flags['gang-release-timeout']);
    this.#binder = new Binder(this.#context);
    this.#gateLifter = new GateLifter(this.#context);
    this.#statusUpdater = new StatusUpdater(this.#context, shouldYield);
    this.#spawn(this.#createQueue(settings.engine.defaultQueue));
    if (behaviourOf(settings.release).hasQueueTree) this.#spawn(this.#createQueue(ROOT_QUEUE));
  }

  get isBusy(): boolean {
    return this.#binder.isBusy;
  }

  get finishedWrites(): number {
    return this.#binder.settled + this.#failures.length;
  }

  prepare(conf: ResolvedVolcano): void {
    if (this.#failures.length > 0) throw this.#failures[0];
    this.#binder.tidy();
    if (!keepsGangsWhole(conf)) return;
    const { live, events, logger } = this.#context;
    const starting = this.#binder.startingGroups();
    for (const { group, releasable, kept } of this.#partialGangs.overdue(live.cluster, starting, performance.now())) {
      for (const pod of releasable) evict(this.#context, pod, 'a gang that could not start');
      const message =
        `the gang was bound only in part: deleting ${plural(releasable.length, 'pod')} that a controller makes again` +
        (kept.length > 0 ? `, and leaving ${kept.length} that none does` : '');
      events.record(group, { type: 'Warning', reason: 'GangReleased', message });
      logger.warn(
        { group: objectKey(group.metadata), deleted: releasable.length, kept: kept.length },
        'Releasing a gang',
      );
    }
  }

  apply(result: CycleResult, conf: ResolvedVolcano, now: number): void {
    const { cluster } = this.#context.live;
    const timeout = pluginOf(conf, 'predicates')?.arguments['volumebinding.bindTimeoutSeconds'];
    for (const { group, minMember, starts, binds } of result.gangs) {
      const isGang = starts && minMember > 1 && keepsGangsWhole(conf);
      this.#binder.submit({
        group,
        starts: isGang ? cluster.objects.get('PodGroup', group)?.metadata.uid : undefined,
        placements: binds.map(({ pod, node, reservations }) => ({
          pod,
          node: node.object!,
          claims: reservedClaimsOf(reservations),
          volumes: volumePlanOf(reservations),
          annotations: reservations.find((each) => each.annotations)?.annotations,
        })),
        volumeTimeoutMs: 1000 * (typeof timeout === 'number' ? timeout : VOLUME_TIMEOUT_SECONDS),
        nodeLock: nodeLockOf(pluginOf(conf, 'deviceshare')?.arguments),
      });
    }
    this.#binder.claims.releaseHeldBy(result.waiting);
    for (const { binds } of result.gangs) for (const { reservations } of binds) this.#assumeCpusTaken(reservations);
    for (const { pod, action } of result.evictions) evict(this.#context, pod, action);
    for (const pod of result.ungated) this.#gateLifter.lift(pod);
    this.#statusUpdater.report(result, this.#binder.startingGroups(), now);
  }

  async close(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
    await this.#context.events.close();
    if (this.#failures.length > 0) throw this.#failures[0];
  }

  /** As in Volcano, a node's CPUs count as taken until its exporter next reports them. */
  #assumeCpusTaken(reservations: readonly Reservation[]): void {
    const { live } = this.#context;
    for (const taken of reservations.flatMap(({ objects }) => objects)) {
      if (taken.kind !== 'Numatopology') continue;
      const { name, uid } = taken.metadata;
      const version = live.watched.get('Numatopology', name)?.metadata.resourceVersion;
      live.assume('Numatopology', name, uid, ({ metadata }) =>
        metadata.resourceVersion === version ? { ...taken, metadata } : undefined,
      );
    }
  }

  #spawn(work: Promise<void>): void {
    const running: Promise<void> = work
      .catch((error: unknown) => void this.#failures.push(error))
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
  }

  async #createQueue(name: string): Promise<void> {
    const { live, term, logger } = this.#context;
    const spec = { weight: 1, reclaimable: name !== ROOT_QUEUE };
    const queue = { apiVersion: apiVersionOf(RESOURCES.Queue), kind: 'Queue', metadata: { name }, spec };
    for (let failures = 0; (await whenSynced([live], term.signal)) && !live.watched.get('Queue', name);) {
      try {
        await term.client.post(apiPath(RESOURCES.Queue), queue);
        return logger.info({ queue: name }, 'Created a queue');
      } catch (error) {
        // There is no such CRD, or someone else was quicker.
        if (isApiError(error, 404, 409)) return;
        logger.warn({ err: asFailure(error), queue: name }, 'Cannot create a queue');
        await pause(backoffMs(failures++), term.signal);
      }
    }
  }
}

function pluginOf({ tiers }: ResolvedVolcano, name: string): ResolvedPlugin | undefined {
  return tiers.flat().find((plugin) => plugin.name === name);
}

function keepsGangsWhole(conf: ResolvedVolcano): boolean {
  return pluginOf(conf, 'gang')?.enabled.has('jobReady') ?? false;
}
