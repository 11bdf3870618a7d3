import type { Path } from '../../../documents/document.ts';
import type { Releases } from '../../../kube/release.ts';
import type { Availability } from '../../schema/collections.ts';
import type { Schema } from '../../schema/schema.ts';
import type { Target } from '../releases.ts';
import type { Context } from '../rules.ts';

/** The args of one in-tree plugin. */
export interface ArgsType<Written extends object = object, Filled extends object = object> {
  plugin: string;
  /** Elsewhere the plugin's args are not decoded, and so can hold anything. */
  availability?: Availability;
  /** The releases that check the args even when the plugin is off. */
  checkedWhenOff?: Releases;
  schema: Schema<Written>;
  fill(written: Written, target: Target): Filled;
  check?(args: Filled, path: Path, context: Context, written: Written): void;
}

/** Gives `fill` and `check` their types from the schema. */
export function argsType<Written extends object, Filled extends object>(
  type: ArgsType<Written, Filled>,
): ArgsType<Written, Filled> {
  return type;
}
