import { describe, expect, it } from 'vitest';
import { comment, escape, fence, list, table } from './syntax.ts';

describe('Markdown', () => {
  it.each([
    ['<img src=x>', '\\<img src=x\\>'],
    ['![a](b) | *c*', '!\\[a\\](b) \\| \\*c\\*'],
    ['@team #12', '@&#8203;team #&#8203;12'],
    ['a\n# b', 'a\uFFFD#&#8203; b'],
  ])('keeps %j as text', (text, escaped) => {
    expect(escape(text)).toBe(escaped);
  });

  it('fences lines with more backticks than they hold', () => {
    expect(fence(['````', 'a'])).toEqual(['`````text', '````', 'a', '`````']);
  });

  it('counts what a long list, table or fence leaves out', () => {
    const lines = Array.from({ length: 1000 }, () => 'x'.repeat(99));
    expect(list(lines).at(-1)).toContain('And 980 more');
    expect(
      table(
        ['a'],
        lines.map((line) => [line]),
      ).at(-1),
    ).toContain('And 960 more');
    expect(fence(lines).slice(-3)).toEqual(['```', '', expect.stringContaining('And 880 more')]);
  });

  it("fits GitHub's limit by leaving out whole blocks, and says so", () => {
    const text = comment(['first'], ...Array.from({ length: 9 }, () => ['x'.repeat(11_000)]), ['last']);
    expect(text.length).toBeLessThan(65_536);
    expect(text).toMatch(/^first\n\n(x{11000}\n\n){5}last\n\n_Some parts are left out/);
  });
});
