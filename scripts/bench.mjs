// Runs the benchmark or, after --soak, the soak run. Node 20 cannot run TypeScript, so each is bundled first.
// Like test/support, whose paths they share, the bundles lie two folders below the root.
import { build } from 'esbuild';

const isSoak = process.argv[2] === '--soak';
if (isSoak) process.argv.splice(2, 1);

await build({
  entryPoints: isSoak ? { soak: 'bench/soak.ts', probed: 'bench/soak/probed.ts' } : ['bench/main.ts'],
  outdir: '.cache/bench',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  splitting: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
});
await import(`../.cache/bench/${isSoak ? 'soak' : 'main'}.mjs`);
