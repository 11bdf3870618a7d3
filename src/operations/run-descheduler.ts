import { hostname } from 'node:os';
import { normalizeAs } from '../snapshot/normalize.ts';
import { load, type DeschedulerConfig } from '../config/descheduler/load.ts';
import type { ResolvedPolicy } from '../config/descheduler/resolved.ts';
import type { ResolvedScheduler } from '../config/kube-scheduler/resolved.ts';
import type { ProgramOptions } from '../config/program.ts';
import { hasErrors } from '../documents/findings.ts';
import { readSource } from '../documents/source.ts';
import type { ProposedEviction } from '../engine/descheduler/pod-evictor.ts';
import { issueCertificate } from '../host/certificates.ts';
import { RESOURCES } from '../kube/objects/resources.ts';
import { parseRelease } from '../kube/release.ts';
import { connect, type ApiClient } from '../live/client/client.ts';
import { listPages } from '../live/client/list.ts';
import { runDaemon, type Daemon } from '../live/daemon.ts';
import { deschedule } from '../live/descheduler/descheduler.ts';
import type { DeschedulerFlags } from '../live/descheduler/flags.ts';
import { DeschedulerMetrics } from '../live/descheduler/metrics.ts';
import { resolveSettings, type DeschedulerSettings } from '../live/descheduler/settings.ts';
import { loggerFromFlags, type Logger } from '../live/logger.ts';
import { readVersion } from '../live/read-cluster.ts';
import { healthRoute, metricsRoute } from '../live/server/routes.ts';
import { startServer } from '../live/server/server.ts';
import { schedulersIn } from '../simulation/descheduler/descheduler.ts';
import { completeSetup } from '../simulation/setup.ts';
import { ConfigError } from './configs/config-error.ts';
import { loadDaemonConfig, logWarnings } from './configs/daemon-config.ts';
import { loadConfigs, type LoadedConfigs } from './configs/load-configs.ts';

const SELF_SIGNED_DAYS = 3650;

/** Runs until its one cycle is over, or until SIGTERM. Throws `ConfigError` if a config has an error. */
export async function runDescheduler(
  flags: DeschedulerFlags,
  onDryRun: (eviction: ProposedEviction) => void,
): Promise<void> {
  const logger = loggerFromFlags({ values: flags });
  const settings = resolveSettings(flags, logger);
  const program = { deschedulerVersion: flags['descheduler-version'] || undefined };
  const loaded = await loadPolicy(flags['policy-config-file'], program, logger);

  await runDaemon({ logger }, async (daemon) => {
    const client = await connect(settings.connection);
    daemon.defer(() => client.close());
    const schedulers = flags['require-destination'] ? await loadSchedulers(flags, client, logger) : undefined;
    const metrics = new DeschedulerMetrics();
    await serve(daemon, settings, metrics);
    const policy = await withPriorityClasses(loaded, program, client, daemon.signal);
    await deschedule(daemon, client, { policy, schedulers, settings, metrics, onDryRun });
  });
}

async function loadPolicy(file: string, program: ProgramOptions, logger: Logger): Promise<LoadedConfigs> {
  const loaded = await loadDaemonConfig(await readSource(file), { ...program, kind: 'descheduler' });
  if (loaded.configs.length === 0 || hasErrors(loaded.findings)) throw new ConfigError(loaded, 'evicted');
  // That rule is about a defect of upstream's, which this daemon does not have.
  logWarnings(
    loaded.findings.filter(({ rule }) => rule !== 'descheduler/budget-defect'),
    logger,
  );
  return loaded;
}

/** The scheduler is taken to be of the API server's release. */
async function loadSchedulers(
  flags: DeschedulerFlags,
  client: ApiClient,
  logger: Logger,
): Promise<ResolvedScheduler[]> {
  const kubeVersion = parseRelease((await readVersion(client)) ?? '');
  const featureGates = flags['scheduler-feature-gates'];
  const loaded = await loadConfigs(flags['scheduler-config'], { kind: 'kube-scheduler', kubeVersion, featureGates });
  if (hasErrors(loaded.findings)) throw new ConfigError(loaded, 'evicted');
  const schedulers = schedulersIn(completeSetup(loaded.configs, kubeVersion, { featureGates }));
  if (schedulers.some(({ extenders }) => extenders.length > 0))
    logger.warn("Pods that the scheduler's extenders manage are spared, since their destinations cannot be told");
  return schedulers;
}

/** A threshold that names a class is looked up once, at start, as upstream does. */
async function withPriorityClasses(
  { configs, sources }: LoadedConfigs,
  program: ProgramOptions,
  client: ApiClient,
  signal: AbortSignal,
): Promise<ResolvedPolicy> {
  const { resolved, document } = configs[0] as DeschedulerConfig;
  if (resolved.profiles.every(({ evictor }) => evictor.priorityThreshold?.value !== undefined)) return resolved;
  const priorityClasses = new Map<string, number>();
  for await (const { items } of listPages(client, RESOURCES.PriorityClass, { signal })) {
    for (const raw of items) priorityClasses.set(raw.metadata.name, normalizeAs('PriorityClass', raw).value);
  }
  const { config, findings } = load(document, { ...program, priorityClasses });
  if (!config) throw new ConfigError({ findings, sources }, 'evicted');
  return config.resolved;
}

async function serve(
  daemon: Daemon,
  { server: settings }: DeschedulerSettings,
  metrics: DeschedulerMetrics,
): Promise<void> {
  if (!settings) return;
  const routes = {
    '/healthz': healthRoute(),
    ...(settings.hasMetrics && { '/metrics': metricsRoute(metrics.registry) }),
  };
  const server = await startServer({
    address: settings.address,
    routes,
    logger: daemon.logger,
    tls: settings.tls ?? (await selfSigned()),
  });
  daemon.defer(() => server.close());
}

async function selfSigned(): Promise<{ cert: Buffer; key: Buffer }> {
  const hosts = ['localhost', '127.0.0.1'];
  const request = { commonName: hostname(), usage: 'server', hosts, now: new Date(), days: SELF_SIGNED_DAYS } as const;
  const { certificate, key } = await issueCertificate('self', request);
  return { cert: Buffer.from(certificate), key: Buffer.from(key) };
}
