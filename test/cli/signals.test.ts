import { devNull } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Child } from '../support/child.ts';
import { BIN, tempFolder } from '../support/cli.ts';

function start(args: string[]) {
  const child = new Child(process.execPath, ['--inspect-port=127.0.0.1:0', BIN, ...args], {
    env: { ...process.env, KUBECONFIG: devNull },
  });
  onTestFinished(() => child.stop().then(() => {}));
  return child;
}

it.each(['SIGTERM', 'SIGINT', 'SIGQUIT'])('a daemon outlives stray signals, and stops cleanly on %s', async (stop) => {
  const config = path.join(tempFolder({ options: 'listen: 127.0.0.1:0' }), 'options');
  const daemon = start(['run', 'extender', 'topolvm', `--config=${config}`]);
  await daemon.waitForOutput('Listening');
  for (const signal of ['SIGUSR1', 'SIGUSR2', 'SIGHUP', 'SIGPIPE', 'SIGALRM']) daemon.process.kill(signal);
  expect(await daemon.stop(stop)).toBe(0);
  expect(daemon.output).toContain('Shutting down');
  expect(daemon.output).not.toMatch(/debugger/i);
});

it('a daemon that is still loading opens no debugger, and stops cleanly', async () => {
  const folder = tempFolder({
    'slow.mjs': 'console.log("loading"); await new Promise((go) => setTimeout(go, 60_000));',
  });
  const daemon = start(['run', 'scheduler', `--plugins-dir=${folder}`]);
  await daemon.waitForOutput('loading');
  daemon.process.kill('SIGUSR1');
  expect([await daemon.stop('SIGTERM'), daemon.output]).toEqual([0, 'loading\n']);
});
