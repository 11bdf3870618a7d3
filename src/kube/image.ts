import { parseRelease, type Release } from './release.ts';

export interface ImageReference {
  /** The registry and the path before the name. */
  folders: string[];
  name: string;
  /** Empty when there is none. */
  tag: string;
}

/** Takes `registry:5000/team/name:tag@digest` apart. It checks nothing, and drops the digest. */
export function parseImage(image: string): ImageReference {
  const folders = image.replace(/@.*/s, '').split('/');
  const [name = '', tag = ''] = (folders.pop() ?? '').split(':');
  return { folders, name, tag };
}

/** The release that an image's tag names. A tag before `oldest` is a custom build's own version, and names none. */
export function taggedRelease(image: string, oldest: Release): Release | undefined {
  const release = parseRelease(parseImage(image).tag);
  return release !== undefined && release >= oldest ? release : undefined;
}
