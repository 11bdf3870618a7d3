import type { Release } from '../../kube/release.ts';
import type { Document, Mapping, Path } from '../document.ts';
import type { Problem } from '../findings.ts';
import type { WrapperRule } from './rules.ts';

/** What a file says of the program that will read a config. */
export interface Runtime {
  /** As `--kind` names it. Another program's config in the same file learns nothing from this. */
  program: string;
  image?: string;
  /** The cluster's, for when no image gives one. */
  kubeVersion?: Release;
  /** The program may well have plugins that the stock one lacks. */
  customBuild?: boolean;
  /** What the files put on kube-scheduler's command line. */
  args?: readonly string[];
  /** The file that says so. */
  from: string;
}

export interface Mount {
  inside: string;
  outside: string;
}

/** What a wrapper tells of everything inside it. */
export interface WrapperContext {
  /** What users call the outermost wrapper. */
  title?: string;
  runtime?: Runtime;
  /** The Helm chart that the values inside are for. */
  chart?: { name: string; version: string };
  configMap?: ObjectName;
  /** Where the text inside is written on a node. */
  hostPath?: string;
  /** From a node's paths to the repository's. */
  nodeMounts?: readonly Mount[];
}

export interface ObjectName {
  name: string;
  namespace?: string;
}

/** A mapping that the search has reached. */
export interface Place extends WrapperContext {
  document: Document;
  path: Path;
  value: Mapping;
  /** The documents of this file. */
  documents: readonly Document[];
  /** The documents of this file, then those of the files in its folder whose text matches. */
  beside: (pattern: RegExp) => Document[];
  /** The arguments that a container gives to a program, even through `sh -c`. */
  argumentsOf: (container: Mapping, program: string) => Argument[];
}

/** From `argumentsOf`, its path starts at the container. Elsewhere it starts at the document. */
export interface Argument {
  text: string;
  path: Path;
  /** What to remove with the argument, if more than what is at `path`. */
  entry?: Path;
}

/** The flags that a file gives kube-scheduler. */
export interface CommandLine {
  runtime: Runtime;
  args: readonly Argument[];
}

/** A config that a tool puts together, and that therefore cannot be recognised by content. Paths start at the place. */
export interface Claim {
  program: string;
  /** The mapping that holds the config's fields. */
  body?: Path;
  /** Fields that are kept elsewhere. */
  fields?: Record<string, Path>;
  /** What the written values are merged over, as Helm does it. */
  defaults?: Mapping;
  /** What the tool sets, whatever is written. */
  forced?: Mapping;
  /** The defaults that the author had in mind, if not these. A migration starts from them. */
  intended?: Mapping;
}

/** A program that is started with the path of its config. */
export interface Pointer {
  path: Path;
  runtime: Runtime;
  /** The path as the program is given it. */
  given: string;
  /** The same file on the node or in the repository; for a ConfigMap, its key. */
  file: string;
  configMap?: ObjectName;
  /** False when it may be any program with a `--config` flag. */
  isCertain: boolean;
  /** It runs outside the cluster's service accounts, so the config must name a kubeconfig. */
  needsKubeconfig?: boolean;
  /** Its whole command line. */
  args?: readonly Argument[];
}

export interface WrapperResult extends WrapperContext {
  claims?: Claim[];
  pointers?: Pointer[];
  commandLines?: CommandLine[];
  problems?: (Problem & { rule: WrapperRule })[];
}

/** One way of keeping a config inside another file. A config that is whole is found without one, by content. */
export interface Wrapper {
  /** Found in the text of any file that this wrapper matters to, when no program's own marker need be. */
  marker?: RegExp;
  /** Found in the text of the other documents that it reads. A large file's other documents are not parsed. */
  consults?: RegExp;
  /** Its marker shows a pointer at most, so a broken file that has it is not thereby ours. */
  onlyPoints?: boolean;
  /** Undefined when the place is not such a wrapper. */
  open(place: Place): WrapperResult | undefined;
}
