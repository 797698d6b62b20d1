import { t } from '@vscode/l10n';
import {
  PUZZLE_OPTIONS,
  PUZZLE_VARIATIONS,
  variationLabel,
  withChoice,
} from '../../../../src/common/modes';
import { button, element, setAttributes, setText } from '../../../base/dom';
import { isCampaign, statusOf, type State } from '../rules/state';

/** The size and the mode of a single picture. */
export class VariationPicker {
  readonly node: HTMLElement;
  private readonly buttons = new Map<string, HTMLButtonElement>();
  private readonly question = element('p', { class: 'question', role: 'status' });
  private variation = PUZZLE_VARIATIONS[0];
  /** The moves that a new deal would throw away, if there are any. */
  private atStake: State['done'] | undefined;
  private covered = false;
  private asked: string | undefined;

  constructor(private readonly choose: (variation: string) => void) {
    const groups = PUZZLE_OPTIONS.map(({ label, choices }, option) => {
      const buttons = choices.map(({ id, label }) => {
        const node = button({ class: 'choice' }, () => this.pick(option, id), label());
        this.buttons.set(id, node);
        return node;
      });
      return element('div', { class: 'choices', role: 'group', 'aria-label': label() }, ...buttons);
    });
    this.node = element('div', { class: 'variations' }, ...groups, this.question);
  }

  draw(state: State, covered: boolean): void {
    const { board, done } = state;
    const chosen = [`${board.size}`, board.gap === undefined ? 'swap' : 'slide'];
    this.variation = chosen.join('.');
    this.node.hidden = isCampaign(state);
    for (const [id, node] of this.buttons) {
      setAttributes(node, { 'aria-pressed': `${chosen.includes(id)}` });
    }
    const atStake = done.length > 0 && statusOf(state) === 'solving' ? done : undefined;
    if (atStake !== this.atStake || covered !== this.covered) this.ask(undefined);
    [this.atStake, this.covered] = [atStake, covered];
  }

  private pick(option: number, choice: string): void {
    const variation = withChoice(this.variation, option, choice);
    if (this.buttons.get(choice)?.ariaPressed === 'true') this.ask(undefined);
    else if (this.atStake && this.asked !== variation) this.ask(variation);
    else this.choose(variation);
  }

  private ask(variation: string | undefined): void {
    this.asked = variation;
    const text =
      variation && t('Press it again to start over with {0}.', variationLabel(variation));
    setText(this.question, text ?? '');
  }
}
