import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import type { PageResult } from '../report/html/report.ts';
import type { Recorder } from '../simulation/recorder.ts';

export function htmlOption(): Option {
  return new Option('--html <file>', 'also write the result as one self-contained web page').argParser(pageFile);
}

/** A page in the making: its recorder watches the run, and `write` then makes the page of it. */
export interface Page {
  recorder: Recorder;
  write(result: PageResult): Promise<void>;
}

/**
 * Undefined without `--html`. Refuses a file that could not be written, before the run rather than after,
 * unless it is to lie in or above `newFolder`, which the run makes.
 */
export async function startPage(file: string | undefined, newFolder?: string): Promise<Page | undefined> {
  if (file === undefined) return undefined;
  const { checkWritable, writeText } = await import('../operations/replace-file.ts');
  const folder = path.dirname(file);
  const isMadeByRun =
    newFolder !== undefined && !existsSync(folder) && !path.relative(folder, newFolder).startsWith('..');
  if (!isMadeByRun) await checkWritable(file);
  const recorder = new (await import('../simulation/recorder.ts')).Recorder();
  return {
    recorder,
    async write(result) {
      const { renderPage } = await import('../report/html/page.tsx');
      await writeText(file, renderPage(result, recorder));
    },
  };
}

/** With its file forgotten, `--html` would take the config that follows it, and overwrite that. */
function pageFile(file: string): string {
  if (/^(-|$)/.test(file)) throw new InvalidArgumentError('Give a file name, such as plan.html.');
  if (/\.html?$/i.test(file) || !existsSync(file) || statSync(file).size === 0) return file;
  throw new InvalidArgumentError('It exists, and is not a page. Give a name that ends in .html.');
}
