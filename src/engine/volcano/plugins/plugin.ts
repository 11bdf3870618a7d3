import type { ResolvedPlugin } from '../../../config/volcano/resolved.ts';
import type { Hooks } from '../hooks.ts';
import type { Session } from '../session.ts';

/** Volcano's `OnSessionOpen`: called at the start of each cycle. */
export type VolcanoPlugin = (session: Session, conf: ResolvedPlugin) => Hooks;
