import { InvalidArgumentError, Option } from 'commander';
import type { PlanOutputOptions } from '../operations/hosts/plan-outputs.ts';
import type { Output } from '../operations/files/outputs.ts';
import type { PageResult } from '../report/html/report.ts';

/** How every page starts. */
const PAGE = /^<!doctype html>\s[^]*?<title>Stowage (plan|simulate|capacity): /;

export function htmlOption(): Option {
  return new Option('--html <file>', 'also write the result as one self-contained web page').argParser(pageFile);
}

/** A page whose file has been checked. */
export interface Page {
  write(result: PageResult): Promise<void>;
  writeText(html: string): Promise<void>;
}

/** Undefined without `--html`. Refuses the file before the run, also if it clashes with another output of the `plan`. */
export async function startPage(file: string | undefined, plan?: PlanOutputOptions): Promise<Page | undefined> {
  if (file === undefined) return undefined;
  const { checkOutputs, writeOutput } = await import('../operations/files/outputs.ts');
  const output: Output = { file, kind: 'a page that Stowage wrote', isEarlier: (head) => PAGE.test(head.toString()) };
  if (plan) await (await import('../operations/hosts/plan-outputs.ts')).checkPlanOutputs(plan, [output]);
  else await checkOutputs([output]);
  // It may lie in the folder of --kubeadm-out, which a plan with errors does not make.
  const writeText = (html: string): Promise<void> =>
    writeOutput({ ...output, makesFolder: plan?.kubeadmOut !== undefined }, html);
  return {
    writeText,
    write: async (result) => writeText((await import('../report/html/page.tsx')).renderPage(result)),
  };
}

/** With its file forgotten, `--html` would take the option that follows it. */
function pageFile(file: string): string {
  if (/^(-|$)/.test(file)) throw new InvalidArgumentError('Give a file name, such as plan.html.');
  return file;
}
