import { isMapping } from '../../documents/document.ts';
import type { Program } from '../program.ts';

export const APIMODEL = {
  kind: 'apimodel',
  title: 'aks-engine apimodel',
  marker: /"apiVersion"\s*:\s*"vlabs"|"orchestratorProfile"/i,
  holdsSecrets: true,
  refusesFlowYaml: true,
  recognises: (value) =>
    Object.entries(value).some(
      ([key, inner]) =>
        (/^apiVersion$/i.test(key) && inner === 'vlabs') ||
        (/^properties$/i.test(key) &&
          isMapping(inner) &&
          Object.keys(inner).some((name) => /^orchestratorProfile$/i.test(name))),
    ),
  module: () => import('./load.ts'),
} satisfies Program<'apimodel'>;
