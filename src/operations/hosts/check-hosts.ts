import { InputError } from '../../base/errors.ts';
import { nearestSpan } from '../../documents/document.ts';
import type { Finding } from '../../documents/finding.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { positionAt, type Source } from '../../documents/source.ts';
import { HostFiles } from '../../host/files.ts';
import { findSchedulerManifest } from '../../host/scheduler/scheduler.ts';
import { loadConfigs, type LoadedConfigs, type LoadOptions } from '../configs/load-configs.ts';
import { addressesOf, type HostsOptions } from './addresses.ts';
import type { CheckHostOptions } from './check-host.ts';
import { askEach, withHosts } from './connection.ts';
import { driftFindings } from './drift/drift.ts';
import { isSameFault, mergeFindings, mergeSources } from './findings.ts';
import { configForHost } from './plan-scheduler.ts';
import { requestOf } from './request.ts';

export interface CheckedHosts extends LoadedConfigs {
  /** Where several hosts are given: the findings that are about each. */
  hosts?: { host: string; findings: Finding[] }[];
}

/** Whether this machine is a control-plane host. */
export function runsScheduler(): boolean {
  return Boolean(findSchedulerManifest(new HostFiles()));
}

/** Judges each host; the files in `paths` as they would fare on each; and how the hosts differ. */
export async function checkHosts(
  paths: readonly string[],
  options: CheckHostOptions & HostsOptions & LoadOptions,
): Promise<CheckedHosts> {
  const isAnyGiven = paths.length + addressesOf(options).length > 0 || options.manifest !== undefined;
  if (!isAnyGiven && !runsScheduler()) {
    throw new InputError('there is nothing to check: no path is given, and this machine runs no scheduler', {
      hint: "Give files, folders or '-'; or a control-plane host's files with --root.",
    });
  }
  const request = { ...requestOf(options), now: options.now };
  return withHosts(options, async (hosts) => {
    const inspected = await askEach(hosts, (host) => host.call('inspect', request));
    const first = inspected.find(({ program }) => program)?.program;
    const { kubeVersion, image, fallbackGates } = first ?? options;
    const given = await loadConfigs(paths, { ...options, kubeVersion, image, fallbackGates });
    const proposed = configForHost(given)?.source;
    const settings = hosts.length > 1 ? await askEach(hosts, (host) => host.call('settings', request)) : [];
    const drift = driftFindings(settings.map((each, index) => ({ ...each, host: hosts[index]!.name })));

    const each = await askEach(hosts, async (host, index) => {
      const { findings: own, program } = inspected[index]!;
      const tried = program ? await host.call('tryConfig', proposed, request) : [];
      const isNew = (finding: Finding): boolean =>
        !own.some((old) => old.file === finding.file && isSameFault(old, finding));
      const known = [...own, ...(proposed ? [] : tried), ...(drift[index] ?? []), ...given.findings.filter(isNew)];
      const introduced = tried.filter((finding) => !known.some((old) => isSameFault(old, finding)));
      const placed = proposed ? introduced.map((finding) => placedIn(proposed, finding)) : [];
      return { host: host.name, findings: [...known, ...placed] };
    });
    return {
      findings: mergeFindings(each),
      configs: given.configs,
      sources: mergeSources([...inspected, ...settings, given]),
      hosts: hosts.length > 1 ? each : undefined,
    };
  });
}

/** Moves a finding about the installed config, which does not exist yet, to the same field of the given file. */
function placedIn(source: Source, finding: Finding): Finding {
  const [document] = parseDocuments(source);
  const path = (finding.path.match(/[^.[\]]+/g) ?? []).map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  return { ...finding, file: source.file, ...positionAt(source, nearestSpan(document, path).start) };
}
