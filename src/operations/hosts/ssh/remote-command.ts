import { MARK } from './channel.ts';

export const BIN_FOLDER = '/var/lib/stowage/bin';
/** sudo prints this when it wants a password. */
export const SUDO_PROMPT = 'stowage-sudo-password:';

/** A file that the host needs. It is kept under its digest. */
export interface Upload {
  file: string;
  sha256: string;
  size: number;
}

const AS_ROOT = `[ "$(id -u)" = 0 ] && exec "$@"; exec sudo -S -p ${SUDO_PROMPT} -- "$@"`;

/**
 * Takes the platform that is needed, and then each file's digest and size. Fetches those that are missing or altered
 * from standard input, and runs the first with the others as arguments. It is one line, and has no single quote,
 * double backslash or history mark, so that any login shell hands it on as it is.
 */
const START = `
  set -e; umask 022; bin=${BIN_FOLDER}; q=$(printf "\\042");
  refuse() { echo "${MARK}{$q""refused$q:$q$1$q,$q""detail$q:$q$2$q}"; exit 1; };
  matches() { [ -f "$1" ] && [ "$(sha256sum < "$1")" = "$2  -" ]; };
  unsafe() { [ "$(find -H "$1" -prune -user 0 -not -perm -020 -not -perm -002)" = "" ]; };
  [ "$1" = any ] || [ "$1" = "$(uname -s)-$(uname -m)" ] || refuse platform "$(uname -s)-$(uname -m)"; shift;
  for folder in /var /var/lib /var/lib/stowage $bin; do
    [ -d $folder ] || mkdir -p $folder; if unsafe $folder; then refuse folder $folder; fi;
  done;
  files=; while [ $# -gt 0 ]; do
    file=$bin/$1; files="$files $file";
    if unsafe $file 2>/dev/null || [ -h $file ]; then rm -f $file; fi;
    if matches $file $1; then touch $file; else
      find $bin -type f -mtime +0 -exec rm -f {} +;
      new=$(mktemp $bin/.new.XXXXXX); own=$(command -v stowage || true);
      if matches "$own" $1; then cat "$own" > $new; else echo "${MARK}{$q""lacks$q:$q$1$q}"; head -c $2 > $new; fi;
      matches $new $1 || { rm -f $new; refuse digest $file; };
      chmod 755 $new; mv -f $new $file;
    fi; shift 2;
  done;
  exec $files agent`
  .trim()
  .replaceAll(/\n */g, ' ');

/** The command for ssh. Nothing that a user wrote is in it: names, paths and files travel on its standard input. */
export function remoteCommand(platform: string, uploads: readonly Upload[]): string {
  const words = uploads.flatMap(({ sha256, size }) => [sha256, size]);
  return `sh -c '${AS_ROOT}' stowage sh -c '${START}' stowage ${platform} ${words.join(' ')}`;
}
