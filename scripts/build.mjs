// Bundles the CLI and the library. Each command is its own chunk, so start-up loads only what it runs.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licensesOf } from './licenses.mjs';
import { buildStandalone } from './standalone.mjs';

// Declarations come from tsc, and outlive a rebuild of the bundle.
for (const stale of ['dist/chunks', 'dist/check.cache']) rmSync(stale, { recursive: true, force: true });

const metafiles = [];

/** Builds, and notes what went in, so that its licences ship too. */
async function bundle(options) {
  const result = await build({ ...options, metafile: true });
  metafiles.push(result.metafile);
  return result;
}

/** A part of the HTML report that runs in the browser, as a string literal. */
async function pageAsset(file) {
  const { outputFiles } = await bundle({
    entryPoints: [`src/report/html/browser/${file}`],
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'warning',
  });
  return JSON.stringify(outputFiles[0].text);
}

const FOR_NODE = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  // The package's ES module build loads quicker than the CommonJS one that it offers to Node.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  // Large, and loaded on demand by the few commands that need them.
  external: [
    '@peculiar/x509',
    'reflect-metadata',
    'pino',
    'prom-client',
    'http-proxy-agent',
    'https-proxy-agent',
    'socks-proxy-agent',
  ],
  logLevel: 'warning',
};

const WORKERS = {
  'chunks/caller-worker': 'src/live/extenders/caller-worker.ts',
  'chunks/lease-worker': 'src/live/election/lease-worker.ts',
  'chunks/simulator-worker': 'src/simulation/simulator/worker.ts',
};
const PAGE = { PAGE_SCRIPT: await pageAsset('main.tsx'), PAGE_STYLE: await pageAsset('page.css') };

await bundle({
  ...FOR_NODE,
  entryPoints: { stowage: 'src/cli/main.ts', index: 'src/index.ts', ...WORKERS },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  splitting: true,
  format: 'esm',
  define: PAGE,
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
});

// `check` once more, as src/cli/check-bundle.ts loads it: a script, which cannot `import()`.
await bundle({
  ...FOR_NODE,
  entryPoints: ['src/cli/check-only.ts'],
  outfile: 'dist/check.cjs',
  format: 'cjs',
  minifyWhitespace: true,
  lineLimit: 200,
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'bundleUrl' },
});
execFileSync(process.execPath, ['dist/stowage.js', 'check', '-'], {
  input:
    'apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\nprofiles:\n  - schedulerName: default-scheduler\n',
  env: { ...process.env, STOWAGE_SAVE_CODE_CACHE: '1' },
});

await buildStandalone((options) => bundle({ ...FOR_NODE, external: [], ...options }), WORKERS, PAGE);

writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licensesOf(metafiles));
