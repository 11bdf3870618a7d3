// To follow a new upstream release, a maintainer reads the diff of each file that is named in this way.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';

/** `shared` lists the files that only hold code for the others, and match no upstream file. */
const FOLDERS = [
  { folder: 'plugins', project: 'Kubernetes', shared: ['image-states.ts', 'registry.ts'] },
  { folder: 'plugins/pod-affinity', project: 'Kubernetes', shared: ['terms.ts'] },
  {
    folder: 'plugins/preemption',
    project: 'Kubernetes',
    shared: ['candidate-finder.ts', 'candidate-table.ts', 'dry-run.ts', 'potential-nodes.ts', 'potential-victims.ts'],
  },
  {
    folder: 'plugins/resources',
    project: 'Kubernetes',
    shared: [
      'device-resources.ts',
      'fit-filter.ts',
      'free-resources.ts',
      'score-cache.ts',
      'scored-resource.ts',
      'shortage.ts',
    ],
  },
  { folder: 'plugins/spread', project: 'Kubernetes', shared: ['constraints.ts', 'default-selector.ts'] },
  {
    folder: 'plugins/volumes',
    project: 'Kubernetes',
    shared: ['attachments.ts', 'claims.ts', 'provisioning.ts', 'pv-index.ts', 'volume-matching.ts'],
  },
  { folder: 'volcano/actions', project: 'Volcano', shared: ['action.ts', 'candidates.ts', 'victims.ts'] },
  {
    folder: 'volcano/plugins',
    project: 'Volcano',
    shared: ['custom.ts', 'deviceshare-obstacles.ts', 'plugin.ts', 'queue-attr.ts'],
  },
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
  const files = readdirSync(at).filter((name) => /(?<!\.test)\.ts$/.test(name) && !shared.includes(name));

  it.each(files)('%s names the upstream file that it matches, in its first line', (name) => {
    const [firstLine] = readFileSync(path.join(at, name), 'utf8').split(/\r?\n/);
    expect(firstLine).toMatch(new RegExp(`^// Matches [\\w./-]+\\.go in ${project}\\.$`));
  });
});
