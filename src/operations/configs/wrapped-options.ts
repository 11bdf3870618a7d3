// What the files around a config change in how it is judged.
import {
  chooseRelease as chooseDescheduler,
  FIRST_WITH_V1ALPHA2,
  OLDEST_MINOR,
} from '../../config/descheduler/releases.ts';
import { gatesIn } from '../../config/kube-scheduler/flag-checks.ts';
import { describeImage } from '../../config/kube-scheduler/image.ts';
import { isLegacyPolicy } from '../../config/kube-scheduler/legacy-policy.ts';
import { OLDEST_RELEASE } from '../../config/kube-scheduler/releases.ts';
import type { ProgramOptions } from '../../config/program.ts';
import type { Finding } from '../../documents/finding.ts';
import { Findings } from '../../documents/findings.ts';
import type { FoundConfig, FoundPointer } from '../../documents/unwrap/found.ts';
import { WRAPPER_RULES } from '../../documents/unwrap/rules.ts';
import type { Runtime } from '../../documents/unwrap/wrapper.ts';
import { listAt, mappingAt, textAt } from '../../documents/values.ts';
import { parseImage } from '../../kube/image.ts';
import { DEFAULT_SCHEDULER_NAME } from '../../kube/objects/pod.ts';
import { formatRelease, type Release } from '../../kube/release.ts';

export { checkFlagsInFile } from './command-lines.ts';

const LAST_WITH_POLICY: Release = 22;

function runtimeOf({ runtime, program }: Pick<FoundConfig, 'program' | 'runtime'>): Runtime | undefined {
  return runtime?.program === program ? runtime : undefined;
}

/** What the user says outranks the files, which outrank a snapshot. */
export function optionsFor<Options extends ProgramOptions>(config: FoundConfig, options: Options): Options {
  const runtime = runtimeOf(config);
  const image = options.image ?? runtime?.image;
  return {
    ...options,
    image,
    fallbackRelease: runtime?.kubeVersion ?? options.fallbackRelease,
    fallbackGates: runtime?.args?.length ? gatesIn(runtime.args) : options.fallbackGates,
    customBuild: runtime?.customBuild || (image === undefined && isSecondScheduler(config)),
  };
}

/** The release that the files give for a config. Undefined if an option overrides it. */
export function releaseBeside(
  config: Pick<FoundConfig, 'program' | 'runtime'>,
  options: ProgramOptions,
): { version: string; from: string } | undefined {
  const runtime = runtimeOf(config);
  const told: Record<string, unknown> = {
    'kube-scheduler': options.kubeVersion,
    volcano: options.volcanoVersion,
    descheduler: options.deschedulerVersion,
  };
  if (runtime === undefined || (options.image ?? told[config.program]) !== undefined) return undefined;
  const version =
    runtime.image?.replace(/@.*/s, '').split('/').at(-1) ?? (runtime.kubeVersion && formatRelease(runtime.kubeVersion));
  return version ? { version, from: runtime.from } : undefined;
}

/** A scheduler with a name and a ConfigMap of its own has an image of its own too, and nothing shows it to be stock. */
function isSecondScheduler({ configMap, document }: FoundConfig): boolean {
  const names = listAt(document.value, ['profiles']).map((profile) => textAt(profile, ['schedulerName']));
  return (
    configMap !== undefined && names.length > 0 && !names.some((name) => ['', DEFAULT_SCHEDULER_NAME].includes(name))
  );
}

/** The verdict on a config that the program's own rules, which are those of newer releases, would get wrong. */
export function judgeByRelease(config: FoundConfig, options: ProgramOptions): Finding[] {
  const findings = new Findings(config.document, WRAPPER_RULES);
  const value = mappingAt(config.document.value, []);
  const skip = (subject: string, hint: string): void =>
    findings.add('old-release', ['apiVersion'], `this config is for ${subject}, and is not checked`, hint);

  if (config.program === 'kube-scheduler' && options.kubeVersion === undefined) {
    const release = describeImage(options.image ?? '').release ?? options.fallbackRelease ?? Infinity;
    if (release < OLDEST_RELEASE || (isLegacyPolicy(value) && release <= LAST_WITH_POLICY)) {
      skip(
        `kube-scheduler ${formatRelease(release)}`,
        'Before an upgrade, rewrite it with `stowage migrate --kube-version`.',
      );
    }
  } else if (config.program === 'descheduler') {
    const { minor } = chooseDescheduler(options);
    const apiVersion = textAt(value, ['apiVersion']);
    if (apiVersion.endsWith('/v1alpha1') && minor < OLDEST_MINOR) {
      skip(
        `descheduler 0.${minor}`,
        'Later releases refuse v1alpha1: rewrite it with `stowage migrate` before an upgrade.',
      );
    } else if (apiVersion.endsWith('/v1alpha2') && minor < FIRST_WITH_V1ALPHA2) {
      const hint = `Use an image of 0.${FIRST_WITH_V1ALPHA2} or later.`;
      findings.add('too-new', ['apiVersion'], `descheduler 0.${minor} does not read v1alpha2`, hint);
    }
  }
  return findings.list;
}

/** What vc-scheduler would make of its command line. A vendor's build may have flags of its own. */
export async function checkArguments(
  { runtime, args = [], document }: FoundPointer,
  options: ProgramOptions,
): Promise<Finding[]> {
  if (runtime.program !== 'volcano' || parseImage(runtime.image ?? '').name !== 'vc-scheduler') return [];
  const [{ checkFlags }, { chooseRelease }, { RULES }] = await Promise.all([
    import('../../config/volcano/flag-checks.ts'),
    import('../../config/volcano/releases.ts'),
    import('../../config/volcano/rules.ts'),
  ]);
  const findings = new Findings(document, RULES);
  const release = chooseRelease({ ...options, image: options.image ?? runtime.image });
  for (const { rule, index, message, hint } of checkFlags(
    args.map(({ text }) => text),
    release,
  )) {
    // The kubelet or a shell fills in a variable.
    if (!args[index]?.text.includes('$')) findings.add(rule, args[index]?.path ?? [], message, hint);
  }
  return findings.list;
}
