import type { Document, Mapping } from '../documents/document.ts';
import type { Finding } from '../documents/finding.ts';
import type { RuleTable } from '../documents/findings.ts';
import type { FeatureGates } from '../kube/feature-gates.ts';
import type { Release } from '../kube/release.ts';

/** What is known of the program that will read a config. */
export interface ProgramOptions {
  /** The Kubernetes release. It outranks the image's tag. */
  kubeVersion?: Release;
  /** What follows the minor in the Kubernetes version, where it was given: `5` of 1.33.5. */
  kubePatch?: string;
  /** Reads an apimodel as an upgrade does: to `kubeVersion`, else to its own version. */
  upgrade?: boolean;
  /** The release to assume when neither `kubeVersion` nor the image gives one, such as a snapshot's. */
  fallbackRelease?: Release;
  /** The scheduler's `--feature-gates`. They outrank `fallbackGates`, and one that the release refuses is an `InputError`. */
  featureGates?: FeatureGates;
  /** Those that the scheduler's manifest sets. */
  fallbackGates?: FeatureGates;
  /** The Volcano release. It outranks the image's tag. */
  volcanoVersion?: Release;
  /** The descheduler's release, such as `0.33`. It outranks the image's tag. */
  deschedulerVersion?: string;
  /** The program's container image. Its tag gives the release, and its name shows a custom build. */
  image?: string;
  /** Out-of-tree plugins that the program was built with. */
  plugins?: readonly string[];
  /** The program is likely to have out-of-tree plugins, so a name that is no misspelling is taken for one. */
  customBuild?: boolean;
  /** The cluster's priority classes and their values, when a cluster is at hand. */
  priorityClasses?: ReadonlyMap<string, number>;
}

export interface Loaded<Config> {
  findings: Finding[];
  /** Absent when the findings leave nothing that could run. */
  config?: Config;
}

/** What every program's loaded config has. */
export interface ConfigOf<Kind extends string> {
  kind: Kind;
  file: string;
  document: Document;
  /** The config in upstream's own shape with every default filled in: what `render` prints. */
  effective: object;
}

/** What a program's `load.ts` exports. */
export interface ProgramModule<Config> {
  RULES: RuleTable;
  /** The document has no syntax fault, but under `--kind` it may hold anything. Its `duplicates` are judged here. */
  load(document: Document, options: ProgramOptions): Loaded<Config>;
}

export interface Program<Kind extends string = string> {
  /** The value of `--kind`. */
  kind: Kind;
  /** What its users call the file. */
  title: string;
  /** Found in the text of any such config. It spares parsing the other files of a folder, and claims broken ones. */
  marker: RegExp;
  /** Its files hold credentials, so their text is never passed on to be quoted. */
  holdsSecrets?: boolean;
  /** Its configs go to the API server, so a file may hold any number. */
  isApiObject?: true;
  /** It reads text that starts with `{` as strict JSON, never as YAML. */
  refusesFlowYaml?: true;
  recognises(value: Mapping): boolean;
  /** Imported on demand, so that a run pays only for the programs that it meets. */
  module(): Promise<ProgramModule<ConfigOf<Kind>>>;
  /** For a program whose config has older versions. */
  migration?(): Promise<MigrationModule>;
}

export interface MigrationOptions extends ProgramOptions {
  /** The other configs that were given with this one, to which it may refer. */
  neighbours?: readonly Document[];
}

export interface Migrated {
  /** What the document should hold; its own value if it needs no change. Absent when a finding is an error. */
  value?: Mapping;
  /** Placed in the document as it was. */
  findings: Finding[];
}

/** What a program's migration exports. It works on values: the caller makes the edits, which keep the comments. */
export interface MigrationModule {
  migrate(document: Document, options: MigrationOptions): Migrated;
}
