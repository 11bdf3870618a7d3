import { isObject, nameOf } from '../places.ts';
import type { Wrapper } from '../wrapper.ts';

export const CONFIG_MAP: Wrapper = {
  open: ({ value }) =>
    isObject(value, '', 'ConfigMap') ? { title: 'ConfigMap', configMap: nameOf(value) } : undefined,
};
