import assert from 'node:assert/strict';
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { imageSize } from 'image-size';
import { after, before, describe, it } from 'mocha';
import { ROOT } from '../../../scripts/editor/paths';
import { FIREFOX } from '../../../scripts/editor/programs';
import { CameraPage } from '../../../src/camera/page/cameraPage';
import { readPageFiles } from '../../../src/camera/page/files';
import { until } from '../../support/until';
import { hear } from '../../unit/camera/heard';

/** Firefox's own test camera, no prompt for it, and no way out of this computer. */
const PREFERENCES = {
  'media.navigator.streams.fake': true,
  'media.navigator.permission.disabled': true,
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'browser.aboutwelcome.enabled': false,
};

describe('the camera page in Firefox', () => {
  const program = FIREFOX.find();
  let profile: string;
  let firefox: ChildProcess | undefined;
  let page: CameraPage;

  before(function () {
    if (!program) {
      console.log('    Skipped: Firefox is not installed.');
      this.skip();
    }
    profile = mkdtempSync(join(tmpdir(), 'arcade-firefox-'));
    const lines = Object.entries(PREFERENCES).map(
      ([name, value]) => `user_pref("${name}", ${value});`,
    );
    writeFileSync(join(profile, 'user.js'), lines.join('\n'));
    page = new CameraPage({
      note: undefined,
      preferredPort: 0,
      files: () => readPageFiles(join(ROOT, 'dist/pages'), { language: 'en', translations: {} }),
      async show(url) {
        firefox = spawn(program!, ['--headless', '--no-remote', '--profile', profile, url], {
          stdio: 'ignore',
        });
        return true;
      },
      rememberPort() {},
      onFirstFrame() {},
      onRefusal: () => false,
      onLost() {},
    });
  });

  after(async () => {
    page?.close();
    if (firefox?.kill()) await once(firefox, 'exit');
    if (profile) rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  });

  it('delivers a moving picture, and does again after a stop', async () => {
    for (let round = 0; round < 2; round++) {
      const { heard, listener } = hear();
      const feed = page.feed('', listener);
      await until(() => heard.frames.length >= 30 || heard.failures[0]);
      await feed.stop();
      assert.deepEqual(heard.failures, []);
      assert.deepEqual(
        { ...imageSize(heard.frames[0]!) },
        { type: 'jpg', width: 480, height: 360 },
      );
      assert.notDeepEqual(heard.frames[0], heard.frames.at(-1));
    }
  });
});
