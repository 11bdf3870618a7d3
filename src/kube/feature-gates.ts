// Matches staging/src/k8s.io/component-base/featuregate/feature_gate.go in Kubernetes.
import { ownValue } from '../base/collections.ts';
import { GATE_HISTORY, type GateState } from './feature-gate-history.ts';
import type { Release } from './release.ts';

/** What `--feature-gates` sets. */
export type FeatureGates = Readonly<Record<string, boolean>>;

const ON: readonly GateState[] = ['beta', 'on', 'locked on'];

/** The gate's states up to a release, oldest first. */
function statesUpTo(name: string, release: Release): GateState[] {
  return Object.entries(ownValue(GATE_HISTORY, name) ?? {})
    .filter(([since]) => Number(since) <= release)
    .map(([, state]) => state);
}

/** A gate that was removed keeps the effect of its last default. Settings that the release would refuse are ignored. */
export function isGateOn(name: string, release: Release, gates: FeatureGates = {}): boolean {
  const states = statesUpTo(name, release);
  const state = states.at(-1);
  if (state === undefined) return false;
  if (state === 'removed') return ON.includes(states.at(-2)!);
  if (state.startsWith('locked')) return ON.includes(state);
  const forStage = state === 'alpha' ? gates.AllAlpha : state.startsWith('beta') ? gates.AllBeta : undefined;
  return ownValue(gates, name) ?? forStage ?? ON.includes(state);
}
