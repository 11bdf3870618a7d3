import { Option, type Command } from 'commander';
import type { TasCertificateOptions } from '../../operations/tas-certificate.ts';
import { manifestOption, rootOption } from '../host-options.ts';
import { collect, examples, wholeNumber } from '../options.ts';
import { printNotes, printText } from '../output.ts';

interface Flags extends TasCertificateOptions {
  namespace: string;
  outDir?: string;
}

const EXAMPLES = examples(
  'sudo stowage certificate tas | kubectl apply -f -',
  'stowage certificate tas --ca-cert ca.crt --ca-key ca.key --host tas.example.org --out-dir tas/',
);

export function registerCertificate(program: Command): void {
  program
    .command('certificate')
    .description("issue an extender's server certificate")
    .addHelpText('after', EXAMPLES)
    .command('tas')
    .summary('the one that "apply --with tas" has told the scheduler to expect')
    .description(
      "Issue the certificate that the host's scheduler expects of TAS, and print it with its new key as the Secret extender-secret. The CA's key is only read.",
    )
    .addOption(rootOption())
    .addOption(manifestOption())
    .option('--ca-cert <path>', "a CA on the host to sign it (default: the cluster's)")
    .option('--ca-key <path>', "that CA's key")
    .option('--host <name>', 'a further DNS name or IP address; repeatable', collect)
    .option('--days <n>', 'how long it lasts, unless the CA ends sooner (default: 365)', wholeNumber(1, 36_500))
    .option('--namespace <name>', "the Secret's namespace", 'telemetry-aware-scheduling')
    .addOption(new Option('--out-dir <dir>', 'write tls.crt and tls.key there instead').conflicts('namespace'))
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const { issueTasCertificate, secretOf } = await import('../../operations/tas-certificate.ts');
  const issued = await issueTasCertificate(flags);
  if (flags.outDir === undefined) printText(secretOf(issued, flags.namespace).trimEnd());
  else await (await import('../../operations/files/certificate-files.ts')).writePair(issued, flags.outDir);
  printNotes([`Issued a certificate for ${issued.hosts.join(', ')}, valid until ${issued.expires.toISOString()}.`]);
}
