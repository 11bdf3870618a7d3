import { objectOf } from './object.ts';
import { list, record } from './decoder.ts';
import { resourceList, text } from './values.ts';

export const nodeMetrics = objectOf('NodeMetrics', { usage: resourceList });

export const podMetrics = objectOf('PodMetrics', { containers: list(record({ name: text, usage: resourceList })) });
