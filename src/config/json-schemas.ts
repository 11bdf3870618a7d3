// JSON Schemas for editors, from the schemas that `check` decodes with.
import type { Release } from '../kube/release.ts';
import { PLUGINS as DESCHEDULER_PLUGINS } from './descheduler/args/table.ts';
import { NEWEST_MINOR } from './descheduler/releases.ts';
import * as descheduler from './descheduler/schema.ts';
import { argsTypesOf } from './kube-scheduler/args/table.ts';
import { inTreeNames } from './kube-scheduler/registry.ts';
import { API_GROUP, KIND, NEWEST_RELEASE, newestApiVersion } from './kube-scheduler/releases.ts';
import { CONFIGURATION } from './kube-scheduler/schema.ts';
import type { ProgramOptions } from './program.ts';
import type { JsonSchema } from './schema/schema.ts';
import { POLICY as TAS_POLICY } from './tas/schema.ts';
import { CONFIG as TOPOLVM_CONFIG } from './topolvm/load.ts';
import { chooseRelease } from './volcano/releases.ts';
import { CONF } from './volcano/schema.ts';

type Versions = Pick<ProgramOptions, 'kubeVersion' | 'volcanoVersion'>;

/** By `--kind`. An apimodel has none: Stowage reads too little of one. */
export const JSON_SCHEMAS = {
  'kube-scheduler': ({ kubeVersion = NEWEST_RELEASE }) => schedulerSchema(kubeVersion),
  descheduler: deschedulerSchema,
  volcano: (versions) => CONF.jsonSchema({ release: chooseRelease(versions) }),
  tas: () => TAS_POLICY.jsonSchema({}),
  topolvm: () => TOPOLVM_CONFIG.jsonSchema({}),
} satisfies Record<string, (versions: Versions) => JsonSchema>;

function schedulerSchema(release: Release): JsonSchema {
  const target = { release, apiVersion: newestApiVersion(release) };
  const schema = withType(CONFIGURATION.jsonSchema(target), `${API_GROUP}/${target.apiVersion}`, KIND);
  const args = argsTypesOf(target).map(({ plugin, schema: own }): [string, JsonSchema] => {
    const json = own.jsonSchema(target);
    Object.assign(part(json, 'properties'), { apiVersion: { type: 'string' }, kind: { const: `${plugin}Args` } });
    return [plugin, json];
  });
  chooseArgsByName(schema, args);

  // Offered, not required: a custom build has others.
  const names = { $ref: '#/definitions/pluginName' };
  const points = part(schema, 'properties.profiles.items.properties.plugins.properties');
  for (const point of Object.keys(points)) {
    for (const list of ['enabled', 'disabled'])
      part(points, `${point}.properties.${list}.items.properties`)['name'] = names;
  }
  return { ...schema, definitions: { pluginName: { type: 'string', examples: inTreeNames(release) } } };
}

function deschedulerSchema(): JsonSchema {
  const schema = withType(descheduler.POLICY.jsonSchema({}), descheduler.API_VERSION, descheduler.KIND);
  const plugins = [...DESCHEDULER_PLUGINS];
  chooseArgsByName(
    schema,
    plugins.map(([name, type]) => [name, type.schema.jsonSchema({ release: NEWEST_MINOR })]),
  );
  for (const point of ['deschedule', 'balance'] as const) {
    const names = plugins.filter(([, { points }]) => points.includes(point)).map(([name]) => name);
    part(schema, `properties.profiles.items.properties.plugins.properties.${point}.properties.enabled`)['items'] = {
      enum: names,
    };
  }
  return schema;
}

function withType(schema: JsonSchema, apiVersion: string, kind: string): JsonSchema {
  Object.assign(part(schema, 'properties'), { apiVersion: { const: apiVersion }, kind: { const: kind } });
  return { ...schema, required: ['apiVersion', 'kind'] };
}

/** An item of `pluginConfig` has the args of the plugin that it names. */
function chooseArgsByName(schema: JsonSchema, args: readonly [string, JsonSchema][]): void {
  const item = part(schema, 'properties.profiles.items.properties.pluginConfig.items');
  part(item, 'properties')['name'] = { type: 'string', examples: args.map(([name]) => name) };
  item['allOf'] = args.map(([name, own]) => ({
    if: { properties: { name: { const: name } }, required: ['name'] },
    // oxlint-disable-next-line unicorn/no-thenable -- JSON Schema's keyword.
    then: { properties: { args: own } },
  }));
}

function part(schema: JsonSchema, path: string): JsonSchema {
  return path.split('.').reduce((parent, key) => parent[key] as JsonSchema, schema);
}
