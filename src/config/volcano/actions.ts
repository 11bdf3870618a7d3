import { ownValue } from '../../base/collections.ts';
import { choiceHint } from '../../base/suggest.ts';
import { formatRelease, formatReleases, inReleases, type Release, type Releases } from '../../kube/release.ts';
import { resolveArguments } from './arguments.ts';
import { ACTIONS, type Registry } from './registry.ts';
import { NEXT_RELEASE } from './releases.ts';
import type { ResolvedAction } from './resolved.ts';
import { FALLS_BACK, type Context } from './rules.ts';
import type { WrittenConf } from './schema.ts';

const SKIPS_UNKNOWN_ACTIONS: Releases = { since: 12, until: 13 };

export function resolveActions({ actions = '', configurations = [] }: WrittenConf, context: Context): ResolvedAction[] {
  const names = actions
    .split(',')
    .map((name) => name.trim())
    .filter((name) => checkAction(name, actions, context));
  if (names.length > 0 && !names.includes('allocate')) {
    const message = 'without the allocate action, no pod that requests resources is ever placed';
    context.findings.add('action-order', ['actions'], message, 'Add allocate, after enqueue.');
  }
  checkConfigurations(
    configurations.map(({ name = '' }) => name),
    names,
    context,
  );
  return names.map((name) => {
    const index = configurations.findIndex((each) => each.name === name);
    const owner = { name, table: ACTIONS[name]?.arguments ?? {}, path: ['configurations', index, 'arguments'] };
    return { name, arguments: resolveArguments(configurations[index]?.arguments ?? {}, owner, context) };
  });
}

function checkAction(name: string, written: string, { findings, release }: Context): boolean {
  const action = ownValue(ACTIONS, name);
  if (action && inReleases(release, action)) return true;
  let [problem, hint] = [`unknown action "${name}"`, nameHint(name, ACTIONS, release)];
  if (written.trim() === '')
    [problem, hint] = ['the conf has no actions', 'Add the line: actions: "enqueue, allocate, backfill"'];
  else if (name === '') [problem, hint] = ['an action is empty', 'Remove the extra comma.'];
  else if (/\s/.test(name)) hint = 'Put commas between the actions.';
  const isSkipped = inReleases(release, SKIPS_UNKNOWN_ACTIONS);
  findings.report('unknown-action', {
    path: ['actions'],
    message: `${problem}: ${isSkipped ? `Volcano ${formatRelease(release)} runs without it` : FALLS_BACK}`,
    hint,
    severity: isSkipped || (release > NEXT_RELEASE && /^\S+$/.test(name)) ? 'warning' : 'error',
  });
  return false;
}

function checkConfigurations(
  names: readonly string[],
  running: readonly string[],
  { findings, release, extraPlugins, hasPluginsDir }: Context,
): void {
  for (const [index, name] of names.entries()) {
    const report = (reason: string, hint: string): void =>
      findings.add(
        'no-effect',
        ['configurations', index, 'name'],
        `the configuration "${name}" has no effect, as ${reason}`,
        hint,
        { harmless: isAction && !running.includes(name) },
      );
    const isAction = Object.hasOwn(ACTIONS, name);
    // An added plugin can read any entry, and some keep their settings here.
    if (!isAction && (hasPluginsDir || extraPlugins.length > 0)) continue;
    if (!isAction) report('no action has that name', nameHint(name, ACTIONS, release));
    else if (!running.includes(name))
      report('that action does not run', `Add ${name} to actions, or remove this entry.`);
    else if (names.indexOf(name) < index) report('an earlier one has that name', 'Merge the two.');
  }
}

/** The next step for a name that the release does not have. */
export function nameHint(name: string, registry: Registry, release: Release): string {
  const entry = ownValue(registry, name);
  if (entry) return `It exists ${formatReleases(entry)}, and this is ${formatRelease(release)}.`;
  const names = Object.keys(registry).filter((each) => inReleases(release, registry[each]!));
  return choiceHint(name, names);
}
