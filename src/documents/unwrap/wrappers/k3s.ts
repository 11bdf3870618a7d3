import { runtimeOf } from '../places.ts';
import { flagListAt } from '../scheduler-flags.ts';
import type { Pointer, Wrapper } from '../wrapper.ts';

const KEY = 'kube-scheduler-arg';

/** The config.yaml of k3s or RKE2. */
export const K3S: Wrapper = {
  marker: /kube-scheduler-arg\+?"?:/,
  onlyPoints: true,
  open(place) {
    if (place.value[KEY] === undefined && place.value[`${KEY}+`] === undefined) return undefined;
    // A later file adds to the list with a plus sign.
    const args = [KEY, `${KEY}+`].flatMap((key) => flagListAt(place, [key]));
    const runtime = runtimeOf(place, 'kube-scheduler', { args });
    const pointers = args.flatMap(({ text, path }): Pointer[] => {
      const given = /^--config=(.+)/.exec(text)?.[1];
      return given ? [{ path: path.slice(place.path.length), runtime, given, file: given, isCertain: true }] : [];
    });
    return { pointers, commandLines: [{ runtime, args }] };
  },
};
