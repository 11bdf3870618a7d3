import { isAvailable } from '../../schema/collections.ts';
import type { Target } from '../releases.ts';
import type { ArgsType } from './args-type.ts';
import { BALANCED_ALLOCATION } from './balanced-allocation.ts';
import { DEFAULT_PREEMPTION } from './default-preemption.ts';
import { DYNAMIC_RESOURCES } from './dynamic-resources.ts';
import { INTER_POD_AFFINITY } from './inter-pod-affinity.ts';
import {
  LEAST_ALLOCATED,
  MOST_ALLOCATED,
  NODE_LABEL,
  REQUESTED_TO_CAPACITY_RATIO,
  SERVICE_AFFINITY,
} from './legacy.ts';
import { NODE_AFFINITY } from './node-affinity.ts';
import { NODE_RESOURCES_FIT } from './node-resources-fit.ts';
import { POD_TOPOLOGY_SPREAD } from './pod-topology-spread.ts';
import { VOLUME_BINDING } from './volume-binding.ts';

const ARGS_TYPES: readonly ArgsType[] = [
  BALANCED_ALLOCATION,
  DEFAULT_PREEMPTION,
  DYNAMIC_RESOURCES,
  INTER_POD_AFFINITY,
  LEAST_ALLOCATED,
  MOST_ALLOCATED,
  NODE_AFFINITY,
  NODE_LABEL,
  NODE_RESOURCES_FIT,
  POD_TOPOLOGY_SPREAD,
  REQUESTED_TO_CAPACITY_RATIO,
  SERVICE_AFFINITY,
  VOLUME_BINDING,
];

export function argsTypesOf(target: Target): ArgsType[] {
  return ARGS_TYPES.filter(({ availability }) => isAvailable(availability, target));
}
