import type { Finding } from '../../documents/finding.ts';
import { isHarmless } from '../../documents/findings.ts';
import type { Source } from '../../documents/source.ts';
import type { Logger } from '../../live/logger.ts';
import { loadSource, type LoadedConfigs, type LoadOptions } from './load-configs.ts';
import { asError, silenceWarnings } from './silence.ts';

/**
 * Loads the config that a daemon will act on. Upstream's programs drop what they do not understand, and go on to evict
 * or bind without it. So here every warning becomes an error, unless its check has marked it harmless or a
 * `stowage-ignore` comment accepts it. A check that is added later is therefore safe without further thought.
 */
export async function loadDaemonConfig(source: Source, options: LoadOptions): Promise<LoadedConfigs> {
  const loaded = await loadSource(source, options);
  return { ...loaded, findings: silenceWarnings(loaded.findings, loaded.sources).map(escalate) };
}

function escalate(finding: Finding): Finding {
  return finding.severity !== 'warning' || isHarmless(finding) ? finding : asError(finding, 'run with');
}

export function logWarnings(findings: readonly Finding[], logger: Logger): void {
  for (const { severity, message, rule, hint, file, line } of findings)
    if (severity === 'warning') logger.warn({ rule, hint, file, line }, message);
}
