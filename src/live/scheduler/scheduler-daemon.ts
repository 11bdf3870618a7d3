import { getOrCreate } from '../../base/collections.ts';
import type { StowageError } from '../../base/errors.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import { defaultVolcanoConfig } from '../../config/volcano/load.ts';
import type { ResolvedVolcano } from '../../config/volcano/resolved.ts';
import { connect, type ApiClient, type ConnectOptions } from '../client/client.ts';
import type { ClusterCacheOptions } from '../cluster-cache.ts';
import { whenSynced } from '../informer.ts';
import { LiveCluster } from '../live-cluster.ts';
import type { Daemon } from '../daemon.ts';
import { DEVICE_KINDS, readableDeviceKinds, readableTopologyKinds } from '../readable-kinds.ts';
import { whileLeading, type Term } from '../election/election.ts';
import { healthRoute, metricsRoute } from '../server/routes.ts';
import { startServer, type ServerOptions } from '../server/server.ts';
import { BINDS_AT_ONCE } from './binder.ts';
import { dumpOnSignals } from './cache-dump.ts';
import { openConf, type ConfParser, type ReloadingConf } from './conf.ts';
import { retryWhile } from './failures.ts';
import { NodeUsageCollector } from './node-usage.ts';
import { SchedulingLoop } from './scheduling-loop.ts';
import { SchedulerMetrics } from './metrics.ts';
import type { SchedulerSettings } from './settings.ts';
import { readVgpuConfigMap } from './vgpu-config-map.ts';
import { DryRunSink } from './dry-run-sink.ts';
import { ApiServerSink } from './api-server-sink.ts';

/** The daemon: its servers and its conf, and a fresh cache and loop for each term as the leader. */
export class SchedulerDaemon {
  readonly #daemon: Daemon;
  readonly #settings: SchedulerSettings;
  readonly #metrics = new SchedulerMetrics();
  #leading: { cluster: Cluster; loop: SchedulingLoop } | undefined;

  constructor(daemon: Daemon, settings: SchedulerSettings) {
    this.#daemon = daemon;
    this.#settings = settings;
  }

  async run(parseConf: ConfParser): Promise<void> {
    const daemon = this.#daemon;
    const { flags, election, tls } = this.#settings;
    dumpOnSignals(daemon, flags['cache-dumper'] ? flags['cache-dump-dir'] : undefined, () => this.#leading?.cluster);
    // A bad conf file is reported whether or not there is a cluster.
    let connecting: Promise<ApiClient> | undefined;
    const connected = (): Promise<ApiClient> => (connecting ??= this.#connect());
    const conf = await this.#openConf(parseConf, connected);
    const client = await connected();

    if (flags['enable-healthz'])
      await this.#serve({
        address: flags['healthz-address'],
        tls,
        routes: { '/healthz': healthRoute(() => this.#whyUnhealthy()) },
      });
    if (flags['enable-metrics'])
      await this.#serve({
        address: flags['listen-address'],
        routes: { '/metrics': metricsRoute(this.#metrics.registry) },
      });
    const keeper = { connect: this.#connectOptions(), longestBlockMs: flags['stall-timeout'] };
    await whileLeading(
      daemon,
      client,
      flags['dry-run'] ? undefined : election,
      (term) => this.#lead(term, client, conf),
      keeper,
    );
  }

  #connectOptions(): ConnectOptions {
    const { kubeconfig, master, 'kube-api-qps': qps, 'kube-api-burst': burst } = this.#settings.flags;
    return { kubeconfig, master, qps, burst, component: 'stowage-scheduler' };
  }

  async #connect(): Promise<ApiClient> {
    const client = await connect({ ...this.#connectOptions(), multiplex: true, concurrency: BINDS_AT_ONCE });
    this.#daemon.defer(() => client.close());
    return client;
  }

  async #openConf(parse: ConfParser, connected: () => Promise<ApiClient>): Promise<Pick<ReloadingConf, 'current'>> {
    const { conf: location, release } = this.#settings;
    const { logger } = this.#daemon;
    if (!location) {
      logger.info("No conf is given: running Volcano's default one");
      return { current: defaultVolcanoConfig(release, this.#settings.flags['feature-gates']).resolved };
    }
    const conf = await openConf(location, parse, { connected, logger });
    this.#daemon.background((signal) => conf.follow(signal));
    return conf;
  }

  async #serve(options: Omit<ServerOptions, 'logger'>): Promise<void> {
    const server = await startServer({ ...options, logger: this.#daemon.logger });
    this.#daemon.defer(() => server.close());
  }

  /** The cluster is listed only after the lease is won, so the cache holds every bind that the previous leader made. */
  async #lead(term: Term, client: ApiClient, conf: Pick<ReloadingConf, 'current'>): Promise<void> {
    const [settings, metrics, { logger }] = [this.#settings, this.#metrics, this.#daemon];
    const { 'dry-run': dryRun, 'schedule-period': periodMs } = settings.flags;
    const { devices, topology } = await this.#readableKinds(client, term.signal);
    const live = new LiveCluster(client, { kinds: { ...watchedKinds(settings), ...topology, ...devices }, logger });
    const vgpuConfigMap = await readVgpuConfigMap(client, conf.current, { logger, signal: term.signal });
    if (vgpuConfigMap) live.cluster.set(vgpuConfigMap);
    const sink = dryRun ? new DryRunSink(logger) : new ApiServerSink({ term, live, metrics, logger }, settings);
    const nodeNames = (): string[] => Array.from(live.watched.list('Node'), ({ metadata }) => metadata.name);
    const usage = new NodeUsageCollector({ conf, client, nodeNames, logger });
    const engine = { ...settings.engine, usageOf: ({ name }: Node) => usage.usageOf(name) };
    const loop = new SchedulingLoop({
      live,
      conf: devices ? conf : withoutDevices(conf),
      engine,
      sink,
      metrics,
      logger,
    });
    const stopWatching = new AbortController();
    this.#daemon.background(() => live.run(stopWatching.signal));
    this.#leading = { cluster: live.cluster, loop };
    logger.info({ schedulerNames: engine.schedulerNames, dryRun }, 'Scheduling');
    this.#daemon.background(() => usage.follow(stopWatching.signal));
    try {
      if (await whenSynced([live], term.signal)) await usage.collect(term.signal);
      await loop.run(periodMs, term.signal);
      if (!term.isLeader()) this.#logSlowCycle(loop.tookMs);
      await sink.close();
    } finally {
      stopWatching.abort();
      this.#leading = undefined;
      metrics.termEnded();
    }
  }

  /** Tries until the API server answers, as the informers do. */
  async #readableKinds(client: ApiClient, signal: AbortSignal): Promise<ReadableKinds> {
    const { logger } = this.#daemon;
    const kinds: ReadableKinds = {};
    const retries = (err: StowageError): boolean => {
      if (!signal.aborted) logger.warn({ err }, 'Cannot list the kinds of device claims and topology');
      return true;
    };
    await retryWhile(retries, signal, async () => {
      [kinds.devices, kinds.topology] = await Promise.all([
        readableDeviceKinds(client, DEVICE_KINDS, { logger, signal }),
        readableTopologyKinds(client, { logger, signal }),
      ]);
    });
    return kinds;
  }

  /** Logs an error if the last cycle was long enough to have cost the lease. */
  #logSlowCycle(cycleMs: number): void {
    if (cycleMs < this.#settings.flags['stall-timeout']) return;
    const hint = 'Raise --stall-timeout well above this time.';
    this.#daemon.logger.error(
      { ms: Math.round(cycleMs), hint },
      'A cycle outlasted the lease, so it is not carried out',
    );
  }

  /** Why /healthz should fail, if it should. A replica that waits for the lease is healthy. */
  #whyUnhealthy(): string | undefined {
    const { 'schedule-period': periodMs, 'stall-timeout': timeoutMs } = this.#settings.flags;
    const waitedMs = this.#leading ? performance.now() - this.#leading.loop.upToDateAt : 0;
    return waitedMs > periodMs + timeoutMs ? `no cycle has ended for ${Math.round(waitedMs / 1000)} s` : undefined;
  }
}

type ReadableKinds = Partial<Record<'devices' | 'topology', ClusterCacheOptions['kinds']>>;

/** With DRA off, the engine leaves pods with claims waiting. */
function withoutDevices(conf: Pick<ReloadingConf, 'current'>): Pick<ReloadingConf, 'current'> {
  const known = new WeakMap<ResolvedVolcano, ResolvedVolcano>();
  return {
    get current() {
      const { current } = conf;
      const features = { ...current.features, DynamicResourceAllocation: false };
      return getOrCreate(known, current, () => ({ ...current, features }));
    },
  };
}

function watchedKinds({ flags, engine }: SchedulerSettings): ClusterCacheOptions['kinds'] {
  const volcano = { optional: flags['schedule-ungrouped-pods'] };
  return {
    Node: {},
    Pod: {},
    PodGroup: volcano,
    Queue: volcano,
    Namespace: {},
    Service: {},
    ReplicationController: {},
    ReplicaSet: {},
    StatefulSet: {},
    ResourceQuota: {},
    PodDisruptionBudget: {},
    PersistentVolume: {},
    PersistentVolumeClaim: {},
    StorageClass: {},
    CSINode: {},
    VolumeAttachment: {},
    ...(engine.priorityClasses && { PriorityClass: {} }),
    ...(engine.csiStorage && { CSIDriver: {}, CSIStorageCapacity: {} }),
  };
}
