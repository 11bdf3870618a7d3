import { checkCommandLine } from '../../../config/kube-scheduler/flag-checks.ts';
import { aboutFlag } from '../../../config/kube-scheduler/flags.ts';
import { mayHaveOwnFlags } from '../../../config/kube-scheduler/image.ts';
import { formatPath, type Value } from '../../../documents/document.ts';
import type { Scalar } from '../../../documents/scalars.ts';
import { valueAt } from '../../../documents/values.ts';
import { parseDurationMs } from '../../../kube/duration.ts';
import { inReleases } from '../../../kube/release.ts';
import { flagNamed, type Flag } from '../../command-line.ts';
import { INSECURE_ADDRESS_FIELDS, insecureAddressOf, isDefault, settingOf } from '../flags.ts';
import type { Context } from './rules.ts';

export function checkFlags(context: Context): void {
  const { scheduler, release, inManifest } = context;
  const { program, flags, words } = scheduler.commandLine;
  const isWrapped = program !== undefined && !/(^|[/-])scheduler$/.test(program.text);
  const isCustom = mayHaveOwnFlags(scheduler.container.image ?? '');
  const args = words.map(({ text }) => text);
  for (const { rule, index, message, hint, flag, isForeign } of checkCommandLine(args, release)) {
    // A wrapper takes flags and arguments of its own.
    const mayBeOwn = isForeign ? isCustom || isWrapped : isWrapped && !flag;
    if (!mayBeOwn) inManifest.add(rule, words[index]!.path, message, hint);
  }
  for (const flag of flags) if (release <= (aboutFlag(flag.name).until ?? Infinity)) checkAgainstConfig(flag, context);
  checkInsecurePort(context);
  for (const {
    words: [word],
    value,
  } of flags.filter(({ name }) => name === 'config').slice(0, -1)) {
    inManifest.add('repeated-config', word.path, `--config=${value} is ignored, as a later --config wins`, 'Keep one.');
  }
}

function checkAgainstConfig(flag: Flag, { release, inManifest, inConfig }: Context): void {
  const { field, overrides } = aboutFlag(flag.name);
  if (field === undefined || inConfig === undefined) return;
  const written = valueAt(inConfig.document.value, field) ?? undefined;
  const setting = settingOf(flag);
  if (isSameSetting(written, setting)) return;

  const { path } = flag.words[0];
  if (overrides && inReleases(release, overrides)) {
    const message = `--${flag.name}=${setting} overrides the config's ${formatPath(field)}`;
    if (written !== undefined) inManifest.add('overriding-flag', path, message, 'Remove the flag, or make them agree.');
    return;
  }
  // A config without a kubeconfig has a rule of its own.
  if (written === undefined && (flag.name === 'kubeconfig' || isDefault(flag))) return;
  const message = `--${flag.name}=${setting} is ignored beside --config`;
  inManifest.add('silenced-flag', path, message, `Set ${formatPath(field)} in the config, or remove the flag.`);
}

/** A duration has several spellings. */
function isSameSetting(written: Value | undefined, setting: Scalar): boolean {
  const duration = typeof written === 'string' ? parseDurationMs(written) : undefined;
  return written === setting || (duration !== undefined && duration === parseDurationMs(String(setting)));
}

function checkInsecurePort({ scheduler: { commandLine }, release, inManifest, inConfig }: Context): void {
  const address = insecureAddressOf(commandLine, release);
  const flag = flagNamed(commandLine, 'port') ?? flagNamed(commandLine, 'address');
  const unset = INSECURE_ADDRESS_FIELDS.filter((field) => inConfig && !valueAt(inConfig.document.value, [field]));
  if (address === undefined || flag === undefined || unset.length === 0) return;
  const message = `--${flag.name}=${flag.value} is ignored beside --config, so port 10251 is open on every interface, without authentication`;
  inManifest.add(
    'silenced-flag',
    flag.words[0].path,
    message,
    `Set ${unset.join(' and ')} to ${address} in the config.`,
  );
}
