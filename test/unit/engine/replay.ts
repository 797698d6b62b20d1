import { Playback } from '../../../webview/engine/playback';

/** The state that a log leads to. */
export const replay = (rules, log) => new Playback(rules, log).runTo(log.ticks);
