import { APIMODEL } from './aks-engine/program.ts';
import { DESCHEDULER } from './descheduler/program.ts';
import { KUBE_SCHEDULER } from './kube-scheduler/program.ts';
import { TAS } from './tas/program.ts';
import { TOPOLVM } from './topolvm/program.ts';
import { VOLCANO } from './volcano/program.ts';

/** Every program whose config Stowage reads. The first that recognises a document gets it. */
export const PROGRAMS = [KUBE_SCHEDULER, DESCHEDULER, VOLCANO, TAS, TOPOLVM, APIMODEL] as const;

type AnyProgram = (typeof PROGRAMS)[number];
type AnyModule = Awaited<ReturnType<AnyProgram['module']>>;

export type ConfigKind = AnyProgram['kind'];

/** A config of any program; `kind` tells which. */
export type LoadedConfig = NonNullable<ReturnType<AnyModule['load']>['config']>;
