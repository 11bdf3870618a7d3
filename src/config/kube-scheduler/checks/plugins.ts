import { didYouMean } from '../../../base/suggest.ts';
import type { Path } from '../../../documents/document.ts';
import { formatRelease, formatReleases } from '../../../kube/release.ts';
import { isAvailable } from '../../schema/collections.ts';
import { SET_NAMES, type PluginEntry, type SetName } from '../plugin-sets.ts';
import type { Profile } from '../profile.ts';
import { implementsPoint, inTreeNames, isInTree, knownPlugin, needsPreStep, POINTS, pointsOf } from '../registry.ts';
import { NEWEST_RELEASE } from '../releases.ts';
import type { Context } from '../rules.ts';
import { repeatedNames } from './repeats.ts';

/** Checks the names under `plugins`, and what they leave running. */
export function checkPlugins(profile: Profile, context: Context): void {
  for (const set of SET_NAMES) {
    const { enabled, disabled } = profile.sets[set];
    for (const { name, path } of enabled) if (path) checkEnabled(name, set, [...path, 'name'], context);
    for (const { name, path } of disabled) if (path) checkDisabled(name, set, [...path, 'name'], profile, context);
  }
  for (const point of POINTS) checkRepeats(profile.running[point], context);
  checkBinders(profile, context);
  checkPreSteps(profile, context);
  checkMultiPointOrder(profile, context);
}

/** Reports a name that validation refuses outright, and says whether it did. */
export function checkRefused(name: string, path: Path, context: Context): boolean {
  const plugin = knownPlugin(name);
  if (!plugin?.refused || !isAvailable(plugin.refused, context)) return false;
  context.findings.add(
    'removed-plugin',
    path,
    `${name} was removed from ${context.apiVersion}`,
    plugin.instead ?? 'Remove it.',
  );
  return true;
}

/** The next step for a name that is not in the stock binary. */
export function unknownNameHint(name: string, { release }: Context): string {
  return (
    knownPlugin(name)?.instead ??
    didYouMean(name, inTreeNames(release)) ??
    `If the scheduler is a custom build that has it, say so with --plugin ${name} or --image.`
  );
}

function checkEnabled(name: string, set: SetName, path: Path, context: Context): void {
  const { findings, release } = context;
  if (set !== 'multiPoint' && checkRefused(name, path, context)) return;
  if (isInTree(name, release)) {
    if (set === 'multiPoint' || implementsPoint(name, set, release)) return;
    findings.report('wrong-extension-point', {
      path,
      message: `${name} is not a ${set} plugin in ${formatRelease(release)}`,
      hint: `It runs at: ${pointsOf(name, release).join(', ')}.`,
      severity: release > NEWEST_RELEASE ? 'warning' : undefined,
    });
    return;
  }

  const known = knownPlugin(name);
  if (name === '' || name === '*') {
    const message = name ? '"*" works only under disabled' : 'the plugin has no name';
    findings.add('unknown-plugin', path, message, 'Name each plugin to enable.');
  } else if (context.isOutOfTree(name)) {
    const hint = didYouMean(name, inTreeNames(release)) ?? 'Its args are not checked, and simulations leave it out.';
    const message = `${name} is an out-of-tree plugin, and is not modelled`;
    // Once is enough, though it is enabled at many points.
    if (!findings.list.some((earlier) => earlier.message === message))
      findings.add('not-modelled', path, message, hint);
  } else if (known) {
    const message = `${name} exists ${formatReleases(known)}, and this is ${formatRelease(release)}`;
    findings.add('removed-plugin', path, message, known.instead ?? 'Remove it.');
  } else {
    findings.report('unknown-plugin', {
      path,
      message: `kube-scheduler ${formatRelease(Math.min(release, NEWEST_RELEASE))} has no plugin "${name}"`,
      hint: unknownNameHint(name, context),
      severity: release > NEWEST_RELEASE ? 'warning' : undefined,
    });
  }
}

function checkDisabled(name: string, set: SetName, path: Path, profile: Profile, context: Context): void {
  const { findings, release } = context;
  if (name === '*') return;
  if (!isInTree(name, release)) {
    if (context.isOutOfTree(name) || profile.enabled.has(name)) return;
    findings.add('unknown-name', path, `there is no plugin "${name}" to disable`, unknownNameHint(name, context));
  } else if (set !== 'multiPoint' && !implementsPoint(name, set, release)) {
    const points = pointsOf(name, release).join(', ');
    findings.add(
      'no-effect',
      path,
      `${name} is not a ${set} plugin, so this disables nothing`,
      `It runs at: ${points}.`,
    );
  }
}

function checkRepeats(running: PluginEntry[], { findings }: Context): void {
  for (const { name, index } of repeatedNames(running)) {
    const hint = running.some((entry) => entry.name === name && !entry.path)
      ? 'It is on by default, and v1beta1 cannot override a default: list it under disabled too.'
      : 'Keep one entry.';
    findings.add('duplicate-plugin', [...(running[index]?.path ?? []), 'name'], `${name} is enabled twice`, hint);
  }
}

/** An out-of-tree plugin under multiPoint may implement any point. */
export function hasUnknownPoints({ sets }: Profile, { release }: Context): boolean {
  return sets.multiPoint.enabled.some(({ name }) => !isInTree(name, release));
}

function checkBinders(profile: Profile, context: Context): void {
  const binders = profile.running.bind;
  if (binders.length === 0 && !hasUnknownPoints(profile, context)) {
    const hint = 'Enable DefaultBinder. An extender with a bindVerb does not stand in for it.';
    context.findings.add(
      'no-bind-plugin',
      [...profile.path, 'plugins', 'bind'],
      'the profile has no bind plugin',
      hint,
    );
  }
  const stock = binders.findIndex(({ name }) => name === 'DefaultBinder');
  for (const { name, path } of stock < 0 ? [] : binders.slice(stock + 1)) {
    if (!path || isInTree(name, context.release)) continue;
    const hint = `Disable DefaultBinder under bind, and enable it again after ${name}.`;
    context.findings.add('plugin-order', [...path, 'name'], `${name} never binds: DefaultBinder runs first`, hint);
  }
}

function checkPreSteps({ running, sets, path }: Profile, { findings, release }: Context): void {
  for (const [point, pre] of [
    ['filter', 'preFilter'],
    ['score', 'preScore'],
  ] as const) {
    for (const { name, path: enabledAt } of running[point]) {
      if (!needsPreStep(name, point, release) || running[pre].some((entry) => entry.name === name)) continue;
      const disabledAt = sets[pre].disabled.find((entry) => entry.name === name || entry.name === '*')?.path;
      const message = `${name} runs at ${point} without its ${pre}, so scheduling a pod fails with an internal error`;
      const hint = `Enable ${name} under ${pre}, or disable it under ${point} too.`;
      findings.add('missing-pre-step', [...(disabledAt ?? enabledAt ?? path), 'name'], message, hint);
    }
  }
}

/** A list of defaults with no weights can only be meant to reorder them, which it does not. */
function checkMultiPointOrder({ sets }: Profile, context: Context): void {
  const written = sets.multiPoint.enabled.filter(({ path }) => path);
  if (written.some(({ weight, name }) => weight !== undefined || !isInTree(name, context.release))) return;
  const position = (entry: PluginEntry | undefined): number => Number(entry?.path?.at(-1) ?? -1);
  const moved = written.find((entry, index) => position(entry) < position(written[index - 1]));
  if (!moved?.path) return;
  const message = `${moved.name} does not run where it is listed: a default plugin keeps its place in multiPoint`;
  context.findings.add(
    'plugin-order',
    [...moved.path, 'name'],
    message,
    'To set the order, disable "*" and list every plugin.',
  );
}
