import type { Command } from 'commander';
import { OperationError } from '../../base/errors.ts';
import { NOT_KEPT_RULE } from '../../config/migration.ts';
import type { FeatureGates } from '../../kube/feature-gates.ts';
import type { Release } from '../../kube/release.ts';
import { EXIT } from '../exit.ts';
import { warnOf } from '../findings.ts';
import { deschedulerVersionOption, examples, featureGatesOption, kubeVersionOption, outputOption } from '../options.ts';
import { printData, printNotes } from '../output.ts';

interface Flags {
  kubeVersion?: Release;
  deschedulerVersion?: string;
  featureGates?: FeatureGates;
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
      "Rewrite a config as the release's newest apiVersion, keeping its behaviour and its comments, and take out the " +
        'fields, flags and feature gates that the release refuses. The result goes to standard output, as a diff for ' +
        'a folder, and what changed or could not be kept to standard error.',
    )
    .argument('<path>', "a config, a legacy Policy, a manifest, a folder of them, or '-' for standard input")
    .addOption(kubeVersionOption())
    .addOption(deschedulerVersionOption())
    .addOption(featureGatesOption())
    .option('--policy <file>', 'the legacy Policy that a v1alpha1 config names')
    .option('--write', 'replace the files instead of printing them')
    .option('--accept-changes', 'let --write replace the file with a config that behaves differently')
    .addOption(outputOption('text', 'json', 'yaml'))
    .addHelpText(
      'after',
      examples(
        'stowage migrate scheduler.yaml --kube-version 1.34 --write',
        'stowage migrate deploy/ --kube-version 1.37 --descheduler-version 0.36',
        'stowage migrate policy.json > config.json',
      ),
    )
    .action(run);
}

async function run(path: string, { output, ...options }: Flags): Promise<void> {
  const { migrate } = await import('../../operations/migrate.ts');
  const { text, files, changed, findings, sources } = await migrate(path, options);
  const hasFailed = (text ?? files) === undefined;
  if (output !== 'text') {
    if (hasFailed) process.exitCode = EXIT.failed;
    return printData(output, { findings, changed, text, files });
  }
  await warnOf(findings, sources);
  if (hasFailed) {
    if (findings.some(({ severity, rule }) => severity === 'error' && rule === NOT_KEPT_RULE)) {
      throw new OperationError(`${path} is left as it was, since the rewritten config would behave differently`, {
        hint: 'Leave out --write to see the result. Add --accept-changes to write it.',
      });
    }
    throw new OperationError('nothing was migrated', { hint: 'Fix the errors above first.' });
  }
  const rewritten = (files ?? [{ file: path, changed, text }]).filter((each) => each.changed);
  if (!options.write) process.stdout.write(text ?? (await diffsOf(rewritten, sources)));
  if (!changed) printNotes([`${path} needs no change.`]);
  else if (options.write) printNotes(rewritten.map(({ file }) => `${file} is migrated.`));
}

async function diffsOf(
  files: readonly { file: string; text?: string }[],
  before: ReadonlyMap<string, string>,
): Promise<string> {
  const { unifiedDiff } = await import('../../host/diff.ts');
  return files.map(({ file, text }) => unifiedDiff(file, file, before.get(file)!, text!)).join('');
}
