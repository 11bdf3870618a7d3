// Finds the added webhooks and admission policies that are modelled or change no result, as in Volcano's installer.
import { hash } from 'node:crypto';
import { ownValue } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { asWritten } from '../../controllers/operators/operator.ts';
import { isMapping } from '../../documents/document.ts';
import type { Mapping } from '../../snapshot/decoders/decoder.ts';

/** No controller makes these, so what judges them matters only if one is added. */
const KINDS_OF_USERS: Readonly<Record<string, string>> = {
  'scheduling.volcano.sh/queues': 'Queue',
  'topology.volcano.sh/hypernodes': 'HyperNode',
  'flow.volcano.sh/jobflows': 'JobFlow',
  'batch.volcano.sh/cronjobs': 'CronJob',
};
/** Volcano's webhooks that every simulation plays. Those for pods are off by default, and are not among them. */
const MODELLED_WEBHOOKS = new Set([
  'mutatejob.volcano.sh /jobs/mutate',
  'validatejob.volcano.sh /jobs/validate',
  'validatepodgroup.volcano.sh /podgroups/validate',
  'mutatequeue.volcano.sh /queues/mutate',
  'validatequeue.volcano.sh /queues/validate',
  'validatehypernodes.volcano.sh /hypernodes/validate',
  'validatecronjob.volcano.sh /cronjobs/validate',
  'validatejobflow.volcano.sh /jobflows/validate',
]);
/** The policies and the binding of 1.15 and 1.16, by `digestOf` their spec: an edited one may do anything. */
const SHIPPED: Readonly<Record<string, string>> = {
  '953a3ebefef18691': 'job-validation-policy',
  '50d103dd6de56ae7': 'podgroup-validation-policy',
  '1892259796dcd2be': 'volcano-job-mutation-policy',
  '08a47226c02893e4': 'pod-validation-policy',
  f7dfde751b1d1c1e: 'volcano-podgroup-mutation-policy',
  '32f06d1a23e96a5e': 'volcano-pod-mutation-policy',
  '22488cd3cfeb8b1c': 'volcano-pod-mutation-binding',
};
/** These stand in for the webhooks above. */
const MODELLED_POLICIES = ['job-validation-policy', 'podgroup-validation-policy', 'volcano-job-mutation-policy'];
const [POD_POLICY, POD_BINDING] = ['volcano-pod-mutation-policy', 'volcano-pod-mutation-binding'];
/** These are not modelled, but act only on an object that has this word, or in a namespace that has. */
const TRIGGERS: Readonly<Record<string, string>> = {
  'pod-validation-policy': 'volcano.sh/jdb-',
  'volcano-podgroup-mutation-policy': 'scheduling.volcano.sh/queue-name',
};

/** Which of Volcano's own an object is, if any. */
type Recognise = (object: Added[number] | undefined) => string | undefined;

const bySpec: Recognise = (object) => ownValue(SHIPPED, digestOf(asWritten(object?.spec)));

/** Whether the word may be in an object of the simulation, other than in an admission policy. */
type Mentions = (word: string) => boolean;

const isAdmission = ({ apiVersion }: { apiVersion?: unknown }): boolean =>
  String(apiVersion).startsWith('admissionregistration.k8s.io/');

const itemsOf = (list: unknown): Mapping[] => (Array.isArray(list) ? list.map(asWritten) : []);

type Added = readonly { apiVersion?: unknown; kind?: unknown; metadata?: unknown; spec?: unknown }[];

/** It searches the objects once, when it is first asked, for all the words that a policy can ask about. */
export function mentionsIn(cluster: Cluster, added: Added): Mentions {
  const search = (): Set<string> => {
    const [words, found] = [Object.values(TRIGGERS), new Set<string>()];
    const look = (value: object): void => {
      const text = JSON.stringify(value, (_, each: unknown) => (typeof each === 'bigint' ? 0 : each));
      for (const word of words) if (text.includes(word)) found.add(word);
    };
    for (const object of added) if (!isAdmission(object)) look(object);
    for (const object of cluster.objects.all()) look(object);
    for (const { annotations } of cluster.pods.values()) if (annotations) look(annotations);
    return found;
  };
  let found: Set<string> | undefined;
  return (word) => (found ??= search()).has(word);
}

function policyOf(binding: Mapping, added: Added): Added[number] | undefined {
  const { policyName } = asWritten(binding['spec']);
  return added.findLast(
    ({ kind, metadata }) => `${String(kind)}Binding` === binding['kind'] && asWritten(metadata)['name'] === policyName,
  );
}

/** Whether it is the binding that puts Volcano's policy for pods in force. */
export function bindsVolcanoPodPolicy(raw: Mapping, added: Added, recognise = bySpec): boolean {
  return isAdmission(raw) && recognise(raw) === POD_BINDING && recognise(policyOf(raw, added)) === POD_POLICY;
}

/** Whether a result need not list it. `added` has all the objects that are added with it. */
export function isHarmlessAdmission(
  raw: Mapping,
  added: Added,
  mentions: Mentions = () => true,
  recognise = bySpec,
): boolean {
  if (!isAdmission(raw)) return false;
  const [kind, spec] = [String(raw['kind']), asWritten(raw['spec'])];
  const judgesNothing = (rules: unknown): boolean =>
    Array.isArray(rules) &&
    itemsOf(rules)
      .flatMap(resourcesOf)
      .every((resource) => {
        const judged = ownValue(KINDS_OF_USERS, resource);
        return judged !== undefined && !added.some((each) => each.kind === judged);
      });

  if (kind.endsWith('WebhookConfiguration')) {
    return itemsOf(raw['webhooks']).every(({ name, clientConfig, rules }) => {
      const { path } = asWritten(asWritten(clientConfig)['service']);
      return MODELLED_WEBHOOKS.has(`${String(name)} ${String(path)}`) || judgesNothing(rules);
    });
  }
  if (kind.endsWith('Binding')) {
    const policy = policyOf(raw, added);
    if (recognise(policy) === POD_POLICY) return bindsVolcanoPodPolicy(raw, added, recognise);
    return policy !== undefined && isHarmlessAdmission(policy, added, mentions, recognise);
  }
  const name = recognise(raw) ?? '';
  if (name === POD_POLICY || MODELLED_POLICIES.includes(name)) return true;
  const trigger = ownValue(TRIGGERS, name);
  if (trigger) return !mentions(trigger);
  return judgesNothing(asWritten(spec['matchConstraints'])['resourceRules']);
}

function resourcesOf({ apiGroups, resources }: Mapping): string[] {
  return [apiGroups].flat().flatMap((group) => [resources].flat().map((each) => `${String(group)}/${String(each)}`));
}

/** The same whatever the order of the keys. */
function digestOf(spec: Mapping): string {
  const sorted = (_: string, value: unknown): unknown =>
    isMapping(value) ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
  return hash('sha256', JSON.stringify(spec, sorted)).slice(0, 16);
}
