import { OperationError } from '../../base/errors.ts';
import type { ResolvedPolicy } from '../../config/descheduler/resolved.ts';
import type { ResolvedScheduler } from '../../config/kube-scheduler/resolved.ts';
import type { ProposedEviction } from '../../engine/descheduler/pod-evictor.ts';
import { connect, type ApiClient } from '../client/client.ts';
import { DEVICE_KINDS, readableDeviceKinds } from '../readable-kinds.ts';
import { LiveCluster } from '../live-cluster.ts';
import type { Daemon } from '../daemon.ts';
import { whileLeading } from '../election/election.ts';
import { EventRecorder } from '../events.ts';
import { whenSynced } from '../informer.ts';
import { pause } from '../time.ts';
import { BackgroundEvictions } from './background-evictions.ts';
import { LiveCycle } from './live-cycle.ts';
import { UsageCollector } from './usage-collector.ts';
import type { DeschedulerMetrics } from './metrics.ts';
import { LastEviction } from './last-eviction.ts';
import type { DeschedulerSettings } from './settings.ts';
import { checkAccess, kindsToWatch } from './watched-kinds.ts';

export interface DeschedulerOptions {
  policy: ResolvedPolicy;
  /** Given when a pod may go only if it has a destination. */
  schedulers: readonly ResolvedScheduler[] | undefined;
  settings: DeschedulerSettings;
  metrics: DeschedulerMetrics;
  /** Told of each pod that a dry run would evict. */
  onDryRun: (eviction: ProposedEviction) => void;
}

/** Runs one cycle, or one in each interval for as long as this replica leads. */
export async function deschedule(daemon: Daemon, client: ApiClient, options: DeschedulerOptions): Promise<void> {
  const { policy, schedulers, settings, metrics } = options;
  const { intervalMs, election, isDryRun } = settings;
  const { logger } = daemon;
  const kinds = [...kindsToWatch(policy, schedulers !== undefined)];
  await checkAccess(client, kinds, daemon.signal);
  const devices = schedulers && (await readableDeviceKinds(client, [...DEVICE_KINDS, 'ResourceClaimTemplate'], daemon));

  const watched = { ...Object.fromEntries(kinds.map((kind) => [kind, {}])), ...devices };
  const live = new LiveCluster(client, { kinds: watched, logger });
  if (schedulers?.[0]) live.cluster.useFeatures(schedulers[0].features);
  const usageCollector = new UsageCollector(client, policy, logger);
  daemon.background((signal) => live.run(signal));
  daemon.background((signal) => usageCollector.keepSampling(signal));
  const shared = {
    policy,
    schedulers,
    live,
    logger,
    metrics,
    events: isDryRun ? undefined : await startEvents(daemon, settings, live),
    notifiesOfFailures: policy.settings.evictionFailureEventNotification === true,
    background: settings.evictsInBackground ? new BackgroundEvictions() : undefined,
    onDryRun: isDryRun ? options.onDryRun : undefined,
  };

  await whileLeading(daemon, client, election, async (term) => {
    const lastEviction = election && new LastEviction(term, election, logger);
    await pause((await lastEviction?.waitMs(intervalMs)) ?? 0, term.signal);
    while (await whenSynced([live], term.signal)) {
      const started = performance.now();
      const cycle = new LiveCycle({ ...shared, term, lastEviction });
      await cycle.run(await usageCollector.measure(term.signal));
      if (intervalMs === 0) return checkSingleCycle(cycle);
      await pause(Math.max(0, started + intervalMs - performance.now()), term.signal);
    }
  });
}

/** On a rate limit of their own, so that events neither slow evictions nor fall behind them. */
async function startEvents(
  daemon: Daemon,
  { connection }: DeschedulerSettings,
  live: LiveCluster,
): Promise<EventRecorder> {
  const client = await connect(connection);
  daemon.defer(() => client.close());
  const events = new EventRecorder(client, {
    component: 'sigs.k8s.io.descheduler',
    api: 'events.k8s.io',
    gatherMs: 1000,
    objects: live.watched,
    logger: daemon.logger,
  });
  daemon.defer(() => events.close());
  return events;
}

/** Fails only if nothing was evicted. A Job retries a failed pod, and the retry would start with fresh limits. */
function checkSingleCycle({ counts }: LiveCycle): void {
  if (counts.failures === 0 || counts.evicted > 0) return;
  throw new OperationError('the cycle failed, and evicted nothing', { hint: 'The log above says why.' });
}
