import { parseRelease, type Release } from '../../kube/release.ts';
import { OLDEST_RELEASE } from './releases.ts';

/** Distributions' names for upstream's binary: `kube-scheduler-amd64`, `hyperkube`, `rancher/hardened-kubernetes`, k3s. */
const STOCK_NAME = /^(kube-scheduler(-\w+)?|hyperkube(-\w+)?|(hardened-)?kubernetes|k3s|k0s)$/;

/** What an image reference shows. `custom` is only for plain cases: a mirror of the stock image is not one. */
export function describeImage(image: string): { release: Release | undefined; custom: boolean } {
  const repository = image.replace(/@.*/s, '').split('/');
  const [name = '', tag = ''] = (repository.pop() ?? '').split(':');
  // scheduler-plugins keeps the stock name, and tags its build of 1.N as v0.N.
  if (repository.includes('scheduler-plugins'))
    return { release: parseRelease(tag.replace(/^v?0\./, '1.')), custom: true };

  const custom = !STOCK_NAME.test(name);
  const release = parseRelease(tag);
  // A custom image's v1.4.0 is its own version, not that of Kubernetes.
  return { release: custom && (release ?? 0) < OLDEST_RELEASE ? undefined : release, custom };
}
