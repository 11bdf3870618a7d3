import { render } from 'preact';
import { HEAT_MAP_DATA_ID, EXPLORER_ID, VIEW_CHOICE, type HeatMapData } from '../heat-map-data.ts';
import { Explorer } from './explorer.tsx';

const data = JSON.parse(document.getElementById(HEAT_MAP_DATA_ID)!.textContent) as HeatMapData;
const choices = [...document.querySelectorAll<HTMLInputElement>(`input[name=${VIEW_CHOICE}]`)];

function show(): void {
  const view = data.views[Number(choices.find(({ checked }) => checked)?.value ?? 0)]!;
  const states = { before: data.states[view.before]!, after: data.states[view.after]! };
  render(<Explorer data={data} states={states} />, document.getElementById(EXPLORER_ID)!);
}

for (const choice of choices) choice.addEventListener('change', show);
show();
