import type { VNode } from 'preact';
import { plural } from '../../../base/text.ts';
import { Key } from '../parts.tsx';
import { LEVELS } from './cells.tsx';
import type { Compared } from './lookup.ts';
import type { Use } from './use.ts';

const MARKS = [
  ['cordoned', 'M1 1l12 12m0-12L1 13', 'cordoned'],
  ['unreachable', 'M0 0h14v14H0z', 'unreachable, and counted in no figure'],
  ['absent', 'M1 1h12v12H1z', 'not yet added'],
] as const;

/** Explains only what the two maps show. */
export function Legend({ before, after }: Compared<Use>): VNode {
  const without = after.allocatable.filter((amount) => amount === 0).length;
  return (
    <p class="keys">
      <span class="key">
        <svg width={LEVELS * 15} height="14" aria-hidden="true">
          {Array.from({ length: LEVELS }, (_, index) => (
            <>
              <rect class="free" x={index * 15} width="14" height="14" />
              <path class={`level-${index + 1}`} d={`M${index * 15} 14h14v${(-14 * (index + 1)) / LEVELS}h-14z`} />
            </>
          ))}
        </svg>
        a node, filled as far as it is requested
      </span>
      {[before, after].some(({ stranded }) => stranded.some(Boolean)) && (
        <Key fill="stranded">stranded: free, but no typical pod that asks for it fits there</Key>
      )}
      {MARKS.filter(([mark]) => before[mark].size + after[mark].size > 0).map(([mark, outline, text]) => (
        <span class="key">
          <svg class="bar" aria-hidden="true">
            <path class={mark} d={outline} />
          </svg>
          {text}
        </span>
      ))}
      {without > 0 && <span>{`Not shown: ${plural(without, 'node')} without ${after.name}.`}</span>}
    </p>
  );
}
