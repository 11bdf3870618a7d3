import { describe, expect, it } from 'vitest';
import { agrees, digestOf, readRecordings, RELEASES, stowageAnswers } from './support/volcano-cycles.ts';
import { DEFECTS } from './support/volcano-defects.ts';
import { generate } from './support/volcano-families.ts';

describe.each(RELEASES)('vc-scheduler 1.%i', (release) => {
  it.each([...readRecordings(release)])('%s', (name, { digest, answers }) => {
    const [family, seed] = name.split('/');
    const generated = generate(family!, Number(seed));
    expect(digestOf(generated), 'the generator has changed, so record this family again').toBe(digest);
    const defect = DEFECTS.find((each) => each.cases[release]?.includes(name));
    const [own] = stowageAnswers(generated, release);
    const message = `vc-scheduler: ${answers.join(' | ')}\nStowage: ${own}\n${defect?.description ?? ''}`;
    expect(agrees(generated, release, answers), message).toBe(!defect);
  });
});
