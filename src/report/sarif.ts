import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ArtifactLocation, Log, Message, Result } from 'sarif';
import type { Finding } from '../documents/finding.ts';
import type { Rule } from '../documents/findings.ts';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;

interface Run {
  rules: ReadonlyMap<string, Rule>;
  version: string;
  /** Files under this folder are named relative to it, as code scanning needs. */
  root: string;
  /** Why a plan's gate failed. These have no place in a file, which a result needs. */
  failures?: readonly string[];
}

/** SARIF 2.1.0. Silenced findings are left out, since code scanning would show them in spite of a suppression. */
export function sarifLog(findings: readonly Finding[], files: readonly string[], run: Run): Log {
  const { rules, version, root, failures = [] } = run;
  const ids = [...new Set(findings.map(({ rule }) => rule))];
  const result = ({ rule, severity, message, hint, file, line, column, path: field }: Finding): Result => ({
    ruleId: rule,
    ruleIndex: ids.indexOf(rule),
    level: LEVELS[severity],
    message: messageOf(`${message}. ${hint}`),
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
        ...(failures.length > 0 && {
          invocations: [
            {
              executionSuccessful: true,
              exitCode: 1,
              toolExecutionNotifications: failures.map((text) => ({
                level: 'error',
                message: messageOf(`Failed: ${text}.`),
              })),
            },
          ],
        }),
        artifacts: files.map((file) => ({ location: locationOf(file, root) })),
        results: findings.map(result),
      },
    ],
  };
}

/** Brackets would make a link of text from the file. */
function messageOf(text: string): Message {
  return { text: text.replace(/[[\]\\]/g, '\\$&') };
}

function locationOf(file: string, root: string): ArtifactLocation {
  const absolute = path.resolve(root, file);
  const steps = path.relative(root, absolute).split(path.sep);
  return { uri: steps[0] === '..' ? pathToFileURL(absolute).href : steps.map(encodeURIComponent).join('/') };
}
