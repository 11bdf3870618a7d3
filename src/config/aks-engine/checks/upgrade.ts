import type { Path } from '../../../documents/document.ts';
import { componentNamed, isForced, ownContainer, resolveComponents } from '../components.ts';
import { customImage, customImageField } from '../images.ts';
import { isCore, type ComponentName } from '../names.ts';
import type { Context } from '../rules.ts';
import { SETTINGS } from '../schema.ts';
import { compareComponents, type FieldChange } from '../upgrade.ts';
import { isAtLeast, releaseOf } from '../versions.ts';
import { componentPath, imagePath } from './images.ts';

/** Warns of what an upgrade does that the model does not show. */
export function checkUpgrade(context: Context): void {
  const { findings, current, upgraded } = context;
  for (const { name, changes } of compareComponents(current, upgraded)) {
    for (const change of changes) if (change.reset && !change.field.startsWith('-')) reportReset(name, change, context);
    checkKept(name, context);
  }
  if (
    context.cluster.isUpgrade &&
    upgraded.isAzureStack &&
    isAtLeast(upgraded.version, 21) &&
    !upgraded.settings.useCloudControllerManager
  ) {
    const message = "aks-engine's own upgrade command turns useCloudControllerManager on, for Azure Stack from 1.21";
    findings.add('lost-on-upgrade', [...SETTINGS, 'useCloudControllerManager'], message, 'Set it, to see the result.');
  }
}

function reportReset(
  name: ComponentName,
  { field, before, after }: FieldChange,
  { findings, current, upgraded }: Context,
): void {
  const at = componentPath(name, current);
  const warn = (path: Path, message: string, hint: string): void =>
    findings.add('lost-on-upgrade', path, message, hint);
  if (field === 'image') {
    const custom = customImageField(name, upgraded);
    const hint = custom
      ? `Give it in ${custom}, and take ${name} out of components before upgrading.`
      : 'Set it again after upgrading.';
    warn(imagePath(name, before ?? '', current), `an upgrade replaces the image of ${name} with ${after}`, hint);
  } else if (isForced(name, upgraded)) {
    warn(
      at,
      `an upgrade on Azure Stack enables ${name} and resets all its settings`,
      'Set them again after upgrading.',
    );
  } else if (field === 'command') {
    warn(
      [...at, 'config', 'command'],
      `an upgrade resets the command of ${name} to ${after}`,
      'Set it again after upgrading.',
    );
  }
}

function checkKept(name: ComponentName, { findings, current, upgraded, cluster }: Context): void {
  const component = componentNamed(resolveComponents(upgraded), name);
  if (component?.data) {
    const message = `${name} is given as data, which no upgrade refreshes`;
    findings.add(
      'kept-on-upgrade',
      [...componentPath(name, current), 'data'],
      message,
      'Update its image at each upgrade.',
    );
  }
  const custom = customImage(name, upgraded);
  if (!custom || ownContainer(component).image !== custom) return;
  const path = imagePath(name, custom, upgraded);
  if (!cluster.isUpgrade) {
    const message = `the apimodel that aks-engine generates lists ${name}, so an upgrade from that one loses this image`;
    findings.add('lost-on-upgrade', path, message, `Take ${name} out of its components before upgrading.`);
  } else if (isCore(name) && releaseOf(current.version) !== releaseOf(upgraded.version)) {
    const message = `${name} keeps its custom image while the cluster moves to ${upgraded.version}`;
    findings.add('kept-on-upgrade', path, message, 'See that the image is built for that release.');
  }
}
