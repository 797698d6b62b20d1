import { XmlError } from '@rgrove/parse-xml';
import { t } from '@vscode/l10n';
import { decodeSvg } from '../../common/decoding';
import { type ImageBytes, USUAL_SIDE } from '../../common/images';
import { plural } from '../../common/language';
import { cutOff, Refusal } from '../refusal';
import { costOf, type DrawingCost, MOST_ELEMENTS } from './cost';

/** A drawing past any of these is slow, and is drawn only when the player chooses it. */
const QUICK = { characters: 300_000, elements: 2000, shadings: 150, effectsMs: 250 };
/** One past any of these is refused. Embedded images and fonts do not count as characters. */
const MOST = { characters: 8_000_000, elements: MOST_ELEMENTS, effectsMs: 8000 };
/** One whose effects would take longer is drawn smaller, since their cost goes with its area. */
const BEARABLE_MS = 1500;

export function checkDrawing(
  name: string,
  bytes: Uint8Array,
): Pick<ImageBytes, 'isSlow' | 'mostSide'> {
  const markup = decodeSvg(bytes)?.replace(
    /(?<!svg\+xml[^"',]{0,30});base64,[\w\s+/=&#;%]*/gi,
    (data) => data.replace(/[^\n]+/g, ''),
  );
  if (markup === undefined) {
    throw new Refusal(
      t(
        '“{0}” is neither in UTF-8 nor in an encoding that its first line declares. Save it as UTF-8, or pick another image.',
        name,
      ),
    );
  }
  const refuse = (amount: string, limit: number): never => {
    throw new Refusal(
      t(
        '“{0}” would freeze the editor while it is drawn: it has {1}, and the limit is {2}. Export it as PNG, or pick another image.',
        name,
        amount,
        limit,
      ),
    );
  };
  const characters = markup.length;
  if (characters > MOST.characters) {
    refuse(
      plural(t('one: {0} character of markup | other: {0} characters of markup'), characters),
      MOST.characters,
    );
  }
  const cost = { ...costOrRefusal(name, markup), characters };
  if (cost.elements > MOST.elements)
    refuse(plural(t('one: {0} element | other: {0} elements'), cost.elements), MOST.elements);
  if (cost.effectsMs > MOST.effectsMs) {
    const amount = plural(
      t(
        'one: filters or effects that may take {0} second | other: filters or effects that may take {0} seconds',
      ),
      Math.ceil(cost.effectsMs / 1000),
    );
    refuse(amount, MOST.effectsMs / 1000);
  }
  const parts = Object.keys(QUICK) as (keyof typeof QUICK)[];
  const load = Math.max(...parts.map((part) => cost[part] / QUICK[part]));
  const isSlow = !cost.isJudged || load > 1;
  const room = isSlow ? Math.min(1, BEARABLE_MS / cost.effectsMs) : 1 / load;
  return { isSlow, mostSide: Math.round(USUAL_SIDE * Math.sqrt(room)) };
}

function costOrRefusal(name: string, markup: string): DrawingCost {
  try {
    return costOf(markup);
  } catch (error) {
    if (!/<\/(\w+:)?svg\s*>|\/>\s*$/.test(markup)) throw cutOff(name);
    // Any other error is that of a parser whose stack is full.
    const [flaw = ''] = error instanceof XmlError ? error.message.split('\n') : [];
    throw new Refusal(
      flaw
        ? t('“{0}” is not well-formed XML: {1}. Mend that, or pick another image.', name, flaw)
        : t('“{0}” has its groups nested too deeply. Export it as PNG.', name),
    );
  }
}
