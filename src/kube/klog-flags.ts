import { flag } from './flags.ts';

const USAGE = 'accepted, with no effect: logs are JSON lines on stderr';
const HIDDEN = { hidden: true };

/** klog's flags that Stowage's daemons take but do not act on. */
export const IDLE_KLOG_FLAGS = {
  'add-dir-header': flag.bool(false, USAGE, HIDDEN),
  alsologtostderr: flag.bool(false, USAGE, HIDDEN),
  'log-backtrace-at': flag.string('', USAGE, HIDDEN),
  'log-dir': flag.string('', USAGE, HIDDEN),
  'log-file': flag.string('', USAGE, HIDDEN),
  'log-file-max-size': flag.uint(1800, USAGE, HIDDEN),
  'log-flush-frequency': flag.duration(5000, USAGE, HIDDEN),
  logtostderr: flag.bool(true, USAGE, HIDDEN),
  'one-output': flag.bool(false, USAGE, HIDDEN),
  'skip-headers': flag.bool(false, USAGE, HIDDEN),
  'skip-log-headers': flag.bool(false, USAGE, HIDDEN),
  stderrthreshold: flag.string('2', USAGE, HIDDEN),
  vmodule: flag.string('', USAGE, HIDDEN),
};

/** The flags of every program that logs with klog. */
export const KLOG_FLAGS = {
  v: flag.int32(0, 'how much to log: 3 adds debug lines, 5 trace lines', { shorthand: 'v' }),
  ...IDLE_KLOG_FLAGS,
};
