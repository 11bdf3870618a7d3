import { list, map, struct } from '../schema/collections.ts';
import { int64, raw, string } from '../schema/scalars.ts';
import type { Infer } from '../schema/schema.ts';

const rule = struct({ metricname: string, operator: string, target: int64, labels: list(string) });

const strategy = struct({ policyName: string, logicalOperator: string, rules: list(rule) });

export const POLICY = struct({
  apiVersion: string,
  kind: string,
  metadata: struct({ name: string, generateName: string, namespace: string }, { open: true }),
  spec: struct({ strategies: map(strategy) }),
  status: raw,
});

export type WrittenPolicy = Infer<typeof POLICY>;
export type WrittenStrategy = Infer<typeof strategy>;
