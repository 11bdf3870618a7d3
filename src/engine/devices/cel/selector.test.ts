import { expect, it } from 'vitest';
import { selectorOf } from './selector.ts';

it('tells apart the drivers of devices that share a spec, as the slices of a dump may', () => {
  const selector = selectorOf('device.driver == "a.example.com"');
  const spec = { name: 'device-0' };
  const drivers = ['a.example.com', 'b.example.com', 'a.example.com'];
  expect(drivers.map((driver) => selector.test(driver, spec))).toEqual([true, false, true]);
});
