// Hooks and editors run `check` on every save, and compiling it takes longer than running it. So it is also built as
// one script, beside V8's compiled form of that script. Another release of Node refuses that form, and compiles afresh.
import { createRequire } from 'node:module';
import { Script } from 'node:vm';

export async function runCheckBundle(folder: URL): Promise<void> {
  const [file, cache] = [new URL('check.cjs', folder), new URL('check.cache', folder)];
  const require = createRequire(file);
  // An `import` of it would load all of its lazy parts too.
  const fs = require('node:fs') as typeof import('node:fs');
  const cachedData = fs.existsSync(cache) ? fs.readFileSync(cache) : undefined;
  const source = `(function (module, require, bundleUrl) {${fs.readFileSync(file, 'utf8')}\n})`;
  const script = new Script(source, { filename: file.href, cachedData });
  const module = {} as { exports: typeof import('./check-only.ts') };
  (script.runInThisContext() as (...scope: unknown[]) => void)(module, require, file.href);
  await module.exports.run();
  // The build asks for this, after a run that has compiled what a usual one needs.
  if (process.env['STOWAGE_SAVE_CODE_CACHE']) fs.writeFileSync(cache, script.createCachedData());
}
