// What a host has now and would not have after a change. Each loss refuses the change, unless --discard names it.
import { InputError } from '../../base/errors.ts';
import { didYouMean } from '../../base/suggest.ts';
import type { Value } from '../../documents/document.ts';
import type { Severity } from '../../documents/finding.ts';
import { listAt, textAt } from '../../documents/values.ts';
import { DEFAULT_SCHEDULER_NAME } from '../../kube/objects/pod.ts';
import { extendersOf, type Extender } from './extenders.ts';
import { notesOnPolicyFlags } from './legacy-policy.ts';
import { presetOf, type PresetRequest } from './presets/table.ts';
import type { SchedulerPod } from './scheduler.ts';
import type { Note } from './edit-context.ts';

const LOSS_RULES = {
  extenders: 'extender-lost',
  profiles: 'profile-lost',
  policy: 'policy-lost',
  keys: 'key-replaced',
  config: 'config-replaced',
} as const;

export type Loss = keyof typeof LOSS_RULES;

export const LOSSES = Object.keys(LOSS_RULES) as Loss[];

export interface LossRequest {
  /** What the change may take from the host. */
  discard?: readonly Loss[];
}

/** `notes` are those of the edit. They come back with the losses that only a comparison shows, and each loss weighed. */
export function weighLosses(
  installed: SchedulerPod | undefined,
  next: SchedulerPod,
  notes: readonly Note[],
  { discard = [], without = [] }: LossRequest & PresetRequest,
): (Note & { severity?: Severity })[] {
  const unknown = discard.find((name) => !LOSSES.includes(name));
  if (unknown !== undefined) {
    throw new InputError(`"${unknown}" is not something to --discard`, {
      hint: didYouMean(unknown, LOSSES) ?? `Use ${LOSSES.join(', ')}.`,
    });
  }
  // An apimodel's upgrade takes the policy flags out before the edit sees them.
  const isPolicyNoted = notes.some(({ rule }) => rule.startsWith('policy-'));
  const lost = installed && [
    ...lostExtenders(installed, next, without),
    ...lostProfiles(installed, next),
    ...(isPolicyNoted ? [] : notesOnPolicyFlags(installed.commandLine, next.commandLine)),
  ];
  return [...notes, ...(lost ?? [])].map((note) => {
    const loss = LOSSES.find((name) => LOSS_RULES[name] === note.rule);
    if (loss === undefined) return note;
    const hint = `${note.hint} To go ahead all the same, give --discard ${loss}.`;
    return discard.includes(loss) ? note : { ...note, severity: 'error', hint };
  });
}

function lostExtenders(installed: SchedulerPod, next: SchedulerPod, without: readonly string[]): Note[] {
  const kept = extendersOf(configOf(next));
  return extendersOf(configOf(installed)).flatMap((old): Note[] => {
    const preset = presetOf(old);
    if ((preset && without.includes(preset)) || kept.some((each) => isSameExtender(old, each))) return [];
    const place = old.url ? `at ${old.url.host}` : `number ${Number(old.at.at(-1)) + 1}`;
    const message = `the host's scheduler calls the extender ${preset ? `${preset} ` : ''}${place}, which the new config lacks`;
    const copy = `copy its entry from ${installed.config?.document?.source.file} into the new config`;
    const hint = preset
      ? `To keep it, ${copy}, or run \`stowage apply\` with --with ${preset}; --without ${preset} takes it out.`
      : `To keep it, ${copy}.`;
    return [{ rule: 'extender-lost', message, hint }];
  });
}

/** An extender that has moved is known by the resources that it manages. */
function isSameExtender(old: Extender, other: Extender): boolean {
  const address = ({ url }: Extender): string | undefined => url?.href.replace(/\/+$/, '');
  const preset = presetOf(old);
  return (
    address(old) === address(other) ||
    old.resources.some((name) => other.resources.includes(name)) ||
    (preset !== undefined && preset === presetOf(other))
  );
}

function lostProfiles(installed: SchedulerPod, next: SchedulerPod): Note[] {
  const kept = profileNamesOf(next);
  return profileNamesOf(installed)
    .filter((name) => !kept.includes(name))
    .map((name) => ({
      rule: 'profile-lost',
      message: `the host's scheduler has the profile ${name}, which the new config lacks, so its pods would stay pending`,
      hint: `To keep it, add a profile with schedulerName: ${name}.`,
    }));
}

function profileNamesOf(scheduler: SchedulerPod): string[] {
  const names = listAt(configOf(scheduler), ['profiles']).map((profile) => textAt(profile, ['schedulerName']));
  return (names.length > 0 ? names : ['']).map((name) => name || DEFAULT_SCHEDULER_NAME);
}

function configOf({ config }: SchedulerPod): Value | undefined {
  return config?.document?.value;
}
