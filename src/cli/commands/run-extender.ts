import type { Command } from 'commander';
import { addDaemon } from '../daemon-command.ts';
import { examples } from '../options.ts';

export function registerRunExtender(run: Command): void {
  const extender = run
    .command('extender')
    .summary('serve a scheduler extender: tas or topolvm')
    .description('Serve an extender that "stowage apply --with" has told kube-scheduler to call.')
    .addHelpText('after', examples('stowage run extender topolvm --config scheduler-options.yaml'));

  addDaemon(extender, {
    name: 'tas',
    summary: "Intel's Telemetry Aware Scheduling",
    description:
      'Filter and rank nodes by TASPolicies and custom metrics, over mutual TLS, and keep node labels in step.',
    examples: ['stowage run extender tas --cert=tls.crt --key=tls.key --cacert=ca.crt --syncPeriod=2s'],
    takesOneDash: true,
    flags: async () => (await import('../../live/extenders/tas/flags.ts')).TAS_FLAGS,
    run: async ({ values }) => (await import('../../operations/run-extender.ts')).runTas(values),
  });

  addDaemon(extender, {
    name: 'topolvm',
    summary: "TopoLVM's topolvm-scheduler",
    description:
      'Filter and score nodes by the free space of their device classes. A non-empty USE_LEGACY in the environment selects the names under topolvm.cybozu.com.',
    examples: ['stowage run extender topolvm --config /etc/topolvm/scheduler-options.yaml'],
    flags: async () => (await import('../../live/extenders/topolvm/flags.ts')).TOPOLVM_FLAGS,
    run: async ({ values }) =>
      (await import('../../operations/run-extender.ts')).runTopolvm(values, {
        legacy: Boolean(process.env['USE_LEGACY']),
      }),
  });
}
