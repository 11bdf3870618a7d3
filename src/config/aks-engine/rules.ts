import { isMapping, type Path, type Value } from '../../documents/document.ts';
import { error, Findings, info, warning, type Problem, type RuleTable } from '../../documents/findings.ts';
import { valueAt } from '../../documents/values.ts';
import type { DefaultedModel } from './cluster.ts';

export const RULES = {
  group: 'apimodel',
  rules: {
    'not-an-apimodel': error('The file is not JSON with apiVersion vlabs and properties.'),
    'unknown-field': error('A key of a component or of kubernetesConfig does not exist.'),
    'wrong-type': error('A value is not of the type that its field takes.'),
    'malformed-image': error("An enabled component's image is not an image reference."),
    'invalid-data': error("A component's data is not base64."),
    'invalid-command': error("A component's command is not a list of words."),
    'invalid-flag': error('A scheduler flag is not in the release, or a key is not a flag.'),
    'config-not-mounted': error("The scheduler's --config is outside every mount."),
    'unknown-version': warning('aks-engine does not know the version, and uses its default.'),
    'lost-on-upgrade': warning('An upgrade resets an image, a command or another setting.'),
    'kept-on-upgrade': warning('An upgrade leaves a component at its old version.'),
    'wrong-container': warning('A custom image lands on a container that no pod uses.'),
    'ignored-image-field': warning('The release does not read a custom image field.'),
    'doubtful-image': warning('An image is put together in a way that no registry serves.'),
    'upstream-fails': warning('aks-engine panics on the model, or its validation refuses it.'),
    'invalid-quantity': warning('A request or limit is not an amount that a pod can have.'),
    'not-a-pod': warning("A component's data is not a Pod with containers."),
    'flag-overwritten': warning('aks-engine overwrites, renames or removes a flag or gate.'),
    'no-effect': warning('A setting is accepted and then not used.'),
    'config-silences-flags': info('Beside --config, the scheduler ignores some flags.'),
  },
} satisfies RuleTable;

export type RuleName = keyof typeof RULES.rules;

/** Takes paths in the schema's spelling, and finds them in whatever letter case the file has. */
export class ModelFindings<Name extends string = RuleName> extends Findings<Name> {
  override report(name: Name, problem: Problem): void {
    super.report(name, { ...problem, path: asWritten(this.document.value, problem.path) });
  }
}

export function asWritten(value: Value | undefined, [step, ...rest]: Path): Path {
  if (step === undefined) return [];
  const keys = isMapping(value) && !Object.hasOwn(value, step) ? Object.keys(value) : [];
  const key = keys.findLast((each) => each.toLowerCase() === String(step).toLowerCase()) ?? step;
  return [key, ...asWritten(valueAt(value, [key]), rest)];
}

/** What every check is given. */
export interface Context {
  findings: ModelFindings;
  /** The model as it stands. */
  current: DefaultedModel;
  /** The model as an upgrade reads it: the one asked for, else one to the same version. */
  upgraded: DefaultedModel;
  /** Whichever of the two was asked for. */
  cluster: DefaultedModel;
}
