import { existsSync, statSync } from 'node:fs';
import { InvalidArgumentError, Option } from 'commander';
import type { ReportInputs } from '../report/html/report.ts';
import type { Recorder } from '../simulation/recorder.ts';

export function htmlOption(): Option {
  return new Option('--html <file>', 'also write the result as one self-contained web page').argParser(pageFile);
}

/** Only a page needs what a recorder gathers. */
export async function recorderFor(file: string | undefined): Promise<Recorder | undefined> {
  return file === undefined ? undefined : new (await import('../simulation/recorder.ts')).Recorder();
}

export async function writePage(file: string, inputs: ReportInputs): Promise<void> {
  const { renderPage } = await import('../report/html/page.tsx');
  const { writeText } = await import('../operations/replace-file.ts');
  await writeText(file, renderPage(inputs));
}

/** With its file forgotten, `--html` would take the config that follows it, and overwrite that. */
function pageFile(file: string): string {
  if (/^(-|$)/.test(file)) throw new InvalidArgumentError('Give a file name, such as plan.html.');
  if (/\.html?$/i.test(file) || !existsSync(file) || statSync(file).size === 0) return file;
  throw new InvalidArgumentError('It exists, and is not a page. Give a name that ends in .html.');
}
