import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import path from 'node:path';
import { waitFor } from './wait.ts';

const KEPT_OUTPUT = 4 << 20;

/** A long-running program that never outlives this process, however that ends. */
export class Child {
  readonly process: ChildProcess;
  /** The exit status, or the signal that ended it. */
  readonly exited: Promise<number | string>;
  running = true;
  stdout = '';
  /** stdout and stderr as they came; only the last few megabytes. */
  output = '';
  readonly #name: string;

  constructor(file: string, args: string[], options: Pick<SpawnOptions, 'cwd' | 'env'> = {}) {
    this.#name = path.basename(file);
    this.process = spawn(file, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    const keep = (text: string) => {
      this.output += text;
      if (this.output.length > 2 * KEPT_OUTPUT) this.output = this.output.slice(-KEPT_OUTPUT);
    };
    this.process.stdout!.setEncoding('utf8').on('data', keep);
    this.process.stdout!.on('data', (text) => (this.stdout += text));
    this.process.stderr!.setEncoding('utf8').on('data', keep);
    this.process.on('error', (error) => keep(error.message));
    this.exited = new Promise((resolve) => {
      this.process.on('close', (code, signal) => {
        this.running = false;
        resolve(signal ?? code!);
      });
    });
    if (this.process.pid) killWhenOrphaned(this.process);
  }

  /** Like `waitFor`, but fails at once, with the program's last words, if it exits first. */
  async waitFor(what: string, probe: () => unknown) {
    const lastWords = () => `\n${this.output.slice(-4000)}`;
    let met = false;
    await waitFor(what, async () => {
      const ended = !this.running;
      try {
        met = Boolean(await probe());
      } catch (error) {
        if (!ended) throw error;
      }
      return met || ended;
    }).catch((error) => Promise.reject(new Error(error.message + lastWords())));
    if (!met) throw new Error(`${this.#name} exited (${await this.exited}) before ${what}:${lastWords()}`);
  }

  waitForOutput(pattern: string | RegExp) {
    const found = () => (typeof pattern === 'string' ? this.output.includes(pattern) : pattern.test(this.output));
    return this.waitFor(`the output ${pattern}`, found);
  }

  stop(signal: NodeJS.Signals = 'SIGKILL') {
    this.process.kill(signal);
    return this.exited;
  }
}

/** A test runner may be killed outright. The shell then reads the end of its input instead of a line. */
function killWhenOrphaned(child: ChildProcess) {
  const script = 'read -r line || kill -9 "$0"';
  const guard = spawn('sh', ['-c', script, String(child.pid)], { stdio: ['pipe', 'ignore', 'ignore'], detached: true });
  guard.unref();
  (guard.stdin as Socket).on('error', () => {}).unref();
  child.on('exit', () => guard.stdin.end('\n'));
}

/** A loopback port that was free a moment ago. Prefer port 0 where the program tells what it got, else `retryOnPortRace`. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Runs `start` again when another process took its port first. */
export async function retryOnPortRace<T>(start: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await start();
    } catch (error) {
      if (attempt === 10 || !/address already in use/i.test((error as Error).message)) throw error;
    }
  }
}
