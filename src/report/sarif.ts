import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ArtifactLocation, Log, Result } from 'sarif';
import type { Finding } from '../documents/finding.ts';
import type { Rule } from '../documents/findings.ts';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;

interface Run {
  rules: ReadonlyMap<string, Rule>;
  version: string;
  /** Files under this folder are named relative to it, as code scanning needs. */
  root: string;
}

/** SARIF 2.1.0. Silenced findings are left out, since code scanning would show them in spite of a suppression. */
export function sarifLog(findings: readonly Finding[], files: readonly string[], { rules, version, root }: Run): Log {
  const ids = [...new Set(findings.map(({ rule }) => rule))];
  const result = ({ rule, severity, message, hint, file, line, column, path: field }: Finding): Result => ({
    ruleId: rule,
    ruleIndex: ids.indexOf(rule),
    level: LEVELS[severity],
    // Brackets would make a link of text from the file.
    message: { text: `${message}. ${hint}`.replace(/[[\]\\]/g, '\\$&') },
    locations: [
      {
        physicalLocation: {
          artifactLocation: locationOf(file, root),
          region: { startLine: line, startColumn: column },
        },
        ...(field && { logicalLocations: [{ fullyQualifiedName: field }] }),
      },
    ],
  });
  const descriptors = ids.map((id) => {
    const { description = id, severity = 'warning' } = rules.get(id) ?? {};
    const text = { text: description };
    return {
      id,
      shortDescription: text,
      fullDescription: text,
      help: text,
      defaultConfiguration: { level: LEVELS[severity] },
    };
  });
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Stowage', semanticVersion: version, rules: descriptors } },
        columnKind: 'utf16CodeUnits',
        artifacts: files.map((file) => ({ location: locationOf(file, root) })),
        results: findings.map(result),
      },
    ],
  };
}

function locationOf(file: string, root: string): ArtifactLocation {
  const absolute = path.resolve(root, file);
  const steps = path.relative(root, absolute).split(path.sep);
  return { uri: steps[0] === '..' ? pathToFileURL(absolute).href : steps.map(encodeURIComponent).join('/') };
}
