import { aboutFlag } from '../../../config/kube-scheduler/flags.ts';
import { describeImage } from '../../../config/kube-scheduler/image.ts';
import type { Path } from '../../../documents/document.ts';
import type { Findings } from '../../../documents/findings.ts';
import { textAt } from '../../../documents/values.ts';
import { flagNamed } from '../../command-line.ts';
import { resolveMount } from '../../static-pod.ts';
import { extendersOf } from '../extenders.ts';
import { configHash, HASH_ANNOTATION, parseHash } from '../restart.ts';
import type { Context, RuleName } from './rules.ts';

const KUBECONFIG = ['clientConnection', 'kubeconfig'];
const HOST_PATH_KINDS = new Map([
  ['Directory', 'folder'],
  ['File', 'file'],
]);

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
  checkVolumes(context);
  if (inConfig === undefined) return;

  checkKubeconfig(inConfig, context);
  for (const extender of extendersOf(inConfig.document.value)) {
    for (const field of ['certFile', 'keyFile', 'caFile'] as const) {
      if (extender[field]) checkFile(field, extender[field], inConfig, [...extender.at, 'tlsConfig', field], context);
    }
  }
  const stamped = scheduler.pod.metadata.annotations?.[HASH_ANNOTATION];
  if (stamped && parseHash(stamped).hash !== configHash(inConfig.document.source.text)) {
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
  path: Path,
  { view, scheduler }: Context,
): void {
  const found = resolveMount(scheduler, file);
  if (found === undefined) {
    findings.report('not-mounted', {
      path,
      message: `the ${what} ${file} is outside every mount of the scheduler's container`,
      hint: 'Mount it from a hostPath volume, or give a path that is mounted.',
      // A custom image may hold the file.
      severity: describeImage(scheduler.container.image ?? '').custom ? 'warning' : undefined,
    });
  } else if (found.hostPath !== undefined && view.kindOf(found.hostPath) !== 'file') {
    const where = found.hostPath === file ? '' : `, mounted from ${found.hostPath},`;
    findings.add(
      'missing-file',
      path,
      `the ${what} ${file}${where} is not on the host`,
      'Put it there, or correct the path.',
    );
  }
}

function checkVolumes({ view, scheduler, inManifest }: Context): void {
  for (const [index, { name, hostPath }] of (scheduler.pod.spec.volumes ?? []).entries()) {
    const kind = HOST_PATH_KINDS.get(hostPath?.type ?? '');
    if (!hostPath || kind === undefined || view.kindOf(hostPath.path) === kind) continue;
    const message = `the kubelet will not start the pod: the volume ${name} needs the ${kind} ${hostPath.path}`;
    inManifest.add(
      'missing-file',
      ['spec', 'volumes', index, 'hostPath', 'path'],
      message,
      'Create it, or remove the volume.',
    );
  }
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
