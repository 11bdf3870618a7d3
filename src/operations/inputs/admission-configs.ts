// Finds the added webhooks and admission policies that change no result, such as those of Volcano's installer.
import { hash } from 'node:crypto';
import { ownValue } from '../../base/collections.ts';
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
/** The policies that stand in for those in 1.15 and 1.16, by `digestOf` their spec: an edited one may do anything. */
const MODELLED_POLICIES = new Set([
  '953a3ebefef18691', // job-validation-policy
  '50d103dd6de56ae7', // podgroup-validation-policy
  '1892259796dcd2be', // volcano-job-mutation-policy
]);
/** Its optional policies, which act only on an object that has one of these words, or in a namespace that has. */
const TRIGGERS: Readonly<Record<string, readonly string[]>> = {
  '08a47226c02893e4': ['volcano.sh/jdb-'], // pod-validation-policy
  '32f06d1a23e96a5e': ['volcano.sh/resource-group', 'volcano-system'], // volcano-pod-mutation-policy
  f7dfde751b1d1c1e: ['scheduling.volcano.sh/queue-name'], // volcano-podgroup-mutation-policy
};

/** Whether any of the words may be in an object of the simulation, other than in an admission policy. */
export type Mentions = (words: readonly string[]) => boolean;

export const isAdmission = ({ apiVersion }: { apiVersion?: unknown }): boolean =>
  String(apiVersion).startsWith('admissionregistration.k8s.io/');

const itemsOf = (list: unknown): Mapping[] => (Array.isArray(list) ? list.map(asWritten) : []);

/** `added` has all the objects that are added with it. */
export function isHarmlessAdmission(
  raw: Mapping,
  added: readonly { kind?: unknown; metadata?: unknown }[],
  mentions: Mentions = () => true,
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
    const policy = added.findLast(
      (each) => `${String(each.kind)}Binding` === kind && asWritten(each.metadata)['name'] === spec['policyName'],
    );
    return policy !== undefined && isHarmlessAdmission(policy, added, mentions);
  }
  const triggers = ownValue(TRIGGERS, digestOf(spec));
  if (triggers) return !mentions(triggers);
  return MODELLED_POLICIES.has(digestOf(spec)) || judgesNothing(asWritten(spec['matchConstraints'])['resourceRules']);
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
