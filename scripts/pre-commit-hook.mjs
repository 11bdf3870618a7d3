#!/usr/bin/env node
// Builds pre-commit's clone of this repository on the first run, then runs `stowage` with the arguments given.
// pre-commit's own `language: node` uses `npm install -g GIT_URL`, which cannot build a package.
import { execSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';

const clone = new URL('../', import.meta.url);
const built = new URL('dist/.built-for-hook', clone);

if (!existsSync(built)) {
  const steps = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error && npm run --silent build';
  try {
    execSync(steps, { cwd: clone, stdio: ['ignore', 'ignore', 'inherit'] });
  } catch {
    console.error(
      'error: the hook could not build Stowage. Its first run needs npm, and a registry that npm can reach.',
    );
    process.exit(2);
  }
  writeFileSync(built, '');
}
await import(new URL('dist/stowage.js', clone).href);
