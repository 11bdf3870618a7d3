import { parseDocuments } from '../../documents/parse.ts';
import type { DefaultedModel } from './cluster.ts';
import { customImage, defaultImage, usesHyperkube } from './images.ts';
import { COMPONENT_NAMES, isCore, type ComponentName } from './names.ts';
import type { Component, Container } from './schema.ts';

/** The user's entries in their places, then the other defaults. Only the first entry of each of the six is filled in. */
export function resolveComponents(cluster: DefaultedModel): Component[] {
  const components = [...(cluster.settings.components ?? [])];
  for (const name of COMPONENT_NAMES) {
    const index = components.findIndex((component) => component.name === name);
    components[index < 0 ? components.length : index] = resolveComponent(name, components[index], cluster);
  }
  return components;
}

function resolveComponent(name: ComponentName, listed: Component | undefined, cluster: DefaultedModel): Component {
  const custom = customImage(name, cluster);
  const [first, ...others] = listed?.containers ?? [];
  // A custom image goes to the first listed container, and so is reset by an upgrade. With none, it is the default.
  const image = (first ? '' : custom) || defaultImage(name, cluster);
  const containers = first ? [{ ...first, ...(custom && { image: custom }) }, ...others] : [];
  const written: Component = isForced(name, cluster) ? {} : { ...listed, containers };

  const { enabled = isOnByDefault(name, cluster), data, config = {} } = written;
  if (!enabled) return { name, enabled };
  if (data) return { name, enabled, data };
  const command = defaultCommand(name, cluster);
  const resets = command !== undefined && (cluster.isUpgrade || !config['command']);
  return {
    name,
    enabled,
    containers: withImage(written.containers ?? [], name, image, cluster.isUpgrade),
    ...((resets || Object.keys(config).length > 0) && { config: resets ? { ...config, command } : config }),
  };
}

function withImage(containers: Container[], name: ComponentName, image: string, resets: boolean): Container[] {
  const own = containers.find((container) => container.name === name);
  if (own === undefined) return [...containers, { name, image }];
  return containers.map((each) => (each === own && (resets || !own.image) ? { ...own, image } : each));
}

/** An upgrade on Azure Stack throws away what the model says of the cloud controller manager. */
export function isForced(name: ComponentName, { isUpgrade, isAzureStack, settings }: DefaultedModel): boolean {
  return (
    name === 'cloud-controller-manager' && isUpgrade && isAzureStack && settings.useCloudControllerManager === true
  );
}

function isOnByDefault(name: ComponentName, { settings }: DefaultedModel): boolean {
  if (name === 'cloud-controller-manager') return settings.useCloudControllerManager ?? false;
  return name !== 'azure-kms-provider' || (settings.enableEncryptionWithExternalKms ?? false);
}

/** The text between the brackets of the pod's `command`. */
export function defaultCommand(name: ComponentName, cluster: DefaultedModel): string | undefined {
  if (name === 'kube-addon-manager') return undefined;
  if (name === 'azure-kms-provider') return '"k8s-azure-kms"';
  return isCore(name) && usesHyperkube(cluster) ? `"/hyperkube", "${name}"` : `"${name}"`;
}

/** A command as the kubelet would read it; undefined when it is not a list of words. */
export function commandWords(command: string): string[] | undefined {
  const [{ value }] = parseDocuments({ file: '', text: `[${command}]` });
  const isWords = Array.isArray(value) && value.length > 0 && value.every((word) => typeof word === 'string');
  return isWords ? value : undefined;
}

export function componentNamed(components: readonly Component[] | undefined, name: string): Component | undefined {
  return components?.find((component) => component.name === name);
}

/** The container that the pod is made from. No other is used. */
export function ownContainer(component: Component | undefined): Container {
  return component?.containers?.find(({ name }) => name === component.name) ?? {};
}
