import { stat } from 'node:fs/promises';
import { InputError } from '../../base/errors.ts';
import { hideSecretsInFile, PRIVATE_MODE } from '../../base/secrets.ts';
import { readSource } from '../../documents/source.ts';
import type { Output } from '../files/outputs.ts';
import type { TunedFile } from './tuned-file.ts';

/** It replaces only what an earlier run could have made of the same file, and never that file itself. */
export async function tunedOutput(file: string, tuned: TunedFile): Promise<Output> {
  const { source } = tuned;
  const [input, existing] = await Promise.all([source.file, file].map((each) => stat(each).catch(() => undefined)));
  if (input?.isFile() && input.dev === existing?.dev && input.ino === existing.ino) {
    throw new InputError(`${file} is the config that is tuned, so it is not overwritten`, {
      hint: 'Choose another name, and compare the two with "stowage plan NEW --baseline OLD".',
    });
  }
  const likeInput = input?.isFile() ? input.mode | PRIVATE_MODE : undefined;
  return {
    file,
    kind: 'an earlier result for this config',
    isEarlier: () =>
      readSource(file).then(
        ({ text }) => tuned.couldGive(text),
        () => false,
      ),
    maxMode: hideSecretsInFile(source.text) === source.text ? likeInput : PRIVATE_MODE,
  };
}
