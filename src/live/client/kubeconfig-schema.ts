// The fields of a kubeconfig's entries that Stowage reads. Matches client-go's tools/clientcmd/api/v1/types.go.
import * as z from 'zod/mini';

const text = z.nullish(z.string());
const texts = z.nullish(z.array(z.string()));
const flag = z.nullish(z.boolean());

const CLUSTER = z.object({
  server: text,
  'tls-server-name': text,
  'insecure-skip-tls-verify': flag,
  'certificate-authority': text,
  'certificate-authority-data': text,
  'proxy-url': text,
  'disable-compression': flag,
  extensions: z.nullish(z.array(z.object({ name: text, extension: z.optional(z.unknown()) }))),
});

const EXEC = z.object({
  apiVersion: text,
  command: z.string().check(z.minLength(1)),
  args: texts,
  env: z.nullish(z.array(z.object({ name: z.string(), value: text }))),
  installHint: text,
  provideClusterInfo: flag,
  interactiveMode: z.nullish(z.enum(['Never', 'IfAvailable', 'Always', ''])),
});

const USER = z.object({
  'client-certificate': text,
  'client-certificate-data': text,
  'client-key': text,
  'client-key-data': text,
  token: text,
  tokenFile: text,
  username: text,
  password: text,
  as: text,
  'as-uid': text,
  'as-groups': texts,
  'as-user-extra': z.nullish(z.record(z.string(), texts)),
  'auth-provider': z.nullish(z.object({ name: z.string(), config: z.nullish(z.record(z.string(), text)) })),
  exec: z.nullish(EXEC),
});

const CONTEXT = z.object({ cluster: text, user: text });

export const ENTRY_SCHEMAS = { cluster: CLUSTER, user: USER, context: CONTEXT };

export type Section = keyof typeof ENTRY_SCHEMAS;
export type EntryOf<S extends Section> = z.infer<(typeof ENTRY_SCHEMAS)[S]>;
export type ClusterEntry = EntryOf<'cluster'>;
export type UserEntry = EntryOf<'user'>;
export type ExecConfig = z.infer<typeof EXEC>;
