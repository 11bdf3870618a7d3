import { execFileSync } from 'node:child_process';

/** Tests of the CLI run the bundle, so it must be as new as the source. */
export default function setup() {
  execFileSync(process.execPath, ['scripts/build.mjs'], { stdio: 'inherit' });
}
