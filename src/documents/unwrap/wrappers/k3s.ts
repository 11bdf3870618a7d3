import { runtimeOf } from '../places.ts';
import type { Pointer, Wrapper } from '../wrapper.ts';

const KEY = 'kube-scheduler-arg';

/** The config.yaml of k3s or RKE2. */
export const K3S: Wrapper = {
  marker: /kube-scheduler-arg"?:/,
  onlyPoints: true,
  open(place) {
    const args = place.value[KEY];
    if (args === undefined) return undefined;
    const runtime = runtimeOf(place, 'kube-scheduler', {});
    const pointers = [args].flat().flatMap((arg, index): Pointer[] => {
      const given = typeof arg === 'string' ? /^-*config=(.+)/.exec(arg)?.[1] : undefined;
      return given
        ? [{ path: Array.isArray(args) ? [KEY, index] : [KEY], runtime, given, file: given, isCertain: true }]
        : [];
    });
    return { pointers };
  },
};
