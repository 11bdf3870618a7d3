// Bundles the whole command, with its workers and every package, as one script that reads no file of its own.
// It is the script of the single executable, and what `--host` brings to a host.
import { readFile } from 'node:fs/promises';
import path from 'node:path';

const AS_SCRIPT = { format: 'cjs', minifyWhitespace: true, lineLimit: 200, supported: { 'dynamic-import': false } };
/** Workers use top-level await, so they stay modules. `sourceURL` keeps their whole text out of stack traces. */
const AS_WORKER = {
  format: 'esm',
  supported: {},
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(process.execPath);",
  },
  footer: { js: '//# sourceURL=stowage-worker' },
};
/** The script has no address. A worker's URL is made from this one, and only its last part is used. */
const OWN_URL = { 'import.meta.url': '"file:///stowage/"' };

/** Packages that are loaded on first use must be bundled too. esbuild keeps a `require` just as lazy. */
const bundleLazyPackages = {
  name: 'lazy-packages',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async (file) => ({
      contents: (await readFile(file.path, 'utf8')).replaceAll('createRequire(import.meta.url)(', 'require('),
      loader: 'ts',
    }));
  },
};

/** Makes `new Worker(url)` run the embedded script of that name. */
function embedWorkers(scripts) {
  const contents = `
    import { Worker as Thread } from 'node:worker_threads';
    export * from 'node:worker_threads';
    const SCRIPTS = ${JSON.stringify(scripts)};
    export class Worker extends Thread {
      constructor(url, options) {
        const script = Buffer.from(SCRIPTS[url.pathname.split('/').at(-1)]);
        super(new URL('data:text/javascript;base64,' + script.toString('base64')), options);
      }
    }`;
  return {
    name: 'workers',
    setup(build) {
      build.onResolve({ filter: /^node:worker_threads$/ }, ({ namespace }) =>
        namespace === 'workers' ? { external: true } : { path: 'workers', namespace: 'workers' },
      );
      build.onLoad({ filter: /^workers$/, namespace: 'workers' }, () => ({ contents }));
    },
  };
}

/** `bundle` runs esbuild. `workers` has their entries by name. */
export async function buildStandalone(bundle, workers, define) {
  const options = { ...AS_SCRIPT, define: { ...define, ...OWN_URL }, plugins: [bundleLazyPackages] };
  const { outputFiles } = await bundle({
    ...options,
    ...AS_WORKER,
    entryPoints: workers,
    outdir: 'dist',
    write: false,
  });
  const scripts = Object.fromEntries(outputFiles.map((file) => [path.basename(file.path), file.text]));
  await bundle({
    ...options,
    entryPoints: ['src/cli/standalone.ts'],
    outfile: 'dist/standalone.cjs',
    plugins: [bundleLazyPackages, embedWorkers(scripts)],
  });
}
