import { isDeepStrictEqual } from 'node:util';
import { hideSecrets } from '../../../base/secrets.ts';
import type { Finding } from '../../../documents/finding.ts';
import { HOST_RULES } from '../../../host/scheduler/checks/rules.ts';
import { fileFinding } from '../../configs/file-finding.ts';
import { differences, withoutSecrets } from '../../plans/config-changes.ts';
import type { HostSettings, Place, Setting } from './settings.ts';

type NamedHost = HostSettings & { host: string };
type Rule = Setting['rule'] | 'config-drift';

const SHOWN_DIFFERENCES = 3;
const WIDEST_VALUE = 60;

const HINTS: Record<Rule, string> = {
  'config-drift': 'Pods are placed differently whenever the leader changes. Apply one config to all the hosts.',
  'flag-drift': 'Make the manifests agree, unless the hosts are meant to differ.',
  'image-drift': 'Finish the upgrade, or make the manifests agree.',
  'certificate-drift': "Copy the others' CA to this host, or issue its certificate again as theirs were.",
};

/** For each host, how it differs from most of the others. In a tie, the host that was given first counts as right. */
export function driftFindings(hosts: readonly NamedHost[]): Finding[][] {
  const found = new Map(hosts.map((host): [NamedHost, Finding[]] => [host, []]));
  const report = (host: NamedHost, rule: Rule, place: Place, message: string): void => {
    found.get(host)!.push({ ...fileFinding(HOST_RULES, rule, place.file, message, HINTS[rule]), ...place });
  };

  const configured = hosts.filter(({ config }) => config);
  for (const { host, usual } of outliers(configured, ({ config }) => config!.value)) {
    const message = `the scheduler's config on ${host.host} differs from that on ${namesOf(usual)}: ${describe(usual[0]!, host)}`;
    report(host, 'config-drift', host.config!.place, message);
  }

  const settings = new Map(hosts.flatMap((host) => host.settings.map((each) => [each.name, each])));
  for (const { rule, owner, name } of settings.values()) {
    const on = (host: NamedHost): Setting | undefined => host.settings.find((each) => each.name === name);
    const shown = (host: NamedHost): string => (on(host) ? on(host)!.shown || 'empty' : 'missing');
    const owning = hosts.filter(({ owners }) => owners.has(owner));
    for (const { host, usual } of outliers(owning, (each) => on(each)?.digest)) {
      const message = `${name} is ${shown(host)} on ${host.host}, but ${shown(usual[0]!)} on ${namesOf(usual)}`;
      report(host, rule, on(host)?.place ?? host.owners.get(owner)!, message);
    }
  }
  return [...found.values()];
}

/** The hosts whose value is not the commonest, each with those whose value is. */
function outliers(
  hosts: readonly NamedHost[],
  valueOf: (host: NamedHost) => unknown,
): { host: NamedHost; usual: NamedHost[] }[] {
  const [usual = []] = hosts
    .map((host) => hosts.filter((other) => isDeepStrictEqual(valueOf(host), valueOf(other))))
    .sort((a, b) => b.length - a.length);
  return hosts.filter((host) => !usual.includes(host)).map((host) => ({ host, usual }));
}

function describe(usual: NamedHost, odd: NamedHost): string {
  const brief = (value: unknown): string => {
    const text = value === null ? 'not set' : hideSecrets(JSON.stringify(value));
    return text.length > WIDEST_VALUE ? `${text.slice(0, WIDEST_VALUE - 1)}…` : text;
  };
  const all = differences(usual.config!.value, odd.config!.value, []).map(withoutSecrets);
  const shown = all
    .slice(0, SHOWN_DIFFERENCES)
    .map(({ path, before, after }) => `${path.join('.')} is ${brief(after)} in place of ${brief(before)}`);
  return [...shown, ...(all.length > shown.length ? [`and ${all.length - shown.length} more`] : [])].join('; ');
}

function namesOf(hosts: readonly NamedHost[]): string {
  return hosts.map(({ host }) => host).join(', ');
}
