/** `flags`, after each of the `usual` ones that they do not set. A daemon refuses two values for one flag. */
export function withUsualFlags(usual: string[], flags: string[]) {
  const nameOf = (flag: string) => flag.split('=')[0];
  return [...usual.filter((each) => !flags.some((flag) => nameOf(flag) === nameOf(each))), ...flags];
}
