import type { VNode } from 'preact';
import { formatComponents } from '../../components.ts';
import { describeChanges } from '../../config-changes.ts';
import { codeFrames } from '../../findings.ts';
import { diffLines, UPGRADE_HEADING, upgradeLines } from '../../host.ts';
import { unpainted } from '../../style.ts';
import { Table } from '../parts.tsx';
import type { Section } from './section.tsx';

const LONGEST_VALUE = 100;

export const FINDINGS: Section = {
  id: 'findings',
  title: 'Findings',
  body: ({ findings, sources }) => {
    const frameOf = codeFrames(sources);
    return (
      findings.length > 0 &&
      findings.map((finding) => {
        const { severity, rule, message, hint, file, line, column } = finding;
        const frame = frameOf(finding);
        return (
          <article class={`finding ${severity}`}>
            <p>
              <b>{severity}:</b> {message}
            </p>
            <p class="aside">
              {file}:{line}:{column} · {rule}
            </p>
            {frame && <Lines lines={[{ text: frame.text }, { text: frame.marks }]} />}
            <p>{hint}</p>
          </article>
        );
      })
    );
  },
};

export const SETTINGS: Section = {
  id: 'settings',
  title: 'Settings that change',
  body: ({ plan }) => {
    const rows = describeChanges(plan?.configChanges ?? []).map(({ subject, before, after }) => [
      <code>{subject}</code>,
      settingValue(before),
      settingValue(after),
    ]);
    return rows.length > 0 && <Table label="Settings" head={['Setting', 'Before', 'After']} rows={rows} />;
  },
};

export const COMPONENTS: Section = {
  id: 'components',
  title: 'Components',
  body: ({ plan }) =>
    plan?.components && <Lines lines={formatComponents(plan.components).map((line) => ({ text: unpainted(line) }))} />,
};

export const FILES: Section = {
  id: 'files',
  title: 'Files that change',
  body: ({ plan }) =>
    plan?.changes.length &&
    plan.changes.map((change) => (
      <details open>
        <summary>
          <code>{change.file}</code>
        </summary>
        <Lines lines={diffLines(change)} />
      </details>
    )),
};

export const UPGRADE: Section = {
  id: 'upgrade',
  title: UPGRADE_HEADING,
  body: ({ plan }) => listOf(upgradeLines(plan?.upgrade)),
};

export const GAPS: Section = {
  id: 'gaps',
  title: 'Not modelled',
  body: ({ notModelled }) => listOf(notModelled.map(({ message }) => message)),
};

export const LEFT_OUT: Section = { id: 'left-out', title: 'Left out', body: ({ plan }) => listOf(plan?.leftOut ?? []) };

/** A long value is folded. */
function settingValue(text: string | undefined): VNode {
  if (text === undefined) return <span class="aside">not set</span>;
  if (text.length <= LONGEST_VALUE) return <code>{text}</code>;
  return (
    <details>
      <summary>
        <code>{text.slice(0, LONGEST_VALUE / 2)}…</code>
      </summary>
      <code>{text}</code>
    </details>
  );
}

function listOf(items: readonly string[]): VNode | undefined {
  if (items.length === 0) return undefined;
  return (
    <ul>
      {items.map((item) => (
        <li>{item}</li>
      ))}
    </ul>
  );
}

function Lines({ lines }: { lines: readonly { text: string; kind?: string }[] }): VNode {
  return (
    <pre tabIndex={0}>
      {lines.map(({ text, kind }) => (
        <span class={kind}>{text || ' '}</span>
      ))}
    </pre>
  );
}
