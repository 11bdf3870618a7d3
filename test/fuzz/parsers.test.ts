// The parsers that no command can be given a file for, or only with a host to change.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { finished } from 'node:stream/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../src/base/errors.ts';
import { selectorOf } from '../../src/engine/devices/cel/selector.ts';
import { parseSavedPlans } from '../../src/operations/hosts/saved-plan.ts';
import { Channel, MARK } from '../../src/operations/hosts/ssh/channel.ts';
import { damagedJson, damagedText, oneOf, runs } from './support/damage.ts';

const read = (file: string) => readFileSync(path.join(import.meta.dirname, '..', file), 'utf8');

it('a device selector gives a verdict, or a failure in the terms of CEL', () => {
  const { driver, device, cases } = JSON.parse(read('conformance/cases/device-selectors.json'));
  const expressions = oneOf<any>(cases).chain(({ expression }) => damagedText(expression));
  const property = fc.property(expressions, (expression) => {
    const verdict = selectorOf(expression).test(driver, device);
    if (typeof verdict !== 'boolean')
      expect(verdict.message).not.toMatch(/^$|Cannot read|Cannot convert|is not a function|not iterable|call stack/);
  });
  fc.assert(property, runs(1500));
});

const doubled = (use: string) => `cel.bind(a, "1111", ${'cel.bind(a, a + a, '.repeat(18)}${use}${')'.repeat(19)}`;

it.each([
  ['searches a long string', doubled('a.lastIndexOf(a.substring(99999) + "b") > 0'), /cost limit/],
  ['parses a long string', doubled('duration(a + "x") > duration("1s")'), /cost limit/],
  ['has a pattern of a million steps', `"a".matches("${'a{1000}'.repeat(1300)}")`, /too large/],
  ['is nested deeply', `${'!'.repeat(10_000)}true`, /recursion limit/],
])('a device selector fails at once if it %s', (_, expression, message) => {
  expect(selectorOf(expression).test('a', { name: 'a' })).toMatchObject({ message: expect.stringMatching(message) });
});

it('a saved plan is read, or refused by its name', () => {
  const texts = oneOf([1, 2].map((version) => read(`fixtures/stored/plan-v${version}.json`))).chain(damagedJson);
  const property = fc.property(texts, (text) => {
    try {
      expect(parseSavedPlans({ file: 'plan.json', text })).not.toEqual([]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toMatch(/^plan\.json /);
    }
  });
  fc.assert(property, runs(500));
});

it('the ssh channel passes on only whole messages, and goes on after a damaged one', async () => {
  const messages = [
    { lacks: 'abc' },
    { refused: 'folder', detail: '/var' },
    { version: '1.0.0' },
    { progress: 'Waiting' },
    { id: 1, method: 'open', args: [{ $undefined: true }] },
    { id: 1, result: { $map: [['a', { $date: '2030-01-01' }]] } },
    { id: 1, error: { name: 'InputError', message: 'no', hint: 'Try again.' } },
  ];
  const lines = fc.oneof(
    oneOf(messages).chain((message) => damagedJson(JSON.stringify(message))),
    fc.json({ maxDepth: 1 }),
  );
  const property = fc.asyncProperty(lines, fc.nat(40), async (line, cut) => {
    const [input, received] = [new PassThrough(), [] as any[]];
    const channel = new Channel(input, new PassThrough(), (message) => received.push(message));
    const bytes = Buffer.from(`Welcome!${MARK}${line}\r\n${MARK}{"progress":"\u{1F600}"}\n`);
    input.write(bytes.subarray(0, -cut - 1));
    await finished(input.end(bytes.subarray(-cut - 1)));
    channel.stop();

    expect(received.pop()).toEqual({ progress: '\u{1F600}' });
    for (const { refused, error, progress, method, args } of received) {
      expect([undefined, 'platform', 'folder', 'digest']).toContain(refused);
      if (error !== undefined) expect(error.message).toBeTypeOf('string');
      if (progress !== undefined) expect(progress).toBeTypeOf('string');
      if (method !== undefined) expect(args).toBeInstanceOf(Array);
    }
  });
  await fc.assert(property, runs(500));
});
