import {
  TAS_LOGICAL_OPERATORS,
  TAS_OPERATORS,
  type MetricValue,
  type TasRule,
  type TasStrategy,
} from '../../kube/objects/telemetry.ts';
import { parseQuantity } from '../../kube/quantity.ts';
import { objectOf } from './object.ts';
import { defaulted, dictionary, list, mismatch, record, required, type Mapping, type Decoder } from './decoder.ts';
import { integer, oneOf, text, texts, timestamp } from './values.ts';

const rule = record<TasRule>({
  metricname: required(text),
  operator: required(oneOf(...TAS_OPERATORS)),
  target: integer,
  labels: texts,
});

const strategy = record<TasStrategy>({
  logicalOperator: oneOf(...TAS_LOGICAL_OPERATORS),
  rules: defaulted(list(rule), []),
});

export const tasPolicy = objectOf('TASPolicy', {
  spec: defaulted(record({ strategies: defaulted(dictionary(strategy), {}) }), { strategies: {} }),
});

function signedQuantity(value: unknown): string {
  const written = typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint' ? `${value}` : '';
  if (parseQuantity(written) !== undefined) return written;
  throw mismatch('a quantity', value, 'Write it as 70, -3 or 1500m.');
}

const subject = record<Pick<MetricValue, 'describedObject' | 'metric'>>({
  describedObject: required(record({ kind: defaulted(text, 'Node'), name: required(text) })),
  metric: required(record({ name: required(text) })),
});

const namedValue = objectOf('MetricValue', {
  describedObject: required((read) => read as MetricValue['describedObject']),
  metric: required((read) => read as MetricValue['metric']),
  timestamp,
  value: required(signedQuantity),
});

/** Takes v1beta1's `metricName` too. */
export const metricValue: Decoder<MetricValue> = (value) => {
  const given = value as Mapping;
  const { describedObject, metric } = subject({ metric: { name: given.metricName }, ...given })!;
  const name = `${metric.name}:${describedObject.kind}:${describedObject.name}`;
  return namedValue({ ...given, describedObject, metric, metadata: { name } });
};
