import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MANIFESTS } from '../../test/support/host.ts';
import { StowageError } from '../base/errors.ts';
import { flagNamed } from './command-line.ts';
import { PodEditor } from './pod-editor.ts';

const manifest = fc.constantFrom(...Object.values(MANIFESTS));
const awkward = fc.string({ unit: fc.constantFrom(...Array.from('a1 =-:#,\'"\\$;&|[]{}*\né')), maxLength: 6 });
const open = (text) => new PodEditor({ file: 'pod.yaml', text }, 'kube-scheduler');
const flagsOf = (editor) => editor.commandLine.flags.map(({ name, value }) => [name, value]);

it('sets a flag to any text, in every style of manifest, and leaves the other flags alone', () => {
  const property = fc.property(manifest, awkward, awkward, (text, first, second) => {
    const editor = open(text);
    const before = flagsOf(editor);
    for (const value of [first, second]) {
      editor.setFlag('fuzzed', value);
      expect(flagNamed(open(editor.editor.text).commandLine, 'fuzzed')?.value).toBe(value);
    }
    editor.removeFlag('fuzzed');
    expect(flagsOf(editor)).toEqual(before);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it('meets a damaged manifest with an edit or a message', () => {
  const property = fc.property(manifest, fc.nat(), fc.nat(12), awkward, (text, place, cut, inserted) => {
    const at = place % text.length;
    try {
      const editor = open(text.slice(0, at) + inserted + text.slice(at + cut));
      editor.setFlag('config', '/a');
      editor.mount({ name: 'a', hostPath: '/a', mountPath: '/a', type: 'File' });
      expect(flagNamed(editor.commandLine, 'config')?.value).toBe('/a');
    } catch (error) {
      if (!(error instanceof StowageError)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
