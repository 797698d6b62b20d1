import { t } from '@vscode/l10n';
import { gameCode } from '../../src/common/gameCode';
import { GAME_IDS, GAMES } from '../../src/common/catalog';
import { formatScore } from '../../src/common/results';
import { formatDay, type Setup } from '../../src/common/deal';
import { DAILY, variationLabel, withChoice } from '../../src/common/modes';
import type { Action, ActionRow, Card } from './card';
import { withCameraNews } from './cameraCards';
import type { PauseReason } from '../engine/run';
import type { Current, DealFailure } from '../engine/dealer';
import type { Situation } from './page';

/** The card for this moment, if there is one. */
export function cardFor<State, Intent>(situation: Situation<State, Intent>): Card | undefined {
  const card = runCard(situation);
  if (!card || !situation.sitting.isCutOff) return card;
  const alert = t(
    'The editor’s extensions were restarted, or do not answer. Press F1 and run “Reload Window”, which keeps this game and its score.',
  );
  return { ...card, alert, lines: [], actions: [], rows: [], bar: undefined };
}

function runCard<State, Intent>(situation: Situation<State, Intent>): Card | undefined {
  const { current, failure } = situation.sitting;
  if (failure !== undefined) return failureCard(situation, failure);
  if (!current) return { title: titleOf(situation), lines: [], actions: [], bar: 'running' };
  const { run } = current;
  if (run.step === 'ready') return withCameraNews(readyCard(situation, current), situation, run);
  if (run.step === 'paused') return withCameraNews(pauseCard(situation, current), situation, run);
  if (run.step === 'over') return withCameraNews(endCard(situation, current), situation, run);
  if (!run.interlude) return undefined;
  const { title, text, action } = run.interlude;
  const go = (intent: Intent) => () => run.act(intent);
  const next = action && { label: action.label, run: go(action.intent), key: 'Enter' };
  return { title, lines: [text], actions: next ? [{ ...next, primary: true }] : [] };
}

function titleOf<State, Intent>({ sitting }: Situation<State, Intent>): string {
  return GAMES[sitting.gameId].title();
}

function failureCard<State, Intent>(
  { sitting }: Situation<State, Intent>,
  { message, instead }: DealFailure,
): Card {
  const back = { label: t('Back to the last game'), run: () => sitting.dismissFailure() };
  return {
    title: t('Could not start'),
    alert: message,
    lines: [],
    actions: [
      instead
        ? {
            label: t('Play {0}', variationLabel(instead)),
            run: () => void sitting.choose(instead),
            primary: true,
          }
        : { label: t('Try again'), run: () => void sitting.dealAgain(), key: 'R', primary: true },
      sitting.current !== undefined && back,
      { label: t('Quit'), run: () => sitting.quit(), key: 'Esc' },
    ],
  };
}

function readyCard<State, Intent>(
  situation: Situation<State, Intent>,
  { setup }: Current<State, Intent>,
): Card {
  const byHand = situation.hand.status.state === 'live';
  return {
    title: titleOf(situation),
    lines: [dailyLine(situation, setup), situation.game.instructions?.(byHand)],
    actions: [],
    rows: optionRows(situation, setup),
    bar: byHand ? 'filling' : undefined,
  };
}

function pauseCard<State, Intent>(
  situation: Situation<State, Intent>,
  { run }: Current<State, Intent>,
): Card {
  const { sitting } = situation;
  const card = { title: t('Paused'), lines: [reasonText(run.reason)] };
  if (run.reason === 'dealing') return { ...card, actions: [], bar: 'running' };
  const resume = { label: t('Resume'), run: () => run.resume(), key: 'Space', primary: true };
  return {
    ...card,
    actions: [
      run.reason !== 'hand' && resume,
      run.reason === 'newDeal'
        ? { label: t('Start the new game'), run: () => void sitting.takeOffer() }
        : { label: t('Restart'), run: () => void sitting.dealAgain() },
      { label: t('Quit'), run: () => sitting.quit() },
    ],
    rows: gameRows(situation),
  };
}

function reasonText(reason: PauseReason): string {
  return {
    player: t('You paused the game.'),
    focus: t('The game lost the keyboard.'),
    away: t('The game waited while you were away.'),
    hand: t('No hand is playing. Raise one to go on, or steer with the keys.'),
    camera: t('The camera was interrupted.'),
    restart: t('Press R again to restart.'),
    quit: t('Press the same key again to quit.'),
    newDeal: t('This game is not finished, and a new one would take its place.'),
    dealing: t('Starting a new game…'),
    cutOff: t('The editor was slow to answer.'),
    buildEnded: t('Your build has ended.'),
    debuggerStopped: t('The debugger has stopped in your code.'),
  }[reason];
}

function endCard<State, Intent>(
  situation: Situation<State, Intent>,
  { setup, run, record }: Current<State, Intent>,
): Card {
  const { game, sitting, link } = situation;
  const ending = game.ending?.(run.state);
  const result = sitting.result();
  const score = result && formatScore(setup.variation, result.score);
  const guarded = (action: () => void) => () => {
    if (!run.justEnded) action();
  };
  const line = [t('Arcade'), titleOf(situation), variationLabel(setup.variation), score]
    .concat(t('code {0}', gameCode(sitting.gameId, setup)))
    .filter(Boolean)
    .join(' · ');
  return {
    title: ending?.title ?? t('Game Over'),
    score,
    badge: record ? t('New record') : undefined,
    lines: [ending?.text, dailyLine(situation, setup), t('Press R to play again.')],
    actions: [
      { label: t('Play again'), run: guarded(() => void sitting.dealAgain()), primary: true },
      { label: t('Copy result'), run: guarded(() => link.send({ type: 'copy', text: line })) },
    ],
    rows: [...optionRows(situation, setup), ...gameRows(situation)].map((row) => ({
      ...row,
      actions: row.actions.map((action) => ({ ...action, run: guarded(action.run) })),
    })),
  };
}

function dailyLine<State, Intent>(
  { sitting }: Situation<State, Intent>,
  { day }: Setup,
): string | undefined {
  if (day === undefined) return undefined;
  const { streak } = sitting.standings;
  const challenge = t('Daily challenge of {0}.', formatDay(day));
  return streak > 1 ? `${challenge} ${t('{0} days in a row.', streak)}` : challenge;
}

function optionRows<State, Intent>(
  { game, sitting }: Situation<State, Intent>,
  setup: Setup,
): ActionRow[] {
  const options = setup.variation === DAILY ? [] : (game.options ?? []);
  return options.map((option, index) => ({
    label: option.label(),
    actions: option.choices.map((choice): Action => {
      const variation = withChoice(setup.variation, index, choice.id);
      const chosen = variation === setup.variation;
      return { label: choice.label(), chosen, run: () => void sitting.choose(variation) };
    }),
  }));
}

/** The other games, for a hand, which cannot reach the sidebar or the palette. */
function gameRows<State, Intent>({ sitting, hand, link }: Situation<State, Intent>): ActionRow[] {
  const actions = GAME_IDS.filter((id) => id !== sitting.gameId).map((game) => ({
    label: GAMES[game].title(),
    run: () => link.send({ type: 'openGame', game }),
  }));
  return hand.status.state === 'live' ? [{ label: t('Play'), actions }] : [];
}
