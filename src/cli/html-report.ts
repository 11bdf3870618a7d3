import { Option } from 'commander';
import type { ReportInputs } from '../report/html/report.ts';
import type { Recorder } from '../simulation/recorder.ts';

export function htmlOption(): Option {
  return new Option('--html <file>', 'also write the result as one self-contained web page');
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
