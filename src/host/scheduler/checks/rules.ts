import type { Findings, RuleTable } from '../../../documents/findings.ts';
import type { Release } from '../../../kube/release.ts';
import type { HostView } from '../../files.ts';
import type { SchedulerPod } from '../scheduler.ts';

export const HOST_RULES = {
  group: 'host',
  rules: {
    manifest: { severity: 'error', description: "The scheduler's manifest is not a Pod that the kubelet would run." },
    'not-mounted': {
      severity: 'error',
      description: 'A file that the scheduler opens at start is outside every mount.',
    },
    'missing-file': {
      severity: 'error',
      description: 'A file that the scheduler opens, or a hostPath that must exist, is not on the host.',
    },
    'unreadable-file': {
      severity: 'error',
      description: "The pod's user cannot read a file that it opens, or enter its folder.",
    },
    'api-reference': {
      severity: 'error',
      description: 'A static pod names a ConfigMap, a Secret or another API object. A warning before 1.34.',
    },
    'managed-manifest': {
      severity: 'error',
      description: 'A distribution such as RKE2 or Talos writes the manifest, so a change to it would not hold.',
    },
    'no-kubeconfig': {
      severity: 'error',
      description: 'The config names no kubeconfig, and --config silences the flag.',
    },
    'dropped-flag': { severity: 'error', description: 'The release no longer has a flag of the manifest.' },
    'unknown-flag': { severity: 'error', description: 'The manifest has a flag that its release never had.' },
    'invalid-flag': { severity: 'error', description: "A flag's value is refused, or an argument is no flag." },
    'feature-gate': {
      severity: 'error',
      description: 'A feature gate is unknown, removed or locked, or needs another that is off.',
    },
    'key-pair': {
      severity: 'error',
      description: "An extender's certFile and keyFile are not a certificate and its key.",
    },
    'silenced-flag': {
      severity: 'warning',
      description: 'A flag is ignored beside --config, and the config says otherwise.',
    },
    'overriding-flag': { severity: 'warning', description: 'A leader election flag overrides what the config says.' },
    'repeated-config': {
      severity: 'warning',
      description: '--config is given more than once, and only the last counts.',
    },
    'stale-config': {
      severity: 'warning',
      description: 'The config was edited after the manifest, so the scheduler may run an older one.',
    },
    'stray-manifest': {
      severity: 'warning',
      description: 'Another file in the manifests folder defines the same pod. It refuses a change.',
    },
    'shared-lease': {
      severity: 'warning',
      description: 'Another scheduler or a controller manager competes for the lease. It refuses a restart.',
    },
    'ca-key-mounted': { severity: 'warning', description: "The scheduler can read the cluster CA's private key." },
    'key-mode': { severity: 'warning', description: 'Other users of the host can read a private key.' },
    'certificate-expiry': {
      severity: 'warning',
      description: "An extender's client certificate has expired, or will within 30 days.",
    },
    'extender-blocks-itself': {
      severity: 'warning',
      description: 'A mandatory extender is asked about every pod, its own too.',
    },
    'extender-dns': {
      severity: 'warning',
      description: "An extender's URL needs cluster DNS, which the pod does not use.",
    },
    'api-server-name': {
      severity: 'warning',
      description: "The scheduler expects TAS's certificate to have a name of the API server.",
    },
    'unverifiable-server': {
      severity: 'warning',
      description: 'The change makes the scheduler expect a certificate that the running TAS may not have.',
    },
    'extender-lost': { severity: 'warning', description: 'The change drops an extender. It needs --discard.' },
    'profile-lost': { severity: 'warning', description: 'The change drops a profile. It needs --discard.' },
    'policy-lost': {
      severity: 'warning',
      description: 'The change drops some or all of a legacy Policy. It needs --discard.',
    },
    'key-replaced': {
      severity: 'warning',
      description: 'The change replaces a key or a certificate that Stowage did not make. It needs --discard.',
    },
    'config-replaced': {
      severity: 'warning',
      description:
        'The config that the manifest names is not on the host, and the change starts a new one. It needs --discard.',
    },
    'other-release': {
      severity: 'warning',
      description: "The change is for another release than the image's tag shows.",
    },
    'unfinished-change': { severity: 'warning', description: 'A change to the host was cut short, or is running now.' },
    'config-drift': { severity: 'warning', description: "The scheduler's effective config differs between hosts." },
    'flag-drift': { severity: 'warning', description: "A component's flag differs between hosts." },
    'image-drift': { severity: 'warning', description: "A component's image differs between hosts, or one lacks it." },
    'certificate-drift': {
      severity: 'warning',
      description: "A CA, or a client certificate's subject or signer, differs between hosts.",
    },
    'probe-failed': {
      severity: 'warning',
      description: 'An extender was called, and could not be reached as the config says.',
    },
    'probe-passed': { severity: 'info', description: 'An extender was called, and answered.' },
    'policy-converted': { severity: 'info', description: 'The change converts a legacy Policy to a config.' },
    'config-adopted': {
      severity: 'info',
      description: 'The change puts to use a config that was already at its path.',
    },
    'server-certificate': { severity: 'info', description: 'The change adds TAS, which then needs its certificate.' },
    'cluster-dns': { severity: 'info', description: "The change makes the scheduler depend on the cluster's DNS." },
  },
} satisfies RuleTable;

export type RuleName = keyof typeof HOST_RULES.rules;

/** What every check is given. Keep positions out of messages: faults before and after an edit are matched by message. */
export interface Context {
  view: HostView;
  scheduler: SchedulerPod;
  release: Release;
  now: Date;
  inManifest: Findings<RuleName>;
  /** Absent when the scheduler has no config that can be read. */
  inConfig: Findings<RuleName> | undefined;
}
