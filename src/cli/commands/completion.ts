import { Argument, type Command } from 'commander';
import { examples } from '../options.ts';
import { printText } from '../output.ts';

export function registerCompletion(program: Command): void {
  program
    .command('completion')
    .summary('print a script that completes commands in a shell')
    .description('Print a completion script. It asks the installed stowage what may come next, so it never goes stale.')
    .addArgument(new Argument('<shell>', 'the shell').choices(['bash', 'zsh', 'fish']))
    .addHelpText(
      'after',
      examples(
        'source <(stowage completion bash)',
        'stowage completion zsh > "${fpath[1]}/_stowage"',
        'stowage completion fish > ~/.config/fish/completions/stowage.fish',
      ),
    )
    .action(async (shell: 'bash' | 'zsh' | 'fish') =>
      printText((await import('../completion/scripts.ts')).SCRIPTS[shell]),
    );

  program
    .command('__complete', { hidden: true })
    .description(
      'Print what may follow these words, the last of which is being typed. The completion scripts run this.',
    )
    .argument('[word...]')
    .addHelpText('after', examples('stowage __complete -- check --out'))
    .action(async (words: string[]) => {
      const { complete } = await import('../completion/complete.ts');
      const candidates = await complete(program, words);
      printText(candidates?.map(({ word, description }) => `${word}\t${description}`).join('\n') ?? ':files');
    });
}
