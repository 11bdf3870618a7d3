import { formatCount, plural, printable } from '../base/text.ts';
import type { CheckReport } from '../operations/check.ts';
import type { Search } from '../operations/configs/found.ts';
import type { ConfigPlace } from '../operations/configs/load-configs.ts';
import { countFindings, formatFindings } from './findings.ts';
import { table } from './style.ts';

/** The findings, what was looked at, and the count. One bare file needs no account of what was looked at. */
export function formatCheck(report: CheckReport): string {
  const { findings, sources, configs, search } = report;
  const isPlain = configs.length <= 1 && !configs.some(({ wrapper, release }) => wrapper ?? release);
  const places = isPlain && (search?.files ?? 0) <= 1 ? [] : table(configs.map(placeRow));
  return [formatFindings(findings, sources), places.join('\n'), summaryLines(report).join('\n')]
    .filter(Boolean)
    .join('\n\n');
}

export function summaryLines({ findings, silenced, sources, search }: CheckReport): string[] {
  const files = [...sources.keys()];
  const named = files.length === 1 ? printable(files.join()) : plural(files.length, 'file');
  const subject = files.length === 0 && search?.files === 0 ? 'the cluster' : named;
  const aside = silenced.length > 0 ? ` (${formatCount(silenced.length)} silenced)` : '';
  return [
    ...(search ? searchLines(search, files.length) : []),
    `Checked ${subject}: ${countFindings(findings)}${aside}.`,
  ];
}

function placeRow({ file, line, program, wrapper, release }: ConfigPlace): string[] {
  const version = release && release.version + (release.from === file ? '' : `, from ${release.from}`);
  return [`${file}:${line}`, program, wrapper ?? 'bare file', version ?? ''].map(printable);
}

function searchLines({ files, ignored }: Search, checked: number): string[] {
  const passed = [
    ...(files > checked ? [`${plural(files - checked, 'file')} with no scheduling config`] : []),
    ...(ignored.length > 0 ? [`${plural(ignored.length, 'path')} that git ignores`] : []),
  ];
  return passed.length > 0 ? [`Passed over ${passed.join(', and ')}.`] : [];
}
