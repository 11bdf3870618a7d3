import type { Command } from 'commander';
import { examples } from '../options.ts';

/** What `--host` starts at the far end of ssh. It is no promise to users: both ends are one version. */
export function registerAgent(program: Command): void {
  program
    .command('agent', { hidden: true })
    .description('Serve the --host of another Stowage, which starts this through ssh.')
    .addHelpText('after', examples('stowage agent'))
    .action(run);
}

async function run(): Promise<void> {
  const [{ serveAgent }, { outliveTerminal }] = await Promise.all([
    import('../../operations/hosts/ssh/serve.ts'),
    import('../terminal.ts'),
  ]);
  outliveTerminal();
  await serveAgent(process.stdin, process.stdout);
}
