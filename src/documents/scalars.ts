/** An integer too large for a double is a `bigint`, since Go keeps all 64 bits. */
export type Scalar = string | number | bigint | boolean | null;

const WORDS = new Map<string, Scalar>(
  (
    [
      [true, 'y Y yes Yes YES true True TRUE on On ON'],
      [false, 'n N no No NO false False FALSE off Off OFF'],
      [null, '~ null Null NULL'],
      [NaN, '.nan .NaN .NAN'],
      [Infinity, '.inf .Inf .INF +.inf +.Inf +.INF'],
      [-Infinity, '-.inf -.Inf -.INF'],
    ] as const
  ).flatMap(([value, spellings]) => spellings.split(' ').map((word): [string, Scalar] => [word, value])),
);

const INTEGER = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+|0|[1-9]\d*)$/i;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;

/** What an unquoted YAML scalar means to Kubernetes programs: `no` is false, `010` is 8, `1:30` and dates are text. */
export function resolvePlainScalar(text: string): Scalar {
  if (text === '') return null;
  const word = text.length <= 5 ? WORDS.get(text) : undefined;
  if (word !== undefined) return word;
  if (!/^[-+.\d]/.test(text)) return text;

  const digits = text.startsWith('.') ? text : text.replaceAll('_', '');
  const integer = parseInteger(digits);
  if (integer !== undefined) return integer;
  return FLOAT.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : text;
}

/** Undefined past 64 bits, where Go falls back to a float. */
function parseInteger(text: string): number | bigint | undefined {
  const [, sign, digits] = INTEGER.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const size = BigInt(digits.replace(/^0(?=\d)/, '0o'));
  const value = sign === '-' ? -size : size;
  if (value < -(2n ** 63n) || value >= (sign ? 2n ** 63n : 2n ** 64n)) return undefined;
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}
