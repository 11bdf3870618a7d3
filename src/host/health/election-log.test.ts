import { expect, it } from 'vitest';
import { ElectionLog } from './election-log.ts';

const SERVING = 'I0101 00:00:00.000000 1 secure_serving.go:211] Serving securely on 127.0.0.1:10259';
const TRYING = 'attempting to acquire leader lease a/b...';
const LEADING = 'successfully acquired lease a/b';
const FORBIDDEN = 'Failed to update lock: leases.coordination.k8s.io "b" is forbidden';
const TIMED_OUT = '"Error retrieving lease lock" err="context deadline exceeded"';

function logOf(lines: string[]) {
  const log = new ElectionLog({ lease: 'a/b', retryPeriodMs: 2000, delayCacheUntilActive: false });
  log.read(lines, 0);
  return log;
}

it.each([
  ['a leader', [SERVING, TRYING, LEADING]],
  ['a standby', [SERVING, TRYING]],
  ['one that lost a race', [TRYING, 'error initially creating leader election record: "b" already exists']],
  ['one that leads after an error', [TRYING, TIMED_OUT, LEADING]],
  ['one that logs elsewhere', ['starting the log runner']],
])('finds nothing wrong with %s', (_, lines) => {
  expect(logOf(lines).problem(2000)).toBeUndefined();
});

it.each([
  ['never gets as far as its election', [SERVING], /has not asked for the lease a\/b/],
  ['cannot renew the lease that it created', [TRYING, LEADING, FORBIDDEN], /cannot take the lease a\/b: .*forbidden/],
])('tells of one that %s', (_, lines, problem) => {
  expect(logOf(lines).problem(2000)).toMatch(problem);
});

it('forgets an error that does not come again, and gives up only on repeated refusals', () => {
  const log = logOf([TRYING, TIMED_OUT, TIMED_OUT, TIMED_OUT]);
  expect([log.problem(5000), log.problem(15_000), log.isRefused]).toEqual([expect.any(String), undefined, false]);
  expect(logOf([TRYING, FORBIDDEN, FORBIDDEN, FORBIDDEN]).isRefused).toBe(true);
});
