import { err, type Result } from '../engine/result';
import type { Rules } from '../engine/variant';
import { getGameType } from '../games';
import { parseBareDealNumber, findDealMentions } from './deal-mentions';
import { resolveMentionedOptions, type OptionsRefusal } from './deal-options';
import type { GameOptions } from '../games/game-type';
import { MAX_MESSAGE_LENGTH, normalizeMessage } from './message';
import { validateOptions, GAME_OPTION_VALUES, type OptionRefusal } from '../games/options';

export type DealTextRefusal =
  | OptionRefusal
  | OptionsRefusal
  | { readonly code: 'severalDeals'; readonly deals: readonly string[] }
  | { readonly code: 'unclearNumber'; readonly text: string }
  | { readonly code: 'dealTextTooLong'; readonly limit: number }
  | { readonly code: 'notADeal'; readonly text: string };

/** Formats the game's name, `deal` and the options: everything needed to reproduce the game. */
export function formatDealText(rules: Rules, deal: number): string {
  const { sharing } = getGameType(rules);
  return [`${sharing.name} #${deal}`, ...sharing.formatOptions(rules)].join(', ');
}

/**
 * Parses a deal number, alone or in a message. A number alone sets no rules. A message that names its game also sets
 * the implied options, so that every recipient plays the same game.
 */
export function parseDealText(text: string): Result<GameOptions, DealTextRefusal> {
  if (text.length > MAX_MESSAGE_LENGTH) return err({ code: 'dealTextTooLong', limit: MAX_MESSAGE_LENGTH });
  const message = normalizeMessage(text);
  const bareDeal = parseBareDealNumber(message.text);
  if (bareDeal !== undefined) return validateOptions({ deal: bareDeal }, GAME_OPTION_VALUES);

  const mentions = findDealMentions(message.text);
  const [first] = mentions;
  if (!first) return err({ code: 'notADeal', text });
  const ambiguousText = mentions.find((mention) => mention.ambiguousText)?.ambiguousText;
  if (ambiguousText) return err({ code: 'unclearNumber', text: ambiguousText });
  const deals = [...new Set(mentions.map(({ type, deal }) => `${type.sharing.name} #${deal}`))];
  if (deals.length > 1) return err({ code: 'severalDeals', deals: deals.slice(0, 3) });

  const { type, deal } = first;
  const options = resolveMentionedOptions(message, type, mentions);
  return options.ok ? validateOptions({ deal, game: type.id, ...options.value }, GAME_OPTION_VALUES) : options;
}
