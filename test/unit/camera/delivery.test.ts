import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { findDevice, withDistinctNames } from '../../../src/common/cameraDevices';
import { ForeignClock, NewestOnly } from '../../../src/common/cameraFeed';
import { Watchdog } from '../../../src/common/watchdog';
import { useManualTime } from '../../support/manualTime';

describe('frame delivery', () => {
  const pass = useManualTime();

  it('never runs ahead of its receipts, and sends only the newest frame', () => {
    const property = fc.property(fc.array(fc.boolean(), { size: 'medium' }), (steps) => {
      let [newest, sent, inFlight] = [0, 0, 0];
      const outbox = new NewestOnly<number>(2, (frame) => {
        assert.ok(frame === newest && frame > sent && inFlight < 2);
        [sent, inFlight] = [frame, inFlight + 1];
      });
      for (const isFrame of steps) {
        if (isFrame) outbox.offer((newest += 1));
        else if (inFlight > 0) {
          inFlight -= 1;
          outbox.credit();
        }
        assert.ok(sent === newest || inFlight === 2);
      }
    });
    fc.assert(property, { seed: 5 });
  });

  it('reads another clock by its quickest message, and follows it when it is set', () => {
    const clock = new ForeignClock();
    for (const [sentAt, delay] of [
      [0, 40],
      [33, 2],
      [66, 90],
    ])
      clock.observe(sentAt, 5000 + sentAt + delay);
    assert.equal(clock.toLocal(66), 5068);
    for (let sentAt = 0; sentAt < 100; sentAt += 1) clock.observe(sentAt, 9000 + sentAt);
    assert.equal(clock.toLocal(100), 9100);
  });

  it('notices a silence once, and only an unbroken one', () => {
    let calls = 0;
    const watchdog = new Watchdog(8000, () => (calls += 1));
    pass(7000);
    watchdog.reset();
    pass(7000);
    assert.equal(calls, 0);
    pass(30_000);
    assert.equal(calls, 1);
  });
});

describe('camera names', () => {
  const named = (...names: string[]) =>
    withDistinctNames(names.map((name, index) => ({ name, id: `id${index}` })));

  it('find the same camera in a browser and in ffmpeg', () => {
    const browser = named('Lid', 'Desk (12ab:34cd)', 'Desk (12ab:34cd)');
    const ffmpeg = named('Lid', 'Desk', 'Desk');
    for (const index of [0, 1, 2]) {
      assert.equal(findDevice(ffmpeg, browser[index]!.name), ffmpeg[index]);
      assert.equal(findDevice(browser, ffmpeg[index]!.name), browser[index]);
    }
    assert.equal(findDevice(ffmpeg, 'Des'), undefined);
  });
});
