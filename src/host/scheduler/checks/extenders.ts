import { isApiServerName } from '../api-server-names.ts';
import { hasClusterDns } from '../dns.ts';
import { extendersOf, needsClusterDns } from '../extenders.ts';
import { presetOf } from '../presets/table.ts';
import { USE_OWN_NAME } from '../presets/tas.ts';
import type { Context } from './rules.ts';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function checkExtenders({ view, scheduler, inConfig }: Context): void {
  if (inConfig === undefined) return;
  for (const extender of extendersOf(inConfig.document.value)) {
    const { at, url, isMandatory, resources } = extender;
    if (url === undefined) continue;
    if (needsClusterDns(extender) && !hasClusterDns(scheduler)) {
      const message = `the scheduler cannot resolve ${url.hostname}: its pod uses the host's DNS`;
      const hint = 'Set dnsPolicy: ClusterFirstWithHostNet in the manifest, as `stowage apply` does.';
      inConfig.add('extender-dns', [...at, 'urlPrefix'], message, hint);
    }
    const { serverName } = extender;
    if (
      presetOf(extender) === 'tas' &&
      url.protocol === 'https:' &&
      isApiServerName(view, scheduler.manifest, serverName)
    ) {
      const message = `the scheduler expects TAS to have a certificate for ${serverName}, with which its holder can pose as the API server`;
      inConfig.add('api-server-name', [...at, 'tlsConfig', 'serverName'], message, USE_OWN_NAME);
    }
    const isSidecar = LOOPBACK.test(url.hostname) && scheduler.pod.spec.containers.length > 1;
    if (isMandatory && resources.length === 0 && !isSidecar) {
      const message = `while the extender at ${url.host} is down no pod can be scheduled, not even its own`;
      const hint =
        'List its managedResources, set ignorable: true, or run it where no scheduler is needed, as a static pod.';
      inConfig.add('extender-blocks-itself', at, message, hint);
    }
  }
}
