import { InputError } from '../../base/errors.ts';
import type { ProgramModule, ProgramOptions } from '../../config/program.ts';
import type { LoadedConfig } from '../../config/programs.ts';
import type { Document } from '../../documents/document.ts';
import type { Finding } from '../../documents/finding.ts';
import type { Source } from '../../documents/source.ts';
import type { FoundConfig } from '../../documents/unwrap/found.ts';
import { writeBack } from '../../documents/unwrap/write-back.ts';
import { sameValue } from '../../documents/values.ts';
import type { Setup } from '../../simulation/setup.ts';
import type { SearchContext, SearchSpace } from '../../simulation/tuning/settings/setting.ts';
import { changesOf, spaceOf, valueWith, type Changes } from '../../simulation/tuning/settings/space.ts';
import { findConfigs } from '../configs/find-configs.ts';
import type { LoadOptions } from '../configs/load-configs.ts';
import { policyConflicts } from '../configs/policy-conflicts.ts';
import { programOf } from '../configs/recognise.ts';

/** A config of the file, and how to load it again with other values. */
interface Part {
  config: LoadedConfig;
  found: FoundConfig;
  /** Its place among the file's configs. */
  index: number;
  space: SearchSpace;
  load(document: Document): { findings: Finding[]; config?: LoadedConfig };
}

export interface TunedFileOptions extends Pick<LoadOptions, 'kind'> {
  context: SearchContext;
  /** The options that a config of the setup was loaded with. */
  optionsOf(config: LoadedConfig): ProgramOptions;
}

/** The file that is tuned: what can change in its configs, and the setup and the text that changes give. */
export class TunedFile {
  readonly source: Source;
  readonly space: SearchSpace;
  private readonly setup: Setup;
  private readonly parts: readonly Part[];
  private readonly options: TunedFileOptions;
  private readonly warnings: readonly string[];

  /** `configs` are those of the setup that one file holds. */
  static async open(setup: Setup, configs: readonly LoadedConfig[], options: TunedFileOptions): Promise<TunedFile> {
    const { source } = configs[0]!.document;
    const all = await configsIn(source, options);
    const parts = configs.map(async (config): Promise<Part> => {
      const index = all.findIndex(({ document }) => sameValue(document.value, config.document.value));
      const found = all[index];
      if (!found) {
        throw new InputError(`the config in ${source.file} cannot be edited: it is encoded, or the file is too large`, {
          hint: 'Give the config in a file of its own.',
        });
      }
      const program = (await programOf(found).module()) as ProgramModule<LoadedConfig>;
      const load: Part['load'] = (document) => program.load(document, options.optionsOf(config));
      return { config, found, index, load, space: spaceOf(config, options.context) };
    });
    return new TunedFile(setup, await Promise.all(parts), options);
  }

  private constructor(setup: Setup, parts: readonly Part[], options: TunedFileOptions) {
    this.setup = setup;
    this.parts = parts;
    this.options = options;
    this.source = parts[0]!.config.document.source;
    this.space = {
      settings: parts.flatMap(({ space }) => space.settings),
      starts: parts.flatMap(({ space }) => space.starts),
    };
    this.warnings = this.loadEach(({ config }) => config.document)!.warnings;
  }

  /** Quick, since it writes no text. Undefined if the changes would draw an error, or a warning that the file has not now. */
  build(changes: Changes): { config: Setup; key: string } | undefined {
    const loaded = this.loadEach(({ config, space }) => ({
      ...config.document,
      value: valueWith(config, space, changes),
    }));
    const count = (rules: readonly string[], rule: string): number => rules.filter((each) => each === rule).length;
    if (!loaded || loaded.warnings.some((rule) => count(loaded.warnings, rule) > count(this.warnings, rule)))
      return undefined;
    const behaviour = loaded.setup.map((config) => 'resolved' in config && config.resolved);
    const key = JSON.stringify(behaviour, (_, value: unknown) => (value instanceof Set ? [...value] : value));
    return { config: loaded.setup, key };
  }

  textWith(changes: Changes): string {
    return this.parts.reduce(
      (text, { config, found, space }) =>
        space.settings.some((setting) => changes.has(setting))
          ? writeBack({ ...this.source, text }, found.site, valueWith(config, space, changes))
          : text,
      this.source.text,
    );
  }

  /** The setup that the file would give if it held this text. Undefined if it would give none. */
  async setupFrom(text: string): Promise<Setup | undefined> {
    if (text === this.source.text) return this.setup;
    const all = await configsIn({ file: this.source.file, text }, this.options);
    const isAlike = this.parts.every(({ index, found }) => all[index]?.program === found.program);
    return isAlike ? this.loadEach(({ index }) => all[index]!.document)?.setup : undefined;
  }

  /** Whether tuning this file could have given that very text, so that to replace it loses nothing else. */
  async couldGive(text: string): Promise<boolean> {
    const setup = await this.setupFrom(text);
    if (!setup) return false;
    const changes = this.parts.flatMap(({ config, space }) => {
      const theirs = spaceOf(setup[this.setup.indexOf(config)]!, this.options.context).settings;
      return Array.from(
        changesOf(
          space.settings,
          ({ owner, name }) => theirs.find((each) => each.owner === owner && each.name === name)?.current,
        ),
      );
    });
    return this.textWith(new Map(changes)) === text;
  }

  /** Also gives the rules of the warnings. */
  private loadEach(documentOf: (part: Part) => Document): { setup: Setup; warnings: string[] } | undefined {
    const loaded = new Map(this.parts.map((part) => [part.config, part.load(documentOf(part))]));
    if ([...loaded.values()].some(({ config }) => !config)) return undefined;
    const setup = this.setup.map((config) => loaded.get(config)?.config ?? config);
    const findings = [...[...loaded.values()].flatMap((each) => each.findings), ...policyConflicts(setup)];
    return { setup, warnings: findings.flatMap(({ severity, rule }) => (severity === 'warning' ? rule : [])) };
  }
}

async function configsIn(source: Source, { kind }: TunedFileOptions): Promise<FoundConfig[]> {
  const [file] = await findConfigs([{ source, named: true }], { kind, forEditing: true });
  return file?.configs ?? [];
}
