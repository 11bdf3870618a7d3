import type { Readable, Writable } from 'node:stream';
import manifest from '../../../../package.json' with { type: 'json' };
import { messageOf, StowageError } from '../../../base/errors.ts';
import { HostFiles } from '../../../host/files.ts';
import { History } from '../../../host/transaction/history.ts';
import { HostAgent } from '../agent.ts';
import { Channel, type Request } from './channel.ts';

/**
 * Serves one coordinator, whose first request is `open`. When that is gone, a transaction that has begun is seen
 * through, so the host ends wholly old or wholly new; then the lock is released.
 */
export async function serveAgent(input: Readable, output: Writable): Promise<void> {
  const running = new Set<Promise<void>>();
  let history: History | undefined;
  let agent: HostAgent | undefined;
  let isOver = false;

  async function answer({ id, method, args }: Request): Promise<void> {
    try {
      if (method === 'open') {
        history = new History(new HostFiles('/', args[0] as string));
        agent = new HostAgent(history, (progress) => channel.send({ progress }));
        channel.send({ id, result: undefined });
      } else channel.send({ id, result: await Reflect.apply(agent!.call, agent, [method, ...args]) });
    } catch (error) {
      const { name, hint } = error instanceof StowageError ? error : { name: 'Error', hint: undefined };
      channel.send({ id, error: { name, message: messageOf(error), hint } });
    }
  }

  const channel = new Channel(input, output, (message) => {
    if (isOver || !('method' in message)) return;
    const work = answer(message).finally(() => running.delete(work));
    running.add(work);
  });
  channel.send({ version: manifest.version });
  await new Promise<void>((resolve) => {
    input.on('end', resolve).on('error', () => resolve());
    // Without the lock this agent is in nobody's way, and its coordinator may only be busy, or stopped at a question.
    channel.watch(() => (history?.unlock ? resolve() : undefined));
  });
  isOver = true;
  await Promise.all(running);
  history?.unlock?.();
  channel.stop();
  input.destroy();
}
