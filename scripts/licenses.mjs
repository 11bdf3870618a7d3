// The licences of the packages whose code is in a bundle, which must travel with it.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** Takes esbuild's metafiles. Throws if a package has no licence file. */
export function licensesOf(metafiles) {
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((input) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].map(noticeOf).sort((a, b) => a.localeCompare(b, 'en'));
  return ['Stowage bundles code from these packages.\n', ...notices].join(`\n${'='.repeat(80)}\n`);
}

function noticeOf(folder) {
  const read = (file) => readFileSync(path.join(folder, file), 'utf8');
  const { name, version } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship`);
  return [`${name} ${version}\n`, ...files.map(read)].join('\n');
}
