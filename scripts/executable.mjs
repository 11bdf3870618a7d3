// Makes the single executable from a build: a copy of the Node that runs this, with dist/standalone.cjs inside it.
//   node scripts/executable.mjs [FILE]
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { inject } from 'postject';

/** Node's own mark for the switch that makes it run an embedded script. */
const SEA_FUSE = 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2';

if (process.platform !== 'linux') {
  process.stderr.write('The single executable is for Linux hosts. Build it on Linux.\n');
  process.exit(2);
}

const target = process.argv[2] ?? 'build/stowage';
mkdirSync(path.dirname(target), { recursive: true });
const folder = mkdtempSync(`${target}.partial-`);
const [config, blob, executable] = ['sea.json', 'sea.blob', 'stowage'].map((name) => path.join(folder, name));
try {
  const main = 'dist/standalone.cjs';
  writeFileSync(
    config,
    JSON.stringify({ main, output: blob, useCodeCache: true, disableExperimentalSEAWarning: true }),
  );
  execFileSync(process.execPath, ['--experimental-sea-config', config], { stdio: 'pipe' });
  copyFileSync(process.execPath, executable);
  chmodSync(executable, 0o755);
  await inject(executable, 'NODE_SEA_BLOB', readFileSync(blob), { sentinelFuse: SEA_FUSE });
  renameSync(executable, target);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
process.stdout.write(`Built ${target}\n`);
