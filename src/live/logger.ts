import { pino, destination, stdSerializers, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';
import { StowageError } from '../base/errors.ts';
import { hideSecretsInData } from '../base/secrets.ts';
import type { ParsedFlags } from '../kube/flags.ts';
import { IDLE_KLOG_FLAGS, type KLOG_FLAGS } from '../kube/klog-flags.ts';

export type { Logger };

export interface LoggerOptions {
  /** klog's `-v`: debug from 3, trace from 5. */
  verbosity?: number;
  /** Default: stderr. */
  stream?: DestinationStream;
}

/** JSON lines, with secrets hidden. Pass a failure as `{ err }`: one that the user can act on is logged with its hint, and no stack. */
export function createLogger({
  verbosity = 0,
  stream = destination({ fd: 2, sync: true }),
}: LoggerOptions = {}): Logger {
  const err = (error: Error): object =>
    error instanceof StowageError ? { message: error.message, hint: error.hint } : stdSerializers.err(error);
  return pino(
    {
      level: verbosity >= 5 ? 'trace' : verbosity >= 3 ? 'debug' : 'info',
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err },
      hooks: { streamWrite: (line) => `${JSON.stringify(hideSecretsInData(JSON.parse(line)))}\n` },
    },
    stream,
  );
}

/** The logger that klog's flags ask for. It starts by naming those that were changed and have no effect. */
export function loggerFromFlags(
  { values }: Pick<ParsedFlags<typeof KLOG_FLAGS>, 'values'>,
  stream?: DestinationStream,
): Logger {
  const logger = createLogger({ verbosity: values.v, stream });
  const names = Object.keys(IDLE_KLOG_FLAGS) as (keyof typeof IDLE_KLOG_FLAGS)[];
  const flags = names.filter((name) => values[name] !== IDLE_KLOG_FLAGS[name].default).map((name) => `--${name}`);
  if (flags.length > 0) logger.warn({ flags }, 'These flags have no effect: logs are JSON lines on stderr');
  return logger;
}
