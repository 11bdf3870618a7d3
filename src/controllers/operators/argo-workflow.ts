// Matches workflow/controller/workflowpod.go and workflow/executor/resource.go in Argo Workflows 4.1.
import { InputError } from '../../base/errors.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { generatedUid } from '../../kube/names.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { defaulted, finished, list, record, type Mapping } from '../../snapshot/decoders/decoder.ts';
import { decodeWith, normalizeAs, normalizeObject } from '../../snapshot/normalize.ts';
import { callsIn, checkFields, NotFollowed, stepsOf, variablesOf, type Step } from './argo-steps.ts';
import { asWritten, type JobMaker, type Lookup, type Metadata } from './operator.ts';
import { objectsAtOnce } from './rooms.ts';

export const ARGO_GROUP = 'argoproj.io';

/** The fields that are followed, and those that neither add a pod nor shape one. */
const SHARED_FIELDS =
  'nodeSelector|affinity|tolerations|schedulerName|volumes|serviceAccountName|automountServiceAccountToken|' +
  'activeDeadlineSeconds|retryStrategy|parallelism|synchronization|securityContext|hostAliases|metrics';
const SPEC_FIELDS = new RegExp(
  `^(${SHARED_FIELDS}|entrypoint|templates|arguments|workflowTemplateRef|podMetadata|podPriorityClassName|suspend|` +
    'priority|imagePullSecrets|ttlStrategy|podGC|archiveLogs|artifactRepositoryRef|dnsPolicy|dnsConfig|workflowMetadata)$',
);
const TEMPLATE_FIELDS = new RegExp(
  `^(${SHARED_FIELDS}|name|inputs|outputs|metadata|annotations|container|script|resource|sidecars|initContainers|` +
    'priorityClassName|timeout|archiveLocation|memoize)$',
);

const itemsOf = (holder: Mapping, key: string): readonly Mapping[] =>
  record<Record<string, readonly Mapping[] | undefined>>({ [key]: list(asWritten) })(holder)![key] ?? [];
const templatesIn = record<{ templates: readonly Mapping[] }>({
  templates: defaulted(list(finished(asWritten, (template) => callsIn(template) && template)), []),
});

/** The spec, over that of the WorkflowTemplate that it names. */
function wholeSpec(own: Mapping, lookup: Lookup): { spec: Mapping; templates: readonly Mapping[] } {
  const { name, clusterScope } = asWritten(own['workflowTemplateRef']);
  const kind = clusterScope ? 'ClusterWorkflowTemplate' : 'WorkflowTemplate';
  const found = typeof name === 'string' ? lookup(kind, name) : {};
  if (!found) throw new NotFollowed(`its ${kind} ${String(name)} is not among the added files`);
  const base = asWritten(found['spec']);
  const parameters = variablesOf('', base['arguments'], own['arguments']).map(([key, value]) => ({ name: key, value }));
  const spec = { ...base, ...own, arguments: { parameters } };
  checkFields(spec, SPEC_FIELDS);
  return { spec, ...templatesIn(spec)! };
}

/** What Argo's own containers request is a setting of its controller, and nothing by default. */
function podOf({ template, caller }: Step, spec: Mapping, { name, namespace }: Metadata, serial: number): KubeObject {
  const inherited = (key: string): unknown => template[key] ?? caller?.[key] ?? spec[key];
  const merged = (key: string): Mapping => ({
    ...asWritten(asWritten(spec['podMetadata'])[key]),
    ...asWritten(asWritten(template['metadata'])[key]),
  });
  const main = { ...asWritten(template['container'] ?? template['script']), name: 'main' };
  const [sidecars, initContainers] = [itemsOf(template, 'sidecars'), itemsOf(template, 'initContainers')];
  const mounts = [main as Mapping, ...sidecars, ...initContainers].flatMap((each) => itemsOf(each, 'volumeMounts'));
  const volumes = [template, spec].flatMap((each) => itemsOf(each, 'volumes'));
  return normalizeAs('Pod', {
    metadata: {
      name: `${name}-${String(template['name']).toLowerCase()}-${serial}`,
      namespace,
      labels: { ...merged('labels'), 'workflows.argoproj.io/workflow': name },
      annotations: merged('annotations'),
      ownerReferences: [
        {
          apiVersion: `${ARGO_GROUP}/v1alpha1`,
          kind: 'Workflow',
          name,
          uid: generatedUid(`Workflow ${namespace}/${name}`),
          controller: true,
        },
      ],
    },
    spec: {
      ...Object.fromEntries(['nodeSelector', 'affinity', 'tolerations'].map((key) => [key, inherited(key)])),
      schedulerName: template['schedulerName'] ?? spec['schedulerName'],
      priorityClassName: template['priorityClassName'] ?? spec['podPriorityClassName'],
      containers: [main, ...sidecars],
      initContainers,
      volumes: [...new Set(mounts.map((mount) => volumes.find((volume) => volume['name'] === mount['name'])))],
    },
  });
}

function resourceOf({ action, manifest }: Mapping, { name, namespace }: Metadata, serial: number): KubeObject[] {
  if (action === 'get') return [];
  if (typeof action !== 'string') throw new NotFollowed('a resource in it has no action');
  if (action !== 'create' && action !== 'apply') throw new NotFollowed(`it has the action ${action}`);
  const [{ value, fault }, ...more] = parseDocuments({
    file: name,
    text: typeof manifest === 'string' ? manifest : '',
  });
  if (fault || !value || more.length > 0) throw new NotFollowed('a manifest in it is not one object');
  const raw = asWritten(value);
  // Another Workflow may have the same generateName.
  const seed = parseInt(generatedUid(name).slice(0, 5), 16) + serial;
  const object = normalizeObject({ ...raw, metadata: { namespace, ...asWritten(raw['metadata']) } }, seed);
  if (object?.kind === 'VolcanoJob' || object?.kind === 'Job' || object?.kind === 'Pod') return [object];
  throw new NotFollowed(`it creates a ${String(raw['kind'])}`);
}

function objectsOf(step: Step, spec: Mapping, metadata: Metadata, serial: number): KubeObject[] {
  const { template } = step;
  checkFields(template, TEMPLATE_FIELDS);
  if (!['container', 'script', 'resource'].some((key) => template[key]))
    throw new NotFollowed(`its template ${String(template['name'])} runs nothing`);
  const unknown = (made: unknown): void => {
    const [variable] = /\{\{[^{}]{0,99}\}\}/.exec(JSON.stringify(made)) ?? [];
    if (variable) throw new NotFollowed(`only a run can tell ${variable}`);
  };
  try {
    const created = template['resource'] ? resourceOf(asWritten(template['resource']), metadata, serial) : [];
    const objects = [podOf(step, spec, metadata, serial), ...created];
    unknown(objects);
    return objects;
  } catch (error) {
    if (error instanceof InputError) unknown(template);
    throw error;
  }
}

/** Whether all that the step made is gone once it has ended. What a manifest creates may run on. */
function freesItsRoom({ template: { resource } }: Step): boolean {
  return !resource || /Completed|succeeded/i.test(JSON.stringify(asWritten(resource)['successCondition'] ?? ''));
}

function objectsAtMost(metadata: Metadata, own: Mapping, lookup: Lookup): KubeObject[] {
  const { spec, templates } = wholeSpec(own, lookup);
  if (spec['suspend'] === true) return [];
  const { name, namespace } = metadata;
  const globals = new Map([
    ...Object.entries({ name, namespace, uid: generatedUid(`Workflow ${namespace}/${name}`) }).map(
      ([key, value]) => [`workflow.${key}`, value] as const,
    ),
    ...variablesOf('workflow.parameters.', spec['arguments']),
  ]);
  const entrypoint = typeof spec['entrypoint'] === 'string' ? spec['entrypoint'] : undefined;
  return objectsAtOnce(
    stepsOf(entrypoint, spec, templates, globals),
    (step, serial) => objectsOf(step, spec, metadata, serial),
    (earlier, { after }) => after.has(earlier) && freesItsRoom(earlier),
  );
}

export const argoWorkflow: JobMaker<Mapping> = {
  group: ARGO_GROUP,
  kind: 'Workflow',
  spec: finished(asWritten, (spec) => templatesIn(spec) && spec),
  // As a decoder, so that a fault in a field names the Workflow.
  jobsOf: (metadata, spec, lookup) =>
    decodeWith<KubeObject[] | string>(
      () => {
        try {
          return objectsAtMost(metadata, spec, lookup);
        } catch (error) {
          if (error instanceof NotFollowed) return error.message;
          throw error;
        }
      },
      'Workflow',
      { metadata },
    ),
};
