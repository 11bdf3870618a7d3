import path from 'node:path';
import { didYouMean } from '../../../base/suggest.ts';
import type { Severity } from '../../../documents/finding.ts';
import { tokenizeFlags } from '../../../kube/flag-tokens.ts';
import { formatRelease, formatReleases, inReleases } from '../../../kube/release.ts';
import { aboutFlag, flagsOf, FULLY_LISTED, SCHEDULER_FLAGS } from '../../kube-scheduler/flags.ts';
import type { DefaultedModel } from '../cluster.ts';
import { componentNamed, defaultCommand, ownContainer, resolveComponents } from '../components.ts';
import { droppedIn, gatesIn } from '../feature-gates.ts';
import { droppedFlags, FEATURE_GATES, FLAG_RULES, KUBECONFIG, RENAMED, RENAMED_SINCE, writtenFlags } from '../flags.ts';
import { defaultImage } from '../images.ts';
import { COMPONENT_NAMES, type ComponentName } from '../names.ts';
import { podShape } from '../pods.ts';
import type { Context, RuleName } from '../rules.ts';
import { SETTINGS, type Component } from '../schema.ts';
import { releaseOf } from '../versions.ts';

type Report = (rule: RuleName, message: string, hint: string, severity?: Severity) => void;

const FLAG = /^--?[a-z\d][\w.-]*$/i;

/** Checks the flag maps. No value is quoted, since one may be secret. */
export function checkFlags({ findings, cluster }: Context): void {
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
      const report: Report = (rule, message, hint, severity) =>
        findings.report(rule, { path: [...SETTINGS, field, flag], at: 'key', message, hint, severity });
      if (!FLAG.test(flag)) {
        report('invalid-flag', `${name} is given a key that is not a flag`, 'Write it like "--name": "value".');
        continue;
      }
      checkOverwritten(name, flag, value, cluster, report);
      if (name !== 'kube-scheduler') continue;
      checkSchedulerTakes(flag, component, cluster, report);
      if (flag === '--config' && value !== '') checkConfigPath(value, cluster, report);
    }
  }
}

function checkOverwritten(
  name: ComponentName,
  flag: string,
  value: string,
  cluster: DefaultedModel,
  report: Report,
): void {
  const release = releaseOf(cluster.version);
  const enforced = FLAG_RULES[name]?.enforced(cluster)[flag];
  if (droppedFlags(name, release).includes(flag)) {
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

function checkSchedulerTakes(flag: string, component: Component, cluster: DefaultedModel, report: Report): void {
  const release = releaseOf(cluster.version);
  const renamed = release >= RENAMED_SINCE ? RENAMED.get(flag) : undefined;
  if (renamed) {
    return report('flag-overwritten', `${flag} is gone, and aks-engine passes ${renamed} instead`, 'Rename it.');
  }
  const [token] = tokenizeFlags([flag], SCHEDULER_FLAGS);
  const about = token?.kind === 'flag' && token.known ? aboutFlag(token.name) : undefined;
  if (about && inReleases(release, about)) return;

  const scheduler = `kube-scheduler ${formatRelease(release)}`;
  const isStock = runsDefaults(component, cluster);
  if (about) {
    const message = `${scheduler} exits on ${flag}, which exists ${formatReleases(about)}`;
    const hint = flag.includes('policy')
      ? 'Convert the policy with `stowage migrate`, and use --config.'
      : 'Remove it.';
    // A custom image may well be of a later release.
    return report('invalid-flag', message, hint, about.since && !isStock ? 'warning' : undefined);
  }
  const names = flagsOf(release).map((name) => `--${name}`);
  const hint = didYouMean(flag, names) ?? '`kube-scheduler --help` lists its flags.';
  if (isStock && inReleases(release, FULLY_LISTED)) {
    report('invalid-flag', `${scheduler} exits on ${flag}, which is not one of its flags`, hint);
  } else {
    report('invalid-flag', `${flag} is not a known flag, and the scheduler exits unless it has it`, hint, 'warning');
  }
}

/** With another image or command, the scheduler may have flags of its own. */
function runsDefaults(scheduler: Component, cluster: DefaultedModel): boolean {
  return (
    ownContainer(scheduler).image === defaultImage('kube-scheduler', cluster) &&
    scheduler.config?.['command'] === defaultCommand('kube-scheduler', cluster)
  );
}

function checkConfigPath(value: string, cluster: DefaultedModel, report: Report): void {
  const mounts = podShape('kube-scheduler', cluster).mounts.map((mount) => mount.path);
  if (!mounts.some((mount) => path.posix.resolve('/', value).startsWith(`${mount}/`))) {
    const message = `--config is outside the scheduler's mounts, ${mounts.join(', ')}, and no field adds one`;
    return report('config-not-mounted', message, 'Put the file under /etc/kubernetes, with masterProfile.customFiles.');
  }
  const hint = `Its file must set clientConnection.kubeconfig: ${KUBECONFIG} and enableProfiling: false.`;
  report('config-silences-flags', 'beside --config, kube-scheduler ignores --kubeconfig and --profiling', hint);
}
