import { textAt } from '../../values.ts';
import { versionAt } from '../places.ts';
import type { Wrapper } from '../wrapper.ts';

/** A source of an Application or an ApplicationSet. */
export const ARGO_CD: Wrapper = {
  open(place) {
    if (!('repoURL' in place.value && 'helm' in place.value)) return undefined;
    const chart = { name: textAt(place.value, ['chart']), version: versionAt(place, ['targetRevision']) };
    return { title: 'Argo CD Application', chart };
  },
};
