import { QUEUE_GATE_FEATURE } from '../../kube/objects/volcano.ts';
import { InputError } from '../../base/errors.ts';
import { gateFaults, type FeatureGates } from '../../kube/feature-gates.ts';
import { parseImage, taggedRelease } from '../../kube/image.ts';
import { parseRelease, type Release } from '../../kube/release.ts';
import type { ProgramOptions } from '../program.ts';
import { NEWEST_RELEASE, OLDEST_RELEASE } from './releases.ts';

/** Distributions' names for upstream's binary: `kube-scheduler-amd64`, `hyperkube`, `rancher/hardened-kubernetes`, k3s. */
const STOCK_NAME = /^(kube-scheduler(-\w+)?|hyperkube(-\w+)?|(hardened-)?kubernetes|k3s|k0s)$/;

/** What an image reference shows. `custom` is only for plain cases: a mirror of the stock image is not one. */
export function describeImage(image: string): { release: Release | undefined; custom: boolean } {
  const { folders, name, tag } = parseImage(image);
  // scheduler-plugins keeps the stock name, and tags its build of 1.N as v0.N.
  if (folders.includes('scheduler-plugins'))
    return { release: parseRelease(tag.replace(/^v?0\./, '1.')), custom: true };
  if (STOCK_NAME.test(name)) return { release: parseRelease(tag), custom: false };
  return { release: taggedRelease(image, OLDEST_RELEASE), custom: true };
}

/** scheduler-plugins adds plugins, but no flag and no feature gate. */
export function mayHaveOwnFlags(image: string): boolean {
  return describeImage(image).custom && !parseImage(image).folders.includes('scheduler-plugins');
}

/** What the user says outranks the image's tag, which outranks a cluster's release. */
export function chooseRelease({ kubeVersion, image = '', fallbackRelease }: ProgramOptions): Release {
  return kubeVersion ?? describeImage(image).release ?? fallbackRelease ?? NEWEST_RELEASE;
}

export type GateOptions = Pick<ProgramOptions, 'featureGates' | 'fallbackGates'>;

export function chooseGates({ featureGates = {}, fallbackGates }: GateOptions, release: Release): FeatureGates {
  // One option sets the gates of both schedulers.
  const { [QUEUE_GATE_FEATURE]: _, ...gates } = { ...fallbackGates, ...featureGates };
  const fault = gateFaults(gates, release).find(({ gate }) => Object.hasOwn(featureGates, gate));
  if (fault) throw new InputError(`--feature-gates: kube-scheduler ${fault.message}`, { hint: fault.hint });
  return gates;
}
