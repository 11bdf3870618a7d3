import { parseImage } from '../../kube/image.ts';

/** The descheduler's minor versions that read each apiVersion. */
export const LAST_WITH_V1ALPHA1 = 30;
export const FIRST_WITH_V1ALPHA2 = 27;

/** `34` for `descheduler:v0.34.0`. An image that does not say is taken for the newest. */
export function minorOf(image = ''): number {
  return Number(/^v?0\.(\d+)/.exec(parseImage(image).tag)?.[1] ?? Infinity);
}
