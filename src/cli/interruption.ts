import { EXIT } from './exit.ts';

/** Once `run` has called `listen`, Ctrl-C aborts `signal` and sets the exit status. Before that it ends the process, as does a second one. */
export async function withInterruption<T>(run: (signal: AbortSignal, listen: () => void) => Promise<T>): Promise<T> {
  const interruption = new AbortController();
  const stop = (): void => {
    process.exitCode = EXIT.interrupted;
    interruption.abort();
  };
  try {
    return await run(interruption.signal, () => void process.once('SIGINT', stop));
  } finally {
    process.off('SIGINT', stop);
  }
}
