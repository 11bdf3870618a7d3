// Node 20 cannot run TypeScript, so the benchmark is bundled first. Like test/support, whose paths it shares,
// the bundle lies two folders below the root.
import { build } from 'esbuild';

const outfile = '.cache/bench/main.mjs';
await build({
  entryPoints: ['bench/main.ts'],
  outfile,
  bundle: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
});
await import(`../${outfile}`);
