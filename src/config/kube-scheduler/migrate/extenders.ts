import type { Mapping, Value } from '../../../documents/document.ts';
import { mappingAt } from '../../../documents/values.ts';
import { formatDuration } from '../../../kube/duration.ts';
import type { MigrationNotes } from '../../migration.ts';
import { decode } from '../../schema/schema.ts';
import { CONFIGURATION } from '../schema.ts';

/** Before v1beta1, an extender's keys matched in any letter case and its timeout was in nanoseconds. */
export function convertExtenders(extenders: Value[], notes: MigrationNotes): Mapping[] {
  const timed = extenders.map((extender) =>
    Object.fromEntries(
      Object.entries(mappingAt(extender, [])).map(([key, value]) => {
        const isNanoseconds =
          key.toLowerCase() === 'httptimeout' && (Number.isInteger(value) || typeof value === 'bigint');
        return [key, isNanoseconds ? formatDuration(BigInt(value as number)) : value];
      }),
    ),
  );
  const part = { value: { extenders: timed }, path: [] };
  const { value, faults } = decode(CONFIGURATION, notes.document, { ignoreCase: true }, part);
  for (const fault of faults) notes.report(fault.kind === 'wrong-type' ? 'impossible' : 'no-effect', fault);
  return (value.extenders ?? []) as Mapping[];
}
