import { formatPath } from '../../../documents/document.ts';
import type { Profile } from '../profile.ts';
import type { Context } from '../rules.ts';

/** Up to this release, strict decoding also passes JSON through the YAML parser. */
const JSON_AS_YAML_UNTIL = 22;

/** Checks what strict decoding refuses in the text, whatever the fields are. */
export function checkText(profiles: Profile[], { findings, release }: Context): void {
  const { duplicates, isJson, source, span } = findings.document;
  const undecodedArgs = profiles
    .flatMap(({ pluginConfig }) => pluginConfig.filter(({ typed }) => !typed))
    .map(({ path }) => formatPath([...path, 'args']));

  for (const { path, range, merged } of duplicates) {
    // The path of args, profiles[i].pluginConfig[j].args, has five steps.
    const isUnseen =
      isJson && release > JSON_AS_YAML_UNTIL && undecodedArgs.includes(formatPath(path.slice(0, 5))) && path.length > 5;
    findings.report('duplicate-key', {
      path,
      at: range.start,
      message: `"${path.at(-1)}" is set twice${merged ? ', once through "<<"' : ''}`,
      hint: merged ? 'kube-scheduler lets "<<" add keys but not override them: write the mapping out.' : 'Keep one.',
      severity: isUnseen ? 'warning' : undefined,
    });
  }

  if (!isJson || release > JSON_AS_YAML_UNTIL) return;
  const slash = [...source.text.slice(span.start, span.end).matchAll(/\\./g)].find(([escape]) => escape === '\\/');
  if (slash) {
    const message = 'this release does not know the escape "\\/"';
    findings.report('invalid-value', { path: [], at: span.start + slash.index, message, hint: 'Write a plain "/".' });
  }
}
