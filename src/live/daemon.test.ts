import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { memoryLogger } from '../../test/support/logs.ts';
import { InputError } from '../base/errors.ts';
import { parseFlags } from '../kube/flags.ts';
import { KLOG_FLAGS } from '../kube/klog-flags.ts';
import { runDaemon, ShutdownTimeoutError } from './daemon.ts';
import { resolveElection } from './election/election.ts';
import { loggerFromFlags } from './logger.ts';

const { logger } = memoryLogger();

describe('runDaemon', () => {
  it('on SIGTERM ends the work, then the tasks, then cleans up from last to first', async () => {
    const steps = [];
    const handlers = process.listeners('SIGTERM');
    const running = runDaemon({ logger }, async (daemon) => {
      daemon.defer(() => steps.push('client'));
      daemon.defer(() => steps.push('server'));
      daemon.background((signal) => once(signal, 'abort').then(() => void steps.push('informer')));
      await daemon.stopRequested();
      steps.push('work');
    });
    // The runner's own process must not get a real signal.
    process.listeners('SIGTERM').find((handler) => !handlers.includes(handler))();
    await running;
    expect(steps).toEqual(['work', 'informer', 'server', 'client']);
    expect(process.listeners('SIGTERM')).toEqual(handlers);
  });

  it('stops when a task fails, still cleans up, and gives that failure', async () => {
    const steps = [];
    const running = runDaemon({ logger }, async (daemon) => {
      daemon.defer(() => steps.push('closed'));
      daemon.defer(() => Promise.reject(new Error('second')));
      daemon.background(() => Promise.reject(new Error('first')));
      await daemon.stopRequested();
    });
    await expect(running).rejects.toThrow('first');
    expect(steps).toEqual(['closed']);
  });

  it('does not count work that the shutdown cut short as a failure', async () => {
    const running = runDaemon({ logger, signal: AbortSignal.abort() }, async ({ signal }) => signal.throwIfAborted());
    await expect(running).resolves.toBeUndefined();
  });

  it('gives up on work that will not stop', async () => {
    const running = runDaemon({ logger, signal: AbortSignal.abort(), graceMs: 1 }, () => new Promise(() => {}));
    await expect(running).rejects.toThrow(ShutdownTimeoutError);
  });
});

it("logs at klog's level, names the flags that do nothing, and gives a hint in place of a stack", () => {
  const { stream, lines } = memoryLogger();
  const log = loggerFromFlags(parseFlags(['--logtostderr', '-v=3', '--log_file=x'], KLOG_FLAGS), stream);
  log.trace('hidden');
  log.debug({ err: new InputError('bad', { hint: 'mend it' }) }, 'shown');
  expect(lines).toMatchObject([{ level: 'warn', flags: ['--log-file'] }, { level: 'debug' }]);
  expect(lines[1].err).toEqual({ message: 'bad', hint: 'mend it' });
});

it('logs no secret, in a message, a field or an error', () => {
  const { stream, lines } = memoryLogger();
  const log = loggerFromFlags(parseFlags([], KLOG_FLAGS), stream).child({ url: 'http://a:S3CRET@b' });
  log.warn({ token: 'S3CRET', err: new Error('"--token=S3CRET" is bad') }, 'sent Bearer S3CRET');
  expect(lines).toMatchObject([{ url: 'http://a:***@b', err: { message: '"--token=***" is bad' } }]);
  expect(JSON.stringify(lines)).not.toContain('S3CRET');
});

it.each([{ namespace: '' }, { renewDeadlineMs: 15_000 }, { retryPeriodMs: 9000 }, { retryPeriodMs: 0 }])(
  'refuses an election with %o',
  (settings) => {
    expect(() => resolveElection({ namespace: 'a', name: 'b', ...settings })).toThrow(InputError);
  },
);
