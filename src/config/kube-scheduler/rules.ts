import { error, info, warning, type Findings, type RuleTable } from '../../documents/findings.ts';
import type { Target } from './releases.ts';

export const RULES = {
  group: 'kube-scheduler',
  rules: {
    kind: error('The document is not a KubeSchedulerConfiguration.'),
    'api-version': error('The apiVersion is missing, or this release does not serve it.'),
    'unknown-field': error('A field does not exist in this apiVersion and release.'),
    'wrong-type': error('A value is not of the type that its field takes.'),
    'duplicate-key': error('A mapping sets a key twice, directly or through a merge key.'),
    'invalid-value': error('A value is outside what its field allows.'),
    'leader-election': error('The leader election settings cannot work together.'),
    'profile-name': error('A profile has no schedulerName, or shares one.'),
    'unknown-plugin': error('An enabled plugin is not in the stock binary.'),
    'removed-plugin': error('A plugin is gone from this apiVersion or release, or not yet in it.'),
    'wrong-extension-point': error('A plugin is enabled at an extension point that it does not implement.'),
    'duplicate-plugin': error('A plugin is enabled or configured twice.'),
    'conflicting-plugins': error('Two plugins that score the same thing cannot both be enabled.'),
    'queue-sort': error('There is not exactly one queueSort plugin, the same in every profile.'),
    'no-bind-plugin': error('A profile has no bind plugin.'),
    'weight-overflow': error('Score weights add up to less than zero.'),
    'invalid-args': error("A plugin's args are refused."),
    'invalid-extender': error("An extender's weight, verbs or managed resources are refused."),
    'extender-tls': error("An extender's TLS settings cannot be loaded."),
    'dropped-flag': error('The release no longer has a flag that the scheduler is given.'),
    'unknown-flag': error('The scheduler is given a flag that its release never had.'),
    'invalid-flag': error("A flag's value is refused, or an argument is no flag."),
    'feature-gate': error('A feature gate is unknown, removed or locked, or needs another that is off.'),
    'unknown-name': warning('A name under disabled or pluginConfig is not a plugin, so the entry does nothing.'),
    'no-effect': warning('A setting is accepted and then not used.'),
    'zero-is-default': warning('A zero is replaced by the default.'),
    'weight-reset': warning('Naming a default plugin without a weight resets its weight to 1.'),
    'odd-weight': warning('A weight is negative, or beyond the range that pods may use.'),
    'plugin-order': warning('Plugins do not run in the order that the file suggests.'),
    'missing-pre-step': warning('A filter or score runs without the preFilter or preScore that it needs.'),
    'odd-resource': warning('A resource is listed twice, or is not one that the plugin counts.'),
    'matches-no-node': warning('The added node affinity matches no node.'),
    'odd-profile-name': warning('A schedulerName is not valid in the events that the scheduler writes.'),
    'no-default-profile': warning("No profile is default-scheduler, yet the default scheduler's lease is used."),
    'ignored-resources-replaced': warning("Extenders' ignoredByScheduler replaces NodeResourcesFit's own list."),
    'extender-url': warning("An extender's urlPrefix cannot be called."),
    'extender-unverified': warning("enableHTTPS without a CA turns off checks of the extender's certificate."),
    'extender-client-certificate': warning('Half a client key pair is given, so none is sent.'),
    'not-modelled': info('An out-of-tree plugin is neither checked nor simulated.'),
    'newer-release': info('The release is newer than any that Stowage knows.'),
  },
} satisfies RuleTable;

export type RuleName = keyof typeof RULES.rules;

/** What every check is given. */
export interface Context extends Target {
  findings: Findings<RuleName>;
  /** The user said that the binary has this plugin, by naming it or by giving a custom image. */
  isOutOfTree(name: string): boolean;
}
