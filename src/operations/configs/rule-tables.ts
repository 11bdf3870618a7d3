import { MIGRATION_RULES } from '../../config/migration.ts';
import { PROGRAMS } from '../../config/programs.ts';
import type { Rule, RuleTable } from '../../documents/findings.ts';
import { DOCUMENT_RULES } from '../../documents/rules.ts';
import { WRAPPER_RULES } from '../../documents/unwrap/rules.ts';
import { COMPONENT_RULES } from '../../host/components/rules.ts';
import { HOST_RULES } from '../../host/scheduler/checks/rules.ts';
import { WORKLOAD_RULES } from '../lint/rules.ts';

/** Every table of rules, in the order of docs/reference/rules.md. A test fails when one is missing here. */
export async function ruleTables(): Promise<RuleTable[]> {
  const programs = await Promise.all(PROGRAMS.map(async (program) => (await program.module()).RULES));
  return [DOCUMENT_RULES, WRAPPER_RULES, ...programs, WORKLOAD_RULES, HOST_RULES, COMPONENT_RULES, MIGRATION_RULES];
}

/** Every rule, by its id. */
export async function allRules(): Promise<Map<string, Rule>> {
  const entries = (await ruleTables()).flatMap(({ group, rules }) =>
    Object.entries(rules).map(([name, rule]): [string, Rule] => [`${group}/${name}`, rule]),
  );
  return new Map(entries);
}
