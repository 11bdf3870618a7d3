import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { tempFolder } from '../../test/support/cli.ts';
import { CONFIG, CONFIG_HEAD, tempHost } from '../../test/support/host.ts';
import { apply } from './apply.ts';
import { plan } from './plan.ts';

/** A host whose config was then overwritten, or deleted. */
async function damagedHost(text?: string) {
  const host = tempHost();
  const good = `${tempFolder({ 'good.yaml': `${CONFIG_HEAD}parallelism: 4\n` })}/good.yaml`;
  const options = { root: host.root, wait: false };
  await apply([good], options);
  if (text === undefined) fs.rmSync(host.at(CONFIG));
  else host.write(CONFIG, text);
  return { host, good, options };
}

describe('a host whose config is damaged', () => {
  it.each([undefined, '', '- a\n', 'profiles: [\n', `${CONFIG_HEAD}profilez: 1\n`])(
    'is planned and repaired with a file: %j',
    async (text) => {
      const { host, good, options } = await damagedHost(text);
      expect((await plan([good], options)).changes.map(({ file }) => file)).toContain(CONFIG);
      await apply([good], options);
      expect(host.yaml(CONFIG).parallelism).toBe(4);
    },
  );

  it.each(['', '- a\n', '# all gone\n'])('refuses a bare apply with a finding at the config: %j', async (text) => {
    const { host, options } = await damagedHost(text);
    await expect(apply([], options)).rejects.toMatchObject({
      findings: expect.arrayContaining([expect.objectContaining({ severity: 'error', file: host.at(CONFIG) })]),
    });
    expect(host.read(CONFIG)).toBe(text);
  });

  it('is not restarted on the defaults by a bare apply, and a preset says that it starts from them', async () => {
    const { options } = await damagedHost();
    expect(await apply([], options)).toMatchObject({ id: null, findings: [{ rule: 'host/missing-file' }] });
    expect((await apply([], { ...options, with: ['topolvm'] })).findings).toMatchObject([
      { rule: 'host/config-replaced', severity: 'warning' },
    ]);
  });
});
