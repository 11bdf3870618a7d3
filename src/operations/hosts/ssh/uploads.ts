import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { createRequire } from 'node:module';
import { machine, type } from 'node:os';
import path from 'node:path';
import { getOrCreate } from '../../../base/collections.ts';
import { unreadable } from '../../../documents/source.ts';
import type { Upload } from './remote-command.ts';

/** What runs Stowage on a host that has no Node. */
export interface Program {
  /** As `uname -s` and `uname -m` give it; `any` where the user vouches for it. */
  platform: string;
  uploads: Upload[];
}

const described = new Map<string, Promise<Upload>>();

/** The given executable; else the single executable that runs now; else this Node, and all of Stowage as one script. */
export async function programToUpload(executable: string | undefined): Promise<Program> {
  if (executable !== undefined) return { platform: 'any', uploads: [await describe(executable)] };
  const { isSea } = await import('node:sea');
  const files = isSea() ? [process.execPath] : [process.execPath, standaloneScript()];
  const uploads = await Promise.all(files.map((file) => getOrCreate(described, file, () => describe(file))));
  return { platform: `${type()}-${machine()}`, uploads };
}

/** The build puts it beside the package's entry. */
function standaloneScript(): string {
  return path.join(path.dirname(createRequire(import.meta.url).resolve('kube-stowage')), 'standalone.cjs');
}

async function describe(file: string): Promise<Upload> {
  const hash = createHash('sha256');
  let size = 0;
  try {
    for await (const chunk of createReadStream(file, { highWaterMark: 2 ** 20 }) as AsyncIterable<Buffer>) {
      hash.update(chunk);
      size += chunk.length;
    }
  } catch (error) {
    throw unreadable(file, error);
  }
  return { file, sha256: hash.digest('hex'), size };
}
