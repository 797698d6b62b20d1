import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import * as v from 'valibot';
import { DEFAULT_REACH, SettingsSchema } from '../../../src/common/settings';
import { Report } from '../../../webview/camera-setup/report';

function compose({
  status = { state: 'off' },
  settings = {},
  facts = {},
  host = { facts: {}, devices: [] },
}) {
  const report = new Report();
  report.notePreferences(v.parse(SettingsSchema, settings), DEFAULT_REACH);
  report.noteHost(host);
  report.noteStatus(status);
  return report.compose(facts);
}

describe('the diagnostic report', () => {
  it('holds the state, the measurements and the camera settings', () => {
    const status = { state: 'live', source: 'ffmpeg', device: 'HD Cam', devices: ['HD Cam', 'IR'] };
    const lines = compose({ status, facts: { Model: 'lite' } }).split('\n');
    assert.deepEqual(lines.slice(0, 7), [
      'Arcade camera report',
      'State: live',
      'Source: ffmpeg',
      'Camera: HD Cam',
      'Cameras: HD Cam; IR',
      'Model: lite',
      'Reach: 0.10, 0.08, 0.90, 0.80',
    ]);
    assert.ok(lines.includes('arcade.hand.confidence: 0.5'));
    assert.ok(!lines.some((line) => line.includes('sound')));
  });

  for (const path of [
    '/home/some one/bin/ffmpeg',
    '/home/someone',
    '/Users/someone/Downloads/ffmpeg',
    '/nfs/staff/someone/bin/ffmpeg',
    '~someone/bin/ffmpeg',
    'C:\\Users\\Some One\\scoop\\ffmpeg.exe',
    'C:\\Users\\Some One',
    'D:/Some One/ffmpeg.exe',
    '\\\\files\\someone\\ffmpeg.exe',
  ]) {
    it(`names nobody for ${path}`, () => {
      const text = compose({
        status: { state: 'error', message: `There is no program at “${path}”. Correct it.` },
        settings: { 'camera.ffmpegPath': path },
        facts: { 'ffmpeg log': `${path}: not found | exit 127` },
      });
      assert.doesNotMatch(text, /some|one\b/i);
      assert.match(text, /Correct it\.\n.* exit 127\n/);
    });
  }

  it('leaves out a phone that is named after its owner, wherever it appears', () => {
    const [phone, other] = ['Someone’s iPhone Camera', 'iPhone von Someone'];
    const text = compose({
      status: { state: 'error', message: `“${phone}” is gone.`, devices: ['HD Cam', other] },
      settings: { 'camera.device': phone },
    });
    assert.doesNotMatch(text, /Someone/);
    assert.match(text, /Cameras: HD Cam; \(personal device\)/);
  });

  it('names the version and the error of another panel, without that panel’s phone', () => {
    const phone = 'Someone’s iPhone Camera';
    const facts = { Arcade: '1.2.3', 'Last error': `“${phone}” is gone.` };
    const text = compose({ host: { facts, devices: [phone] } });
    assert.match(text, /^Arcade: 1.2.3\nLast error: “\(personal device\)” is gone.$/m);
    assert.doesNotMatch(text, /State: off/);
  });

  it('keeps what only looks like a path', () => {
    const text = 'Cannot open /dev/video0 at 30000/1001 fps, ANGLE (Mesa/X.org) 4.5/2';
    assert.ok(compose({ facts: { Log: text } }).includes(text));
  });
});
