import { GAMES } from '../../games';
import type { GameType, GameOptions } from '../../games/game-type';
import { validateOptions, GAME_OPTION_VALUES } from '../../games/options';
import { parseDealText } from '../deal-text';
import { OPTION_PLACEHOLDER, normalizeMessage } from '../message';

/** Returns the game named in `prose`, if there is exactly one, with any options next to its name. */
export function parseHeading(prose: readonly string[]): GameOptions {
  const mentionsGame = ({ sharing }: GameType, line: string) =>
    sharing.pattern.test(line.toLowerCase().replaceAll('-', ' '));
  const [type, secondType] = GAMES.filter((candidate) => prose.some((line) => mentionsGame(candidate, line)));
  if (!type || secondType) return {};
  const line = prose.find((candidate) => mentionsGame(type, candidate)) ?? '';
  const parsed = [line, `${line} #1`].map(parseDealText).find((result) => result.ok);
  return { ...(parsed?.ok && parsed.value), deal: undefined, game: type.id };
}

const MAX_OPTION_LINE_LENGTH = 80;
const ONLY_OPTIONS = new RegExp(String.raw`^(?:[^\p{L}\d]|${OPTION_PLACEHOLDER})*$`, 'u');

/** Parses the lines that contain only options, such as `Draw: 3`. */
export function parseOptionLines(prose: readonly string[]): GameOptions {
  const mentions = prose
    .filter((line) => line.length <= MAX_OPTION_LINE_LENGTH && /[a-z]{4}/i.test(line))
    .map((line) => normalizeMessage(line.replaceAll('_', ' ')))
    .flatMap((message) => (ONLY_OPTIONS.test(message.text) ? message.mentions : []));
  const options = mentions.map(({ phrase, value }) => [phrase.option, value] as const);
  return Object.fromEntries(
    options.filter(([name, value]) => validateOptions({ [name]: value }, GAME_OPTION_VALUES).ok),
  );
}
