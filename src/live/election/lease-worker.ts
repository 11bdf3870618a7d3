// The thread of a LeaseKeeper. It only renews a lease that this replica holds, and never takes one.
import { setTimeout as sleep } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { StowageError } from '../../base/errors.ts';
import { connect } from '../client/client.ts';
import type { KeeperData } from './lease-keeper.ts';
import { LeaseLock, leaseRequest } from './lease.ts';
import { SharedTime } from './shared-time.ts';

const data = workerData as KeeperData;
const { retryPeriodMs, renewDeadlineMs } = data.lease;
const [triedAt, deadline] = [new SharedTime(data.triedAt), new SharedTime(data.deadline)];
const lock = new LeaseLock(await connect(data.connect), data.lease);

for (let now; (now = performance.now()) < deadline.value; await sleep(retryPeriodMs / 2)) {
  const blockedMs = now - triedAt.value - retryPeriodMs;
  const isDue = now - (deadline.value - renewDeadlineMs) >= retryPeriodMs;
  if (!isDue || blockedMs < retryPeriodMs / 2 || blockedMs > data.longestBlockMs) continue;
  try {
    const isRenewed = await lock.renew(leaseRequest(renewDeadlineMs));
    if (isRenewed && performance.now() < deadline.value) deadline.advance(now + renewDeadlineMs);
  } catch (error) {
    if (!(error instanceof StowageError)) throw error;
  }
}
