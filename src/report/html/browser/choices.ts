// The reader's choices, kept in the page's history entry so that Back and a reload restore them. The controls have
// autocomplete off: what a browser restores by itself fires no event, and the map would not follow.

/** Browsers refuse history updates that come as fast as typing. */
const SAVE_DELAY_MS = 300;

/** Options go by name, as a reload may bring a newer report. An unknown name means the first option. */
export type Choices = Partial<Record<'view' | 'resource' | 'grouping' | 'order' | 'query', string>>;

let saving: ReturnType<typeof setTimeout> | undefined;

export function savedChoices(): Choices {
  return (history.state as Choices | null) ?? {};
}

export function saveChoices(choices: Choices): void {
  clearTimeout(saving);
  saving = setTimeout(() => history.replaceState(choices, ''), SAVE_DELAY_MS);
}
