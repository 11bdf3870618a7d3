// Matches workflow/controller/steps.go and dag.go in Argo Workflows 4.1: which templates run, and after which others.
import { isMapping } from '../../documents/document.ts';
import { defaulted, list, record, required, type Mapping } from '../../snapshot/decoders/decoder.ts';
import { text, texts } from '../../snapshot/decoders/values.ts';
import { asWritten } from './operator.ts';

/** Says why a Workflow cannot be followed. */
export class NotFollowed extends Error {}

/** One run of a template that has a pod. */
export interface Step {
  /** With its parameters filled in. */
  template: Mapping;
  /** The `steps` or `dag` template that calls it. */
  caller: Mapping | undefined;
  /** All that have ended before it starts. */
  after: ReadonlySet<Step>;
}

type Variables = ReadonlyMap<string, string>;

interface Call {
  name: string;
  template?: string;
  arguments?: Mapping;
  dependencies?: readonly string[];
  depends?: string;
  written: Mapping;
}

const MOST_CALLS = 1000;
const MOST_DEPTH = 20;
/** After its parameters are filled in. Calls that pass one on twice would double it each time. */
const LONGEST_TEXT = 2 ** 20;
/** The other fields, such as loops and hooks, add pods that only a run can count. */
const CALL_FIELDS = /^(name|template|arguments|dependencies|depends|when|continueOn)$/;

const callFields = record<Omit<Call, 'written'>>({
  name: required(text),
  template: text,
  arguments: asWritten,
  dependencies: texts,
  depends: text,
});
const calls = list((value): Call => ({ ...callFields(value)!, written: asWritten(value) }));
const parameterList = record<{ parameters: readonly Mapping[] }>({ parameters: defaulted(list(asWritten), []) });

export const callsIn = record<{ steps?: readonly (readonly Call[])[]; dag?: { tasks?: readonly Call[] } }>({
  steps: list(calls),
  dag: record({ tasks: calls }),
});

export function checkFields(written: Mapping, known: RegExp): void {
  const other = Object.keys(written).find((key) => !known.test(key));
  if (other) throw new NotFollowed(`it has ${other}`);
}

/** Of the `arguments` or `inputs` given, the later win. A value that only a run can tell is left out. */
export function variablesOf(prefix: string, ...holders: unknown[]): [string, string][] {
  return holders
    .flatMap((holder) => parameterList(holder ?? {})!.parameters)
    .map(({ name, value, default: fallback }) => [prefix + String(name), value ?? fallback] as const)
    .flatMap(([name, value]): [string, string][] =>
      value === undefined ? [] : [[name, typeof value === 'string' ? value : JSON.stringify(value)]],
    );
}

/** An unknown variable stays as it is written. */
function filledIn(value: unknown, variables: Variables): unknown {
  if (Array.isArray(value)) return value.map((item) => filledIn(item, variables));
  if (isMapping(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, filledIn(item, variables)]));
  if (typeof value !== 'string') return value;
  let added = 0;
  return value.replace(/\{\{\s*([\w.-]+)\s*\}\}/g, (whole, name: string) => {
    const given = variables.get(name) ?? whole;
    if ((added += given.length) > LONGEST_TEXT) throw new NotFollowed('its parameters are too long');
    return given;
  });
}

/** Only the tasks that must all have ended count. With `||` or `!`, a task may start beside any other. */
function awaitedBy({ dependencies = [], depends }: Call): readonly string[] {
  if (!depends) return dependencies;
  return /[|!]/.test(depends) ? [] : depends.split('&&').map((term) => term.replace(/[\s()]|\..*/g, ''));
}

/** Each comes after those that it waits for. A step with `when` is taken to run. */
export function stepsOf(
  entrypoint: Call['template'],
  spec: Mapping,
  templates: readonly Mapping[],
  globals: Variables,
): Step[] {
  const steps: Step[] = [];
  let made = 0;

  /** Gives the steps that have ended when the call has. */
  function run(call: Pick<Call, 'template' | 'arguments'>, callers: Mapping[], after: Set<Step>): Set<Step> {
    if (++made > MOST_CALLS) throw new NotFollowed(`it has more than ${MOST_CALLS} steps`);
    if (callers.length > MOST_DEPTH) throw new NotFollowed('a template calls itself');
    const written = templates.find(({ name }) => name === call.template);
    if (!written) throw new NotFollowed(`it has no template "${call.template ?? ''}"`);
    const inputs = variablesOf('inputs.parameters.', filledIn(written['inputs'], globals), call.arguments);
    const template = filledIn(written, new Map([...globals, ...inputs])) as Mapping;
    const { steps: groups = [], dag } = callsIn(template)!;
    if (!template['steps'] && !dag) {
      if ('suspend' in template) return after;
      steps.push({ template, caller: callers.at(-1), after });
      return new Set(after).add(steps.at(-1)!);
    }
    const runOwn = (own: Call, earlier: Set<Step>): Set<Step> => {
      checkFields(own.written, CALL_FIELDS);
      return run(own, [...callers, template], earlier);
    };
    const union = (sets: Set<Step>[]): Set<Step> => new Set([after, ...sets].flatMap((set) => [...set]));
    if (!dag) return groups.reduce((ended, group) => union(group.map((own) => runOwn(own, ended))), after);

    const ended = new Map<string, Set<Step>>();
    for (let left = dag.tasks ?? []; left.length > 0; left = left.filter(({ name }) => !ended.has(name))) {
      const ready = left.filter((task) => awaitedBy(task).every((name) => ended.has(name)));
      if (ready.length === 0) throw new NotFollowed(`its task ${left[0]!.name} could never start`);
      for (const task of ready)
        ended.set(task.name, runOwn(task, union(awaitedBy(task).map((name) => ended.get(name)!))));
    }
    return union([...ended.values()]);
  }

  run({ template: entrypoint, arguments: asWritten(spec['arguments']) }, [], new Set());
  return steps;
}
