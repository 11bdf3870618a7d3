import type { Command } from 'commander';
import { OperationError } from '../../base/errors.ts';
import { NOT_KEPT_RULE } from '../../config/migration.ts';
import type { Release } from '../../kube/release.ts';
import { EXIT } from '../exit.ts';
import { warnOf } from '../findings.ts';
import { examples, kubeVersionOption, outputOption } from '../options.ts';
import { printData, printNotes } from '../output.ts';

interface Flags {
  kubeVersion?: Release;
  policy?: string;
  write?: boolean;
  acceptChanges?: boolean;
  output: 'text' | 'json' | 'yaml';
}

export function registerMigrate(program: Command): void {
  program
    .command('migrate')
    .summary('rewrite a config for another release')
    .description(
      "Rewrite a config as the release's newest apiVersion, keeping its behaviour and its comments. The result " +
        'goes to standard output, and what changed or could not be kept to standard error.',
    )
    .argument('<file>', "the config, a legacy Policy, or '-' for standard input")
    .addOption(kubeVersionOption())
    .option('--policy <file>', 'the legacy Policy that a v1alpha1 config names')
    .option('--write', 'replace the file instead of printing it')
    .option('--accept-changes', 'let --write replace the file with a config that behaves differently')
    .addOption(outputOption('text', 'json', 'yaml'))
    .addHelpText(
      'after',
      examples(
        'stowage migrate scheduler.yaml --kube-version 1.34 --write',
        'stowage migrate policy.json > config.json',
      ),
    )
    .action(run);
}

async function run(file: string, { output, ...options }: Flags): Promise<void> {
  const { migrate } = await import('../../operations/migrate.ts');
  const { text, changed, findings, sources } = await migrate(file, options);
  if (output !== 'text') {
    if (text === undefined) process.exitCode = EXIT.failed;
    return printData(output, { findings, changed, text });
  }
  await warnOf(findings, sources);
  if (text === undefined) {
    if (findings.some(({ severity, rule }) => severity === 'error' && rule === NOT_KEPT_RULE)) {
      throw new OperationError(`${file} is left as it was, since the rewritten config would behave differently`, {
        hint: 'Leave out --write to see the result. Add --accept-changes to write it.',
      });
    }
    throw new OperationError('nothing was migrated', { hint: 'Fix the errors above first.' });
  }
  if (!options.write) process.stdout.write(text);
  if (options.write || !changed) printNotes([`${file} ${changed ? 'is migrated' : 'needs no change'}.`]);
}
