// What the page's script is given. Names are listed once, and everything else refers to them by index.

export const HEAT_MAP_DATA_ID = 'heat-map-data';
export const EXPLORER_ID = 'explorer';
/** The name of the radio buttons that choose a view; their values index `HeatMapData.views`. */
export const VIEW_CHOICE = 'view';
/** In `State.places` and `State.templateOf`, a pod that does not exist. */
export const NOWHERE = -1;

export interface HeatMapData {
  nodes: string[];
  /** The most telling first, as are `resources`. */
  groupings: Grouping[];
  /** Amounts are by node, in the scheduler's units. */
  resources: { name: string; allocatable: number[] }[];
  pods: string[];
  /** Why pods are on no node. */
  notes: string[];
  templates: Template[];
  /** The first is the cluster as it stands. */
  states: State[];
  /** Each names two `states`. */
  views: { before: number; after: number }[];
}

/** A way to sort nodes into groups, such as by pool. */
export interface Grouping {
  title: string;
  groups: string[];
  /** By node. */
  groupOf: number[];
}

/** What replicas have in common. */
export interface Template {
  workload: string;
  /** In words. Empty if there are none, and for an evicted pod. */
  requests: string;
}

export interface State {
  /** The nodes that do not exist in this state. */
  absent: number[];
  cordoned: number[];
  unreachable: number[];
  /** By resource, then by node. */
  requested: number[][];
  stranded: number[][];
  /** By pod: its node, `NOWHERE`, or a note. */
  places: number[];
  /** By pod. */
  templateOf: number[];
  pending: number[];
  /** One may be on a node too: it is still terminating, or its replacement has its name. */
  evicted: number[];
}

/** Turns the index of a note into a place, and back. */
export function flipNote(index: number): number {
  return -2 - index;
}
