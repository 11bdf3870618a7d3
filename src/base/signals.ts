/** The signals that ask a daemon to shut down. */
export const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGQUIT'] as const;

/** By default SIGUSR1 opens Node's debugger, which has no authentication, and SIGUSR2 ends the process. */
const USER_SIGNALS = ['SIGUSR1', 'SIGUSR2'] as const;

/** These end a process by default, though they neither ask it to stop nor report a fault. Node ignores SIGPIPE. */
const STRAY_SIGNALS = ['SIGHUP', 'SIGALRM', 'SIGVTALRM', 'SIGIO', 'SIGPWR', 'SIGSTKFLT'] as const;

/** Call it first in the process. Other listeners may still give a meaning to the signals that it ignores. */
export function guardSignals({ isDaemon }: { isDaemon: boolean }): void {
  for (const name of [...USER_SIGNALS, ...(isDaemon ? STRAY_SIGNALS : [])]) process.on(name, () => {});
  if (!isDaemon) return;

  // A daemon starts to listen only once it has loaded. Until then a request to stop would be lost in a container, whose
  // first process gets only the signals that it listens for.
  const stopWhileLoading = (signal: NodeJS.Signals): void => {
    for (const name of STOP_SIGNALS) process.off(name, stopWhileLoading);
    if (process.listenerCount(signal) === 0) process.exit();
  };
  for (const name of STOP_SIGNALS) process.on(name, stopWhileLoading);
}
