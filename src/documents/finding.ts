/** `error`: the real program refuses the file. `warning`: it starts, but does not do what was meant. */
export type Severity = 'error' | 'warning' | 'info';

/** Something found in a user's file. These keys are the JSON of `check`. */
export interface Finding {
  severity: Severity;
  /** A stable id, such as `kube-scheduler/unknown-plugin`. */
  rule: string;
  message: string;
  /** The next step to take. */
  hint: string;
  file: string;
  /** Counted from 1, like `column`. */
  line: number;
  column: number;
  /** The field, such as `profiles[0].plugins.score`; empty for the whole document. */
  path: string;
}
