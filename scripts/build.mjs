// Bundles the CLI and the library. Each command is its own chunk, so start-up loads only what it runs.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

// Declarations come from tsc, and outlive a rebuild of the bundle.
rmSync('dist/chunks', { recursive: true, force: true });

/** A part of the HTML report that runs in the browser, as a string literal. */
async function pageAsset(file) {
  const { outputFiles } = await build({
    entryPoints: [`src/report/html/browser/${file}`],
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'warning',
  });
  return JSON.stringify(outputFiles[0].text);
}

await build({
  entryPoints: { stowage: 'src/cli/main.ts', index: 'src/index.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  define: { PAGE_SCRIPT: await pageAsset('main.tsx'), PAGE_STYLE: await pageAsset('page.css') },
  // The package's ES module build loads quicker than the CommonJS one that it offers to Node.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  // Large, and loaded on demand by the few commands that need them.
  external: ['@kubernetes/client-node', '@peculiar/x509', 'reflect-metadata', 'pino', 'prom-client'],
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
