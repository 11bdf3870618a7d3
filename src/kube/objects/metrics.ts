import type { ObjectOf, ResourceList } from './meta.ts';

export interface NodeMetrics extends ObjectOf<'NodeMetrics'> {
  usage?: ResourceList;
}

export interface PodMetrics extends ObjectOf<'PodMetrics'> {
  containers?: readonly { name?: string; usage?: ResourceList }[];
}
