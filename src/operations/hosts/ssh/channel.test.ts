import { PassThrough } from 'node:stream';
import { expect, it } from 'vitest';
import { CONFIG_HEAD, tempHost } from '../../../../test/support/host.ts';
import { apply } from '../../apply.ts';
import { withHosts } from '../connection.ts';
import { Channel } from './channel.ts';

/** What the other end gets, and the line that carried it. */
async function sent(result) {
  const wire = new PassThrough();
  const line = new Promise<string>((resolve) => wire.once('data', (chunk) => resolve(String(chunk))));
  const message = await new Promise((resolve) => new Channel(wire, wire, resolve).send({ id: 1, result }));
  return { message, line: await line };
}

it("carries a host's settings whole, with a 64-bit argument of a plugin", async () => {
  const own = '- pluginConfig:\n  - {name: Own, args: {limit: 9223372036854775807}}\n';
  const { root, at } = tempHost({ '/given.yaml': `${CONFIG_HEAD}profiles:\n${own}` });
  await apply([at('/given.yaml')], { root, wait: false, plugins: ['Own'] });
  const result = await withHosts({ root }, ([host]) => host!.call('settings', { plugins: ['Own'] }));
  expect(result.config).toBeDefined();
  expect((await sent(result)).message).toEqual({ id: 1, result });
});

it('sends a message as one line, also for the later Nodes that end one at U+2028', async () => {
  const result = '# pasted\u2028from a\u2029document\r\n';
  const { message, line } = await sent(result);
  expect(message).toEqual({ id: 1, result });
  expect(line).toMatch(/^.*\n$/);
});
