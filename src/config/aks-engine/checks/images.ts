import type { Path } from '../../../documents/document.ts';
import { MCR_BASE, type DefaultedModel } from '../cluster.ts';
import { componentNamed, ownContainer, resolveComponents } from '../components.ts';
import {
  CUSTOM_IMAGE_FIELDS,
  customImage,
  customImageField,
  defaultImage,
  isDefaultImage,
  usesHyperkube,
  usesMcrBase,
} from '../images.ts';
import { COMPONENT_NAMES, isCore, type ComponentName } from '../names.ts';
import type { Context } from '../rules.ts';
import { SETTINGS } from '../schema.ts';
import { releaseOf } from '../versions.ts';

const HOST = /(?:[a-zA-Z\d][a-zA-Z\d.-]*|\[[\da-fA-F:]+\])(?::\d+)?/.source;
const SEGMENT = /[a-z\d]+(?:(?:\.|__?|-+)[a-z\d]+)*/.source;
const IMAGE = new RegExp(
  `^(?:${HOST}/)?${SEGMENT}(?:/${SEGMENT})*(?::\\w[\\w.-]{0,127})?(?:@[a-z\\d]+:[\\da-f]{32,})?$`,
);

export function componentPath(name: string, { settings }: DefaultedModel): Path {
  return [...SETTINGS, 'components', settings.components?.findIndex((component) => component.name === name) ?? -1];
}

/** Where the model sets the image that a component runs. */
export function imagePath(name: ComponentName, image: string, cluster: DefaultedModel): Path {
  const field = customImageField(name, cluster);
  if (field && cluster.settings[field] === image) return [...SETTINGS, field];
  const containers = componentNamed(cluster.settings.components, name)?.containers ?? [];
  const index = containers.findIndex((container) => container.name === name && container.image === image);
  if (index >= 0) return [...componentPath(name, cluster), 'containers', index, 'image'];
  return [...SETTINGS, usesMcrBase(name, cluster) ? 'mcrKubernetesImageBase' : 'kubernetesImageBase'];
}

export function checkImages(context: Context): void {
  const { findings, cluster } = context;
  const components = resolveComponents(cluster);
  for (const name of COMPONENT_NAMES) {
    checkCustomImage(name, context);
    const { image } = ownContainer(componentNamed(components, name));
    if (image === undefined) continue;
    const path = imagePath(name, image, cluster);
    if (!IMAGE.test(image)) {
      const hint =
        image === defaultImage(name, cluster) && !/:v\d/.test(image)
          ? `aks-engine has no image of it for ${cluster.version}: use another version, or give a custom image.`
          : 'Write it like registry.example/path/name:tag, in lower case and with no scheme.';
      // What comes before an "@" may be a password.
      findings.add(
        'malformed-image',
        path,
        `the image of ${name} is malformed: ${image.replace(/^.*@(?=[^@]*\/)/s, '')}`,
        hint,
      );
    } else if (image === defaultImage(name, cluster)) checkBase(name, image, context);
    else if (isCore(name) && isDefaultImage(image, name, cluster) && !customImage(name, cluster)) {
      const message = `${name} stays at ${image}, though the model's version is ${cluster.version}`;
      findings.add('kept-on-upgrade', path, message, 'Give --upgrade, which resets it, or remove the image.');
    }
  }
  checkUnreadFields(context);
  checkBaseFields(context);
}

function checkBase(name: ComponentName, image: string, { findings, cluster }: Context): void {
  const warn = (field: string, message: string, hint: string): void =>
    findings.add('doubtful-image', [...SETTINGS, field], message, hint);
  if (usesMcrBase(name, cluster) && !cluster.mcrImageBase.endsWith('/')) {
    warn('mcrKubernetesImageBase', `no "/" is added to this base, so ${name} gets ${image}`, 'End it with "/".');
  }
  if (!isCore(name) || cluster.imageBaseType !== 'gcr') return;
  if (image.startsWith(`${cluster.imageBase}oss/`)) {
    if (cluster.imageBase === MCR_BASE) return;
    const message = `from 1.33 the type gcr gives paths in MCR's style, under ${cluster.imageBase}oss/v2/`;
    warn('kubernetesImageBaseType', message, 'See that the registry has them, or use custom images.');
  } else if (cluster.imageBase === MCR_BASE) {
    const message = `the type gcr gives names that ${MCR_BASE} does not have`;
    warn('kubernetesImageBaseType', message, 'Set kubernetesImageBase too, or use the type mcr.');
  }
}

function checkCustomImage(name: ComponentName, { findings, cluster }: Context): void {
  const field = customImageField(name, cluster);
  if (field === undefined || !cluster.settings[field]) return;
  const listed = componentNamed(cluster.settings.components, name);
  const first = listed?.containers?.[0];
  const at = componentPath(name, cluster);
  const resolved = componentNamed(resolveComponents(cluster), name);
  if (listed && !first) {
    const message = `aks-engine panics here: ${field} is set, and ${name} is listed with no containers`;
    findings.add('upstream-fails', at, message, `Add "containers": [{"name": "${name}"}], or remove ${field}.`);
  } else if (!resolved?.containers) {
    const reason = resolved?.enabled ? 'is given as data' : 'is disabled';
    const hint = 'Remove it: aks-engine panics when it next reads the apimodel that it generates from this one.';
    findings.add('no-effect', [...SETTINGS, field], `${field} does nothing for ${name}, which ${reason}`, hint);
  } else if (first && first.name !== name) {
    const message = `${field} lands on the first container, "${first.name ?? ''}", and ${name} does not run it`;
    findings.add('wrong-container', [...at, 'containers', 0, 'name'], message, `List the container ${name} first.`);
  } else if (first?.image && first.image !== cluster.settings[field] && !isDefaultImage(first.image, name, cluster)) {
    findings.add(
      'no-effect',
      [...at, 'containers', 0, 'image'],
      `${field} replaces this image`,
      'Keep one of the two.',
    );
  }
}

function checkUnreadFields({ findings, cluster }: Context): void {
  const { settings, model, version } = cluster;
  const read = COMPONENT_NAMES.map((name) => customImageField(name, cluster));
  for (const field of CUSTOM_IMAGE_FIELDS.filter((each) => settings[each])) {
    const at = [...SETTINGS, field];
    if (!read.includes(field)) {
      const hint = usesHyperkube(cluster)
        ? 'Before 1.17, use customHyperkubeImage.'
        : 'From 1.17, use customKubeAPIServerImage, customKubeControllerManagerImage and customKubeSchedulerImage.';
      findings.add(
        'ignored-image-field',
        at,
        `${version} ignores ${field}, and aks-engine's validation refuses it`,
        hint,
      );
    } else if (
      field.startsWith('customKube') &&
      !releaseOf(model.properties?.orchestratorProfile?.orchestratorVersion ?? '')
    ) {
      const message = `aks-engine's validation refuses ${field}: a model without orchestratorVersion counts as older than 1.17`;
      findings.add('upstream-fails', at, message, `Add "orchestratorVersion": "${version}".`);
    }
  }
}

function checkBaseFields({ findings, cluster }: Context): void {
  const { settings, model } = cluster;
  const type = settings.kubernetesImageBaseType;
  if (type && !['mcr', 'gcr'].includes(type)) {
    findings.add('upstream-fails', [...SETTINGS, 'kubernetesImageBaseType'], 'the type must be mcr or gcr', 'Use mcr.');
  }
  const hint = 'Use custom images to pull from another registry.';
  if (cluster.isAzureStack && (settings.kubernetesImageBase || MCR_BASE) !== MCR_BASE) {
    findings.add('no-effect', [...SETTINGS, 'kubernetesImageBase'], `Azure Stack always uses ${MCR_BASE}`, hint);
  }
  const spec = ['properties', 'customCloudProfile', 'azureEnvironmentSpecConfig', 'kubernetesSpecConfig'];
  const base =
    model.properties?.customCloudProfile?.azureEnvironmentSpecConfig?.kubernetesSpecConfig?.mcrKubernetesImageBase;
  if (base && base !== MCR_BASE) {
    findings.add(
      'no-effect',
      [...spec, 'mcrKubernetesImageBase'],
      'aks-engine drops this base as it loads the model',
      hint,
    );
  }
}
