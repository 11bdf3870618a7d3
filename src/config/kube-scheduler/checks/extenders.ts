import type { Path } from '../../../documents/document.ts';
import { isExtendedResource, isQualifiedName } from '../../../kube/validation.ts';
import type { Infer } from '../../schema/schema.ts';
import { NODE_RESOURCES_FIT } from '../args/node-resources-fit.ts';
import { ignoredByScheduler, type Profile } from '../profile.ts';
import type { Context } from '../rules.ts';
import type { WrittenExtender } from '../schema.ts';
import { checkTls } from './extender-tls.ts';
import { repeatedNames } from './repeats.ts';

export function checkExtenders(extenders: WrittenExtender[], profiles: Profile[], context: Context): void {
  for (const [index, extender] of extenders.entries()) {
    const path = ['extenders', index];
    checkCalls(extender, path, context);
    checkTls(extender, path, context);
    if (extender.bindVerb && extenders.findIndex(({ bindVerb }) => bindVerb) < index) {
      context.findings.add(
        'invalid-extender',
        [...path, 'bindVerb'],
        'only one extender can bind',
        'Keep one bindVerb.',
      );
    }
  }
  checkManagedResources(extenders, context);
  const ignored = ignoredByScheduler(extenders);
  if (ignored.length > 0) for (const profile of profiles) checkIgnored(ignored, profile, context);
}

function checkCalls(extender: WrittenExtender, path: Path, { findings }: Context): void {
  const { urlPrefix = '', filterVerb, prioritizeVerb, preemptVerb, bindVerb, weight = 0, httpTimeout } = extender;
  if (prioritizeVerb && weight <= 0) {
    findings.add(
      'invalid-extender',
      [...path, 'weight'],
      'an extender with a prioritizeVerb needs a positive weight',
      'Set weight: 1.',
    );
  } else if (!prioritizeVerb && weight !== 0) {
    findings.add(
      'no-effect',
      [...path, 'weight'],
      'weight counts only with a prioritizeVerb',
      'Add the verb, or remove the weight.',
    );
  }
  if (!(filterVerb || prioritizeVerb || preemptVerb || bindVerb)) {
    findings.add(
      'no-effect',
      path,
      'the extender has no verb, so it is never called',
      'Set filterVerb or another verb.',
    );
  } else if (!/^https?:\/\/[^\s/]\S*$/i.test(urlPrefix) || !URL.canParse(urlPrefix)) {
    const message = 'urlPrefix is not an http or https URL, so every call to the extender fails';
    findings.add('extender-url', [...path, 'urlPrefix'], message, 'Write it like http://127.0.0.1:8888/scheduler.');
  }
  if (httpTimeout === '0s') {
    findings.add(
      'zero-is-default',
      [...path, 'httpTimeout'],
      'an httpTimeout of 0 means the default, 5s',
      'Give the limit you want.',
    );
  }
}

function checkManagedResources(extenders: WrittenExtender[], { findings }: Context): void {
  const managed = extenders.flatMap(({ managedResources = [] }, extender) =>
    managedResources.map(({ name }, index) => ({
      name,
      path: ['extenders', extender, 'managedResources', index, 'name'],
    })),
  );
  for (const { name, path } of managed) {
    if (isQualifiedName(name) && isExtendedResource(name)) continue;
    const hint = 'Use a name under a domain other than kubernetes.io, such as example.com/licence.';
    findings.add('invalid-extender', path, `"${name}" is not an extended resource`, hint);
  }
  for (const { name, index } of repeatedNames(managed)) {
    findings.add(
      'invalid-extender',
      managed[index]?.path ?? [],
      `${name} is managed twice`,
      'List it once, under one extender.',
    );
  }
}

function checkIgnored(ignored: string[], profile: Profile, context: Context): void {
  const { findings, release } = context;
  const fit = profile.pluginConfig.find(({ name }) => name === NODE_RESOURCES_FIT.plugin);
  if (release < 22) {
    if (!fit || fit.isDefault) return;
    const message = "before 1.22, NodeResourcesFit cannot have args beside an extender's ignoredByScheduler";
    findings.add(
      'duplicate-plugin',
      [...fit.path, 'name'],
      message,
      'List those resources under ignoredResources instead.',
    );
  } else if (!fit) {
    const message = `an extender sets ignoredByScheduler, which needs NodeResourcesFit, and ${profile.schedulerName} disables it`;
    findings.add(
      'invalid-extender',
      [...profile.path, 'plugins'],
      message,
      'Enable the plugin, or remove ignoredByScheduler.',
    );
  } else {
    const written: Infer<typeof NODE_RESOURCES_FIT.schema> = fit.typed?.written ?? {};
    const lost = written.ignoredResources?.filter((name) => !ignored.includes(name));
    if (!lost?.length) return;
    findings.add(
      'ignored-resources-replaced',
      [...fit.path, 'args', 'ignoredResources'],
      `the extenders' ignoredByScheduler replaces this list, so it no longer ignores ${lost.join(', ')}`,
      "Remove ignoredByScheduler and list the extenders' resources here, or use ignoredResourceGroups.",
    );
  }
}
