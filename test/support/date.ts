import { mock } from 'node:test';
import { afterEach } from 'mocha';
import { useTimeZone } from '../../src/common/calendar';

/** Call in a `describe`: gives a way to set the date, which then stands still, and the player's zone. */
export function useDate() {
  afterEach(() => {
    mock.timers.reset();
    useTimeZone(undefined);
  });
  return (moment: string, timeZone?: string) => {
    mock.timers.reset();
    mock.timers.enable({ apis: ['Date'], now: Date.parse(moment) });
    useTimeZone(timeZone);
  };
}
