import { render } from 'preact';
import { ATLAS_ID, EXPLORER_ID, VIEW_CHOICE, type Atlas } from '../atlas.ts';
import { Explorer } from './explorer.tsx';

const atlas = JSON.parse(document.getElementById(ATLAS_ID)!.textContent) as Atlas;
const choices = [...document.querySelectorAll<HTMLInputElement>(`input[name=${VIEW_CHOICE}]`)];

function show(): void {
  const view = atlas.views[Number(choices.find(({ checked }) => checked)?.value ?? 0)]!;
  const sides = { before: atlas.states[view.before]!, after: atlas.states[view.after]! };
  render(<Explorer atlas={atlas} sides={sides} />, document.getElementById(EXPLORER_ID)!);
}

for (const choice of choices) choice.addEventListener('change', show);
show();
