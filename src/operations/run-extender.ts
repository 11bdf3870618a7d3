import { OperationError } from '../base/errors.ts';
import { CURRENT_NAMES, LEGACY_NAMES } from '../config/topolvm/names.ts';
import { DEFAULT_SETTINGS, type TopolvmSettings } from '../config/topolvm/settings.ts';
import { readSource } from '../documents/source.ts';
import { runDaemon } from '../live/daemon.ts';
import { checkTasFlags, type TasFlags } from '../live/extenders/tas/flags.ts';
import { serveTas } from '../live/extenders/tas/tas.ts';
import type { TopolvmFlags } from '../live/extenders/topolvm/flags.ts';
import { serveTopolvm } from '../live/extenders/topolvm/topolvm.ts';
import { createLogger, loggerFromFlags, type Logger } from '../live/logger.ts';
import { loadDaemonConfig, logWarnings } from './configs/daemon-config.ts';

/** Runs TAS until SIGTERM or SIGINT. */
export function runTas(values: TasFlags): Promise<void> {
  checkTasFlags(values);
  return runDaemon({ logger: loggerFromFlags({ values }) }, (daemon) => serveTas(daemon, values));
}

/** Runs topolvm-scheduler until SIGTERM or SIGINT. `legacy` selects the names under topolvm.cybozu.com. */
export async function runTopolvm({ config, v }: TopolvmFlags, { legacy }: { legacy: boolean }): Promise<void> {
  const logger = createLogger({ verbosity: v });
  const settings = config ? await loadTopolvmSettings(config, logger) : DEFAULT_SETTINGS;
  await runDaemon({ logger }, (daemon) => serveTopolvm(daemon, settings, legacy ? LEGACY_NAMES : CURRENT_NAMES));
}

async function loadTopolvmSettings(file: string, logger: Logger): Promise<TopolvmSettings> {
  const { findings, configs } = await loadDaemonConfig(await readSource(file), { kind: 'topolvm' });
  const error = findings.find(({ severity }) => severity === 'error');
  if (error) throw new OperationError(`${error.file}:${error.line}: ${error.message}`, { hint: error.hint });
  logWarnings(findings, logger);
  return configs.find((each) => each.kind === 'topolvm')?.resolved ?? DEFAULT_SETTINGS;
}
