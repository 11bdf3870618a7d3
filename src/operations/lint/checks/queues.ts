// Which plugins read which field is as in pkg/scheduler/plugins in Volcano.
import type { LoadedConfig } from '../../../config/programs.ts';
import { findPlugin, type ResolvedVolcano } from '../../../config/volcano/resolved.ts';
import type { Queue } from '../../../kube/objects/volcano.ts';
import type { Inventory } from '../inventory.ts';
import type { ObjectProblem } from '../problem.ts';

interface QueueField {
  name: keyof Queue['spec'];
  /** It has a value other than the one that Volcano gives a queue by itself. */
  isSet: (spec: Queue['spec']) => boolean;
  readers: string[];
  /** A reader needs enableHierarchy. */
  isOfTree?: boolean;
}

const hasKeys = (value: object | undefined): boolean => Object.keys(value ?? {}).length > 0;
const SHARING = ['proportion', 'capacity'];

const FIELDS: readonly QueueField[] = [
  { name: 'capability', isSet: ({ capability }) => hasKeys(capability), readers: SHARING },
  { name: 'guarantee', isSet: ({ guarantee }) => hasKeys(guarantee?.resource), readers: SHARING },
  { name: 'deserved', isSet: ({ deserved }) => hasKeys(deserved), readers: ['capacity'] },
  { name: 'weight', isSet: ({ weight = 1 }) => weight > 1, readers: ['proportion'] },
  { name: 'priority', isSet: ({ priority }) => !!priority, readers: SHARING },
  { name: 'affinity', isSet: ({ affinity }) => hasKeys(affinity), readers: ['nodegroup'] },
  {
    name: 'parent',
    isSet: ({ parent }) => !!parent && parent !== 'root',
    readers: ['capacity', 'nodegroup'],
    isOfTree: true,
  },
];

/** With several confs, a field passes if any of them reads it. */
export function checkQueues(inventory: Inventory, configs: readonly LoadedConfig[]): ObjectProblem[] {
  const confs = configs.filter((config) => config.kind === 'volcano');
  // An extender is sent the whole queue.
  if (!confs[0] || confs.some(({ resolved }) => findPlugin(resolved, 'extender'))) return [];
  const { file, resolved: first } = confs[0];
  const unread = FIELDS.filter((field) => !confs.some(({ resolved }) => reads(resolved, field)));
  // The scheduler fills in the root queue's fields itself.
  const queues = inventory.list('Queue').filter(({ isJudged, subject }) => isJudged && subject.name !== 'root');
  return queues.flatMap(({ object, subject }) =>
    unread
      .filter(({ isSet }) => isSet(object.spec))
      .map((field) => ({
        rule: 'unread-queue-field',
        subject,
        path: ['spec', field.name],
        message: `no plugin in ${file} reads ${field.name}, so it is not enforced`,
        hint: hintFor(field, first),
      })),
  );
}

function reads(conf: ResolvedVolcano, { readers, isOfTree }: QueueField): boolean {
  return readers.some((name) => {
    const plugin = findPlugin(conf, name);
    return plugin !== undefined && (!isOfTree || plugin.enabled.has('hierarchy'));
  });
}

function hintFor({ name, readers, isOfTree }: QueueField, conf: ResolvedVolcano): string {
  if (name === 'weight' && findPlugin(conf, 'capacity')) return 'Set deserved instead, which capacity reads.';
  if (name === 'deserved' && findPlugin(conf, 'proportion'))
    return 'Set weight or guarantee instead, or replace the plugin proportion with capacity.';
  if (isOfTree) return 'Use the plugin capacity with enableHierarchy: true, or remove the field.';
  return `Add the plugin ${readers.join(' or ')} to the conf, or remove the field.`;
}
