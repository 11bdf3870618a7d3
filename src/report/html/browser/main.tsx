import { render } from 'preact';
import { HEAT_MAP_DATA_ID, EXPLORER_ID, VIEW_CHOICE, type HeatMapData } from '../heat-map-data.ts';
import { saveChoices, savedChoices, type Choices } from './choices.ts';
import { Explorer } from './explorer.tsx';
import { makeSortable } from './sorting.ts';

const data = JSON.parse(document.getElementById(HEAT_MAP_DATA_ID)!.textContent) as HeatMapData;
const views = data.views.map(({ before, after }) => ({ before: data.states[before]!, after: data.states[after]! }));
const radios = [...document.querySelectorAll<HTMLInputElement>(`input[name=${VIEW_CHOICE}]`)];
let choices = savedChoices();

function choose(change: Choices): void {
  choices = { ...choices, ...change };
  saveChoices(choices);
  const states = views[Number(radios.find(({ checked }) => checked)?.value ?? 0)]!;
  render(<Explorer {...{ data, states, choices }} onChoose={choose} />, document.getElementById(EXPLORER_ID)!);
}

for (const radio of radios) {
  if (radio.value === choices.view) radio.checked = true;
  radio.addEventListener('change', () => choose({ view: radio.value }));
}
// A link within the page starts a history entry without choices.
addEventListener('hashchange', () => saveChoices(choices));
document.querySelectorAll<HTMLTableElement>('table.sortable').forEach(makeSortable);
choose({});
