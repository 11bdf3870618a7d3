import { OperationError } from '../base/errors.ts';
import type { ProgramOptions } from '../config/program.ts';
import { findPlugin, type ResolvedVolcano } from '../config/volcano/resolved.ts';
import type { Source } from '../documents/source.ts';
import type { ExtenderCaller } from '../engine/extenders/remote.ts';
import type { CustomPlugin } from '../engine/volcano/custom-plugin.ts';
import type { VolcanoOptions } from '../engine/volcano/options.ts';
import { EXTENDER } from '../engine/volcano/plugins/extender.ts';
import { unmodelled } from '../engine/volcano/registry.ts';
import { parseFlagsOrThrow } from '../kube/flags.ts';
import { runDaemon } from '../live/daemon.ts';
import type { Logger } from '../live/logger.ts';
import { SCHEDULER_FLAGS } from '../live/scheduler/flags.ts';
import { loadPlugins } from '../live/scheduler/plugins.ts';
import { checkIgnoredFlags, noteSharedLease, settingsOf } from '../live/scheduler/settings.ts';
import type { Certificates } from '../live/server/certificates.ts';
import { loadDaemonConfig, logWarnings } from './configs/daemon-config.ts';

export interface RunSchedulerOptions {
  /** Stops the daemon, in place of SIGTERM and SIGINT. */
  signal?: AbortSignal;
  /** Turns the contents of the three TLS files into PEM. Called at start, and again whenever they change. */
  decrypt?: (stored: Certificates) => Certificates | Promise<Certificates>;
  /** Besides those of `--plugins-dir`. Each runs only if the conf names it. */
  plugins?: readonly CustomPlugin[];
  /** Takes the log's JSON lines, in place of stderr. */
  log?: { write(line: string): void };
}

/** Runs the scheduler with vc-scheduler's arguments, until it is asked to stop. */
export async function runScheduler(args: readonly string[], options: RunSchedulerOptions = {}): Promise<void> {
  const parsed = parseFlagsOrThrow(args, SCHEDULER_FLAGS);
  const { tls, ...settings } = settingsOf(parsed);
  // Loaded late, so that importing the library does not load a logger and a metrics client.
  const [{ loggerFromFlags }, { SchedulerDaemon }] = await Promise.all([
    import('../live/logger.ts'),
    import('../live/scheduler/scheduler-daemon.ts'),
  ]);
  const logger = loggerFromFlags(parsed, options.log);
  checkIgnoredFlags(args, parsed, logger);
  noteSharedLease(parsed, settings.election, logger);
  const folder = settings.flags['plugins-dir'];
  const plugins = [...(folder ? await loadPlugins(folder) : []), ...(options.plugins ?? [])];
  if (plugins.length > 0) logger.info({ plugins: plugins.map(({ name }) => name) }, 'Loaded plugins');

  const program = { volcanoVersion: settings.release, featureGates: settings.flags['feature-gates'] };
  const run = (call?: ExtenderCaller): Promise<void> => {
    const engine = {
      ...settings.engine,
      plugins,
      extender: call && { call, sendsEvents: !settings.flags['dry-run'] },
    };
    const complete = { ...settings, engine, tls: tls && { ...tls, decrypt: options.decrypt } };
    return runDaemon({ logger, signal: options.signal }, (daemon) =>
      new SchedulerDaemon(daemon, complete).run((source) => parseConf(source, program, engine, logger)),
    );
  };
  if (!settings.flags['call-extenders']) return run();
  const { withExtenderCaller } = await import('../live/extenders/caller.ts');
  return withExtenderCaller(run);
}

/** Judges the conf at start, and again at each reload. */
async function parseConf(
  source: Source,
  program: ProgramOptions,
  { plugins, extender }: VolcanoOptions,
  logger: Logger,
): Promise<ResolvedVolcano> {
  const names = plugins.map(({ name }) => name);
  const { findings, configs } = await loadDaemonConfig(source, { ...program, kind: 'volcano', plugins: names });
  const [config] = configs;
  const errors = findings.filter(({ severity }) => severity === 'error');
  if (errors.length > 0 || config?.kind !== 'volcano') {
    const lines = errors.map(({ file, line, column, message }) => `${file}:${line}:${column}: ${message}`);
    throw new OperationError([`${source.file} is refused`, ...lines].join('\n'), { hint: errors[0]?.hint });
  }
  const lacking = unmodelled(config.resolved, plugins).map(({ kind, name }) => `the ${kind} ${name}`);
  if (lacking.length > 0) {
    throw new OperationError(`${source.file} is refused: Stowage cannot run ${lacking.join(', ')}`, {
      hint: 'Take it out of the conf, or keep vc-scheduler for this cluster.',
    });
  }
  if (!extender && findPlugin(config.resolved, EXTENDER)) {
    throw new OperationError(
      `${source.file} is refused: its extender would get only the fields that a snapshot keeps`,
      {
        hint: 'If it needs no others, give --call-extenders. Otherwise keep vc-scheduler for this cluster.',
      },
    );
  }
  if (config.resolved.tiers.flat().length === 0) {
    throw new OperationError(
      `${source.file} is refused: it has no plugins, so pods would be bound whatever their taints and selectors say`,
      {
        hint: 'List them under "tiers", with predicates among them. If they were there, the file has been cut short.',
      },
    );
  }
  logWarnings(findings, logger);
  return config.resolved;
}
