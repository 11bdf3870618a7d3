import path from 'node:path';
import { formatRelease, formatReleases, inReleases } from '../../../kube/release.ts';
import { aboutFlag } from '../../kube-scheduler/flags.ts';
import { componentNamed, resolveComponents } from '../components.ts';
import { droppedIn, gatesIn } from '../feature-gates.ts';
import { droppedFlags, FEATURE_GATES, FLAG_RULES, KUBECONFIG, RENAMED, RENAMED_SINCE, writtenFlags } from '../flags.ts';
import { COMPONENT_NAMES, type ComponentName } from '../names.ts';
import { podShape } from '../pods.ts';
import type { Context, RuleName } from '../rules.ts';
import { SETTINGS } from '../schema.ts';
import { releaseOf } from '../versions.ts';

type Report = (rule: RuleName, message: string, hint: string) => void;

/** Checks the flag maps. No value is quoted, since one may be secret. */
export function checkFlags(context: Context): void {
  const { findings, cluster } = context;
  const components = resolveComponents(cluster);
  for (const name of COMPONENT_NAMES) {
    const field = FLAG_RULES[name]?.field;
    const component = componentNamed(components, name);
    const flags = Object.entries(writtenFlags(name, cluster));
    if (field === undefined || flags.length === 0 || !component?.enabled) continue;
    if (component.data) {
      findings.add(
        'no-effect',
        [...SETTINGS, field],
        `${field} is not used: ${name} is given as data`,
        'Put the flags in that manifest.',
      );
      continue;
    }
    for (const [flag, value] of flags) {
      const report: Report = (rule, message, hint) =>
        findings.report(rule, { path: [...SETTINGS, field, flag], at: 'key', message, hint });
      checkOverwritten(name, flag, value, context, report);
      if (name === 'kube-scheduler') checkSchedulerFlag(flag, value, context, report);
    }
  }
}

function checkOverwritten(
  name: ComponentName,
  flag: string,
  value: string,
  { cluster }: Context,
  report: Report,
): void {
  const release = releaseOf(cluster.version);
  const enforced = FLAG_RULES[name]?.enforced(cluster)[flag];
  if (!/^--?[a-z\d][\w.-]*$/i.test(flag)) {
    report('invalid-flag', `${name} is given a key that is not a flag`, 'Write it like "--name": "value".');
  } else if (droppedFlags(name, release).includes(flag)) {
    report('flag-overwritten', `aks-engine removes ${flag} from ${name} ${formatRelease(release)}`, 'Remove it.');
  } else if (enforced !== undefined && enforced !== value) {
    report(
      'flag-overwritten',
      `aks-engine overwrites ${flag} with ${enforced}`,
      'Remove it, or give the whole manifest as data.',
    );
  }
  for (const gate of flag === FEATURE_GATES ? gatesIn(value) : []) {
    if (droppedIn(gate) > release) continue;
    report(
      'flag-overwritten',
      `the gate ${gate} is removed: ${formatRelease(droppedIn(gate))} dropped it`,
      'Remove it.',
    );
  }
}

function checkSchedulerFlag(flag: string, value: string, { cluster }: Context, report: Report): void {
  const release = releaseOf(cluster.version);
  const about = aboutFlag(flag.replace(/^--/, '').replaceAll('_', '-'));
  const renamed = release >= RENAMED_SINCE ? RENAMED.get(flag) : undefined;
  if (renamed) report('flag-overwritten', `${flag} is gone, and aks-engine passes ${renamed} instead`, 'Rename it.');
  else if (!inReleases(release, about)) {
    const message = `kube-scheduler ${formatRelease(release)} exits on ${flag}, which exists ${formatReleases(about)}`;
    report(
      'invalid-flag',
      message,
      flag.includes('policy') ? 'Convert the policy with `stowage migrate`, and use --config.' : 'Remove it.',
    );
  }
  if (flag !== '--config' || value === '') return;

  const mounts = podShape('kube-scheduler', cluster).mounts.map((mount) => mount.path);
  if (!mounts.some((mount) => path.posix.resolve('/', value).startsWith(`${mount}/`))) {
    const message = `--config is outside the scheduler's mounts, ${mounts.join(', ')}, and no field adds one`;
    return report('config-not-mounted', message, 'Put the file under /etc/kubernetes, with masterProfile.customFiles.');
  }
  const hint = `Its file must set clientConnection.kubeconfig: ${KUBECONFIG} and enableProfiling: false.`;
  report('config-silences-flags', 'beside --config, kube-scheduler ignores --kubeconfig and --profiling', hint);
}
