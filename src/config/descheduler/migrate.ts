import type { Document, Mapping } from '../../documents/document.ts';
import type { Finding } from '../../documents/finding.ts';
import { Findings, hasErrors } from '../../documents/findings.ts';
import { copyOf, mappingAt, sameValue } from '../../documents/values.ts';
import { MIGRATION_RULES, type MigrationNotes } from '../migration.ts';
import type { Migrated, MigrationOptions } from '../program.ts';
import { convert } from './convert.ts';
import { load } from './load.ts';
import { chooseRelease, FIRST_WITH_V1ALPHA2 } from './releases.ts';
import { retarget } from './retarget.ts';
import { API_VERSION, OLD_API_VERSION } from './schema.ts';

/** Rewrites a policy as v1alpha2, with only the fields that the release has. */
export function migrate(document: Document, { image, deschedulerVersion }: MigrationOptions = {}): Migrated {
  const release = chooseRelease({ image, deschedulerVersion });
  const written = mappingAt(document.value, []);
  const notes = new Findings(document, MIGRATION_RULES);
  const hasStrategies =
    written['apiVersion'] === OLD_API_VERSION || (written['strategies'] !== undefined && !written['profiles']);
  const value = hasStrategies ? convertStrategies(document, release.minor, notes) : copyOf(written);
  if (release.minor >= FIRST_WITH_V1ALPHA2) retarget(value, release, notes);
  if (hasErrors(notes.list)) return { findings: notes.list };

  const rewritten = sameValue(value, written) ? document : { ...document, value, isJson: false, duplicates: [] };
  const errors: Finding[] = load(rewritten, { image, deschedulerVersion }).findings.filter(
    ({ severity }) => severity === 'error',
  );
  if (errors.length === 0) return { value, findings: notes.list };
  if (!hasStrategies) return { findings: [...notes.list, ...errors] };
  for (const { message, hint } of errors) notes.add('impossible', ['strategies'], message, hint);
  return { findings: notes.list };
}

function convertStrategies(document: Document, minor: number, notes: MigrationNotes): Mapping {
  const written = mappingAt(document.value, []);
  if (minor < FIRST_WITH_V1ALPHA2) {
    const message = `descheduler 0.${minor}, which reads this policy, does not know ${API_VERSION}`;
    notes.add(
      'not-kept',
      ['apiVersion'],
      message,
      `Move its image to 0.${FIRST_WITH_V1ALPHA2} or later in the same change.`,
    );
  }
  if (written['apiVersion'] !== OLD_API_VERSION) {
    const message = `without apiVersion ${OLD_API_VERSION} these strategies were ignored; as profiles they will evict pods`;
    notes.add('not-kept', ['strategies'], message, 'See what they would do with "stowage simulate" first.');
  } else if (written['profiles']) {
    notes.add(
      'impossible',
      ['profiles'],
      `${OLD_API_VERSION} has no profiles`,
      `If these are meant, remove strategies and set apiVersion: ${API_VERSION}.`,
    );
  }
  return convert(document, notes);
}
