import { expect, test } from 'vitest';
import { parseImage, taggedRelease } from './image.ts';

test.each([
  ['pause', { folders: [], name: 'pause', tag: '' }],
  ['example.com:5000/team/pause', { folders: ['example.com:5000', 'team'], name: 'pause', tag: '' }],
  ['example.com/pause:v1@sha256:ab', { folders: ['example.com'], name: 'pause', tag: 'v1' }],
  ['pause@sha256:ab', { folders: [], name: 'pause', tag: '' }],
])('neither a port nor a digest is a tag: %s', (image, parts) => expect(parseImage(image)).toEqual(parts));

test('a tag names a release only from the oldest that is known', () => {
  const images = ['a:v1.9.2-vendor', 'a:1.8.0', 'a:latest'];
  expect(images.map((image) => taggedRelease(image, 9))).toEqual([9, undefined, undefined]);
});
