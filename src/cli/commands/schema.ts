import { Argument, type Command } from 'commander';
import type { ProgramOptions } from '../../config/program.ts';
import { PROGRAMS } from '../../config/programs.ts';
import { examples, release } from '../options.ts';
import { printData } from '../output.ts';

export function registerSchema(program: Command): void {
  const kinds = PROGRAMS.map(({ kind }) => kind).filter((kind) => kind !== 'apimodel');
  program
    .command('schema')
    .summary('print a JSON Schema for editors')
    .description("Print the JSON Schema of a program's config: the fields and types that check knows for the release.")
    .addArgument(new Argument('<program>', 'whose config').choices(kinds))
    .option('--kube-version <version>', 'Kubernetes release (default: the newest known)', release)
    .option('--volcano-version <version>', 'Volcano release (default: the newest known)', release)
    .addHelpText('after', examples('stowage schema kube-scheduler --kube-version 1.34 > scheduler.schema.json'))
    .action(async (kind: string, versions: ProgramOptions) => {
      const { jsonSchema } = await import('../../operations/json-schema.ts');
      await printData('json', jsonSchema(kind, versions));
    });
}
