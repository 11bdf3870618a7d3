// Matches staging/src/k8s.io/component-base/featuregate/feature_gate.go in Kubernetes.
import { ownValue } from '../base/collections.ts';
import { didYouMean } from '../base/suggest.ts';
import { GATE_DEPENDENCIES, GATE_HISTORY, GATES_LISTED, type GateState } from './feature-gate-history.ts';
import { formatRelease, inReleases, type Release } from './release.ts';

/** What `--feature-gates` sets. */
export type FeatureGates = Readonly<Record<string, boolean>>;

const ON: readonly GateState[] = ['beta', 'on', 'locked on'];
const GROUPS = ['AllAlpha', 'AllBeta'];

/** The entries of a history up to a release, oldest first. */
function upTo<T>(history: Readonly<Record<Release, T>> | undefined, release: Release): [Release, T][] {
  return Object.entries(history ?? {})
    .map(([since, entry]): [Release, T] => [Number(since), entry])
    .filter(([since]) => since <= release);
}

/** A gate that was removed keeps the effect of its last default. Settings that the release would refuse are ignored. */
export function isGateOn(name: string, release: Release, gates: FeatureGates = {}): boolean {
  const states = upTo(ownValue(GATE_HISTORY, name), release).map(([, state]) => state);
  const state = states.at(-1);
  if (state === undefined) return false;
  if (state === 'removed') return ON.includes(states.at(-2)!);
  if (state.startsWith('locked')) return ON.includes(state);
  const forStage = state === 'alpha' ? gates.AllAlpha : state.startsWith('beta') ? gates.AllBeta : undefined;
  return ownValue(gates, name) ?? forStage ?? ON.includes(state);
}

/** Why a program of Kubernetes exits on its `--feature-gates`. */
export interface GateFault {
  /** The setting to change. */
  gate: string;
  cause: 'unknown' | 'too-new' | 'removed' | 'locked' | 'dependency';
  message: string;
  hint: string;
}

/** None for a release whose gates are not all known. */
export function gateFaults(gates: FeatureGates, release: Release): GateFault[] {
  if (!inReleases(release, GATES_LISTED)) return [];
  const faults = Object.entries(gates).flatMap(([gate, value]) => settingFault(gate, value, release) ?? []);
  return faults.length > 0 ? faults : dependencyFaults(gates, release);
}

function settingFault(gate: string, value: boolean, release: Release): GateFault | undefined {
  if (GROUPS.includes(gate)) return undefined;
  const history = ownValue(GATE_HISTORY, gate);
  const lacks = `${formatRelease(release)} has no feature gate ${gate}`;
  if (history === undefined) {
    const names = Object.keys(GATE_HISTORY).filter((name) => !settingFault(name, isGateOn(name, release), release));
    const hint =
      didYouMean(gate, [...names, ...GROUPS]) ??
      `Remove it. It is misspelt, or was removed before ${formatRelease(GATES_LISTED.since)}.`;
    return { gate, cause: 'unknown', message: lacks, hint };
  }
  const [since, state] = upTo(history, release).at(-1) ?? [Number(Object.keys(history)[0])];
  if (state === undefined)
    return {
      gate,
      cause: 'too-new',
      message: `${lacks}, which comes in ${formatRelease(since)}`,
      hint: 'Remove it, or upgrade first.',
    };
  if (state === 'removed')
    return {
      gate,
      cause: 'removed',
      message: `${lacks}, which ${formatRelease(since - 1)} was the last to take`,
      hint: 'Remove it.',
    };
  if (!state.startsWith('locked') || value === ON.includes(state)) return undefined;
  const message = `${formatRelease(release)} refuses ${gate}=${value}: the gate is locked to ${!value}`;
  return { gate, cause: 'locked', message, hint: 'Remove it: the feature can no longer be switched.' };
}

function dependencyFaults(gates: FeatureGates, release: Release): GateFault[] {
  const isOn = (name: string): boolean => isGateOn(name, release, gates);
  return Object.entries(GATE_DEPENDENCIES).flatMap(([name, history]): GateFault[] => {
    const exists = upTo(GATE_HISTORY[name], release).at(-1)?.[1] !== 'removed';
    const off = (upTo(history, release).at(-1)?.[1] ?? []).filter((each) => !isOn(each));
    if (!exists || !isOn(name) || off.length === 0) return [];
    const gate = [name, ...off, ...GROUPS].find((each) => Object.hasOwn(gates, each)) ?? name;
    const message = `${formatRelease(release)} refuses the feature gate ${name} while ${off.join(' and ')} ${off.length > 1 ? 'are' : 'is'} off`;
    return [
      {
        gate,
        cause: 'dependency',
        message,
        hint: `Set ${off.map((each) => `${each}=true`).join(',')}, or ${name}=false.`,
      },
    ];
  });
}
