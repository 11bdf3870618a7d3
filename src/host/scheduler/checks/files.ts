import { aboutFlag } from '../../../config/kube-scheduler/flags.ts';
import type { Path } from '../../../documents/document.ts';
import type { Findings } from '../../../documents/findings.ts';
import { textAt } from '../../../documents/values.ts';
import { checkOpenedFile } from '../../checks/opened-file.ts';
import { flagNamed } from '../../command-line.ts';
import { extendersOf } from '../extenders.ts';
import { configHash, HASH_ANNOTATION, parseHash } from '../restart.ts';
import type { Context, RuleName } from './rules.ts';

const KUBECONFIG = ['clientConnection', 'kubeconfig'];

/** Follows each path that the scheduler opens at start through its mounts to the host. */
export function checkFiles(context: Context): void {
  const { scheduler, inManifest, inConfig } = context;
  for (const flag of scheduler.commandLine.flags) {
    const { name, value, words } = flag;
    const isInForce = name === 'config' || (name === 'kubeconfig' && scheduler.config === undefined);
    const what = isInForce ? name : aboutFlag(name).file;
    if (what && value && flag === flagNamed(scheduler.commandLine, name)) {
      checkFile(what, value, inManifest, words[0].path, context);
    }
  }
  if (inConfig === undefined) return;

  checkKubeconfig(inConfig, context);
  for (const extender of extendersOf(inConfig.document.value)) {
    for (const field of ['certFile', 'keyFile', 'caFile'] as const) {
      if (extender[field]) checkFile(field, extender[field], inConfig, [...extender.at, 'tlsConfig', field], context);
    }
  }
  const annotation = scheduler.pod.metadata.annotations?.[HASH_ANNOTATION];
  if (annotation && parseHash(annotation).hash !== configHash(inConfig.document.source.text)) {
    const message = 'the config has changed since it was applied, and the scheduler reads it only at start';
    inManifest.add(
      'stale-config',
      ['metadata', 'annotations', HASH_ANNOTATION],
      message,
      'Run `stowage apply` to restart it.',
    );
  }
}

function checkFile(
  what: string,
  file: string,
  findings: Findings<RuleName>,
  at: Path,
  { view, scheduler }: Context,
): void {
  checkOpenedFile(view, scheduler, { what, file, at }, findings);
}

function checkKubeconfig(inConfig: Findings<RuleName>, context: Context): void {
  const { commandLine } = context.scheduler;
  const kubeconfig = textAt(inConfig.document.value, KUBECONFIG);
  if (kubeconfig) return checkFile('kubeconfig', kubeconfig, inConfig, KUBECONFIG, context);
  if (flagNamed(commandLine, 'master')) return;
  const flag = flagNamed(commandLine, 'kubeconfig')?.value;
  const message = `the config names no kubeconfig, and ${flag ? '--kubeconfig is ignored beside --config' : 'a static pod has no service account'}`;
  const hint = `Set clientConnection.kubeconfig${flag ? ` to ${flag}, as \`stowage apply\` does` : ''}.`;
  inConfig.add('no-kubeconfig', KUBECONFIG, message, hint);
}
