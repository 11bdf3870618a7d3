// To follow a new upstream release, a maintainer reads the diff of each file that is named in this way.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';

/** `shared` lists the files that only hold code for the others, and match no upstream file. */
const FOLDERS = [
  { folder: 'volcano/actions', project: 'Volcano', shared: ['action.ts', 'candidates.ts', 'victims.ts'] },
  { folder: 'volcano/plugins', project: 'Volcano', shared: ['custom.ts', 'plugin.ts', 'queue-attr.ts'] },
  {
    folder: 'descheduler/strategies',
    project: 'the descheduler',
    shared: ['pod-state.ts', 'registry.ts', 'strategy.ts'],
  },
  { folder: 'extenders/tas', project: "Intel's TAS", shared: [] },
  { folder: 'extenders/topolvm', project: 'TopoLVM', shared: ['capacity-tracker.ts'] },
];

describe.each(FOLDERS)('$folder', ({ folder, project, shared }) => {
  const at = path.join(import.meta.dirname, folder);
  const files = readdirSync(at).filter((name) => !name.endsWith('.test.ts') && !shared.includes(name));

  it.each(files)('%s names the upstream file that it matches, in its first line', (name) => {
    const [firstLine] = readFileSync(path.join(at, name), 'utf8').split(/\r?\n/);
    expect(firstLine).toMatch(new RegExp(`^// Matches [\\w./-]+\\.go in ${project}\\.$`));
  });
});
