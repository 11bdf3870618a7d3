import type { VNode } from 'preact';
import { NOWHERE, type HeatMapData, type State } from '../heat-map-data.ts';
import { templateOf } from './lookup.ts';

/** A pod with its workload and requests. One that the cluster does not have is marked, as kubectl would not find it. */
export function PodName({ data, pod, states }: { data: HeatMapData; pod: number; states: readonly State[] }): VNode {
  const { workload, requests } = templateOf(data, pod, states)!;
  return (
    <>
      {data.pods[pod]} {data.states[0]!.places[pod] === NOWHERE && <span class="change neutral">simulated</span>}
      <div class="aside">{requests ? `${workload} · ${requests}` : workload}</div>
    </>
  );
}
