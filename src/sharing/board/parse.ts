import { formatCard, DECK, SUITS, type Face } from '../../engine/cards';
import { playMoves, getCurrentPosition, type Game } from '../../engine/game';
import { getDeck } from '../../engine/layout';
import { parseMoveTokens } from '../../engine/notation';
import type { Refusal } from '../../engine/refusal';
import { ok, err, type Result } from '../../engine/result';
import { serializeSetup, toSetup, listSlots, withRemainderFilled, type Setup } from '../../engine/setup';
import type { Variant } from '../../engine/variant';
import { findGame, GAMES, createGame, resolveRules, getGameType } from '../../games';
import type { GameType, GameOptions } from '../../games/game-type';
import { tokenizeBoard, withTyposAsUnknown, type TokenizedBoard } from '../../tokens/board-entries';
import { splitNormalizedLines, stripMarkup } from '../../tokens/board-lines';
import { isCardToken, type BoardToken } from '../../tokens/board-tokens';
import { generateArrangements, FIT_SCORES } from './arrangements';
import type { SlicedJob } from '../../records/fields/slices';
import type { Assumption } from '../../records/setup/assumption';
import {
  generateCandidates,
  areAllCardsKnown,
  countInferredCards,
  assumesMissingOnFoundations,
  type Candidate,
} from './candidates';
import { parseHeading, parseOptionLines } from './heading';
import { SET_UP_LINE } from './serialize';
import { listAssumptions, getBestFitScore, isImplausibleCandidate, isValidCandidate, rankCandidates } from './ranking';
import { estimateEditDistance, buildBoardRefusal, findInvalidTokenInProse, type BoardRefusal } from './refusal';
import { getTableGeometry } from './shapes';

// Parses a pasted board by trying each game and each arrangement of its lines, and keeping the valid results.

export interface BoardInterpretation {
  /** The board, with any moves that follow it. */
  readonly game: Game;
  /** The position after those moves. */
  readonly setup: Setup;
  readonly assumed: readonly Assumption[];
}

/** `partial` is the part of the position that could be parsed. */
export type BoardParseError = (BoardRefusal | Refusal) & { readonly partial?: Setup };
export type BoardParseResult = Result<[BoardInterpretation, ...BoardInterpretation[]], BoardParseError>;

const MAX_BOARD_LENGTH = 20_000;
/** Enough for a board and the longest game, with separators. */
const MAX_LENGTH_WITH_MOVES = 400_000;
/** The largest deck, with a gap for every card. */
const MAX_TOKEN_COUNT = 320;
/** A row of top cards. */
const MIN_CARD_COUNT = 7;
const MOVES_LABEL = /(?<=^[^\p{L}\d\n\r]{0,12})moves[*_` ]{0,4}:(?![*_` ]{0,4}(?:\d|\d{3,})\s{0,4}$)/imu;

/** Whether a text is meant as a board, as opposed to prose or code that has a word like a card's name. */
export function containsBoard(text: string): boolean {
  const { entries, hasSuits } = tokenizeBoard(text.slice(0, MAX_BOARD_LENGTH));
  const names = entries.flatMap(({ tokens }) => tokens.map(({ face }) => face && formatCard(face)));
  return hasSuits ? new Set(names.filter(Boolean)).size >= MIN_CARD_COUNT - 2 : names.length >= DECK.length;
}

/**
 * Returns the interpretations of `input`, most likely first. `overrides` take precedence over the options in the text,
 * and those over `defaults`.
 */
export function* parseBoardInSlices(
  input: string,
  overrides: GameOptions,
  defaults: GameOptions = {},
): SlicedJob<BoardParseResult> {
  const label = MOVES_LABEL.exec(input.slice(0, MAX_BOARD_LENGTH));
  const limit = label ? MAX_LENGTH_WITH_MOVES : MAX_BOARD_LENGTH;
  if (input.length > limit) return err({ code: 'pastedTooLong', limit });
  const text = tokenizeBoard(input.slice(0, label?.index));
  const heading = parseHeading(text.prose);
  yield 0.25;
  const candidates = yield* findValidCandidates(text, heading, overrides, defaults);
  yield 0.75;
  if (!candidates.ok) return candidates;

  const words = label ? splitMoveWords(input.slice(label.index + label[0].length)) : [];
  const isSetUp = text.prose.some((line) => line.trim().toLowerCase() === SET_UP_LINE.toLowerCase());
  const replays = candidates.value.map((candidate) => {
    const deal = serializeSetup(candidate.setup, isSetUp ? false : undefined);
    return { candidate, played: applyMoveWords(createGame(candidate.setup.variant.rules, deal), words) };
  });
  const playable = replays.flatMap(({ candidate, played }) => (played.ok ? candidate : []));
  const namedGame = overrides.game ?? heading.game;
  const [first, ...others] = replays.flatMap(({ candidate, played }) => {
    if (!played.ok) return [];
    const { value: game } = played;
    const isGameAssumed = namedGame ? namedGame !== game.rules.game : candidate.guesses.length > 0 || !text.hasSuits;
    const assumed = listAssumptions(candidate, playable, isGameAssumed);
    return { game, setup: toSetup(game.variant, getCurrentPosition(game)), assumed };
  });
  const failed = replays[0]?.played;
  return first ? ok([first, ...others]) : failed?.ok === false ? failed : err({ code: 'noCards' });
}

/** As `parseBoardInSlices`, without yielding. */
export function parseBoard(...args: Parameters<typeof parseBoardInSlices>): BoardParseResult {
  const job = parseBoardInSlices(...args);
  for (let slice = job.next(); ; slice = job.next()) if (slice.done) return slice.value;
}

function* findValidCandidates(
  text: TokenizedBoard,
  heading: GameOptions,
  overrides: GameOptions,
  defaults: GameOptions,
): SlicedJob<Result<Candidate[], BoardParseError>> {
  const tokens = text.entries.flatMap((entry) => entry.tokens);
  const firstCard =
    tokens.find(({ face }) => face) ?? (tokens.filter(isCardToken).length >= MIN_CARD_COUNT ? tokens[0] : undefined);
  if (!firstCard) return err({ code: 'noCards' });
  if (tokens.length > MAX_TOKEN_COUNT || text.entries.length > MAX_TOKEN_COUNT) return err({ code: 'severalBoards' });

  const namedGame = findGame(overrides.game ?? heading.game)?.id;
  const statedOptions = parseOptionLines(text.prose);
  const createGameFilter = (game: unknown) => (candidate: Candidate) => candidate.setup.variant.rules.game === game;
  // An invalid token can be ignored only if no card is missing.
  const [invalidToken] = text.entries.flatMap(({ invalidTokens }) => invalidTokens);
  const isComplete = (candidate: Candidate) =>
    (areAllCardsKnown(candidate) || countInferredCards(candidate) === 0) && !assumesMissingOnFoundations(candidate);
  const isAcceptable = (candidate: Candidate) =>
    isValidCandidate(candidate) && (!invalidToken || isComplete(candidate));

  /** Returns candidates in descending order of fit, down to the fit of the first valid one without guesses. */
  function* collectCandidates(board: TokenizedBoard): SlicedJob<Candidate[]> {
    const inputs = GAMES.flatMap((type) => {
      const isInHeading = heading.game === type.id;
      const isNativeFormat = board.entries.some(({ label }) => label && type.boardFormat?.labels.test(label.name));
      // Our own output omits the heading only for the implied options.
      const impliedOptions = isNativeFormat && type.boardFormat?.formatBoard ? type.sharing.impliedOptions : {};
      const options = { ...impliedOptions, ...(isInHeading && heading), ...statedOptions, ...overrides, game: type.id };
      return listMatchingVariants(type, board, options, defaults).flatMap(([variant, convertedBoard]) => {
        const geometry = getTableGeometry(variant);
        return generateArrangements(convertedBoard, geometry).map((arrangement) => {
          const fit = arrangement.fit + (isNativeFormat ? FIT_SCORES.labelled : 0);
          return { text: convertedBoard, geometry, arrangement, isNamed: isInHeading, fit };
        });
      });
    });
    yield 0.5;
    const candidates: Candidate[] = [];
    let minFit = -Infinity;
    for (const input of inputs.sort((a, b) => b.fit - a.fit)) {
      for (const candidate of input.fit < minFit ? [] : generateCandidates(input)) {
        const isNamed = createGameFilter(namedGame)(candidate);
        if (isNamed || !isImplausibleCandidate(candidate)) candidates.push(candidate);
        if ((isNamed || !namedGame) && candidate.guesses.length === 0 && isAcceptable(candidate))
          minFit = Math.max(minFit, candidate.fit);
      }
    }
    return candidates;
  }

  const allCandidates = yield* collectCandidates(text);
  const validCandidates = allCandidates.filter(isAcceptable);
  const namedGameCandidates = validCandidates.filter(createGameFilter(namedGame));
  // Even rows may be the named game's deck, wrapped.
  const otherFit = getBestFitScore(
    validCandidates.filter(({ fit, arrangement }) => fit > FIT_SCORES.dealt || arrangement.shape.way !== 'rows'),
  );
  const isOtherGame = otherFit > 0 && getBestFitScore(namedGameCandidates) + FIT_SCORES.labelled <= otherFit;
  if (namedGameCandidates.length > 0 && !isOtherGame) return ok(rankCandidates(namedGameCandidates));

  const failed = (invalidToken ? yield* collectCandidates(withTyposAsUnknown(text)) : allCandidates).filter(
    (candidate) => invalidToken ?? !isValidCandidate(candidate),
  );
  const [nearest] = failed
    .filter((candidate) => !namedGame || createGameFilter(namedGame)(candidate))
    .sort((a, b) => estimateEditDistance(a) - estimateEditDistance(b));
  const [likeliest, ...others] = rankCandidates(validCandidates);
  // An interpretation with guesses must not hide a typo in a much simpler one.
  if (likeliest && !(nearest && estimateEditDistance(nearest) < estimateEditDistance(likeliest))) {
    // A plain sequence of cards fits any game, so it cannot override the named one.
    const showsGame = likeliest.fit > 0 && ['columns', 'rows'].includes(likeliest.arrangement.shape.way);
    if (!namedGame || (showsGame && overrides.game === undefined)) return ok([likeliest, ...others]);
    if (showsGame) return err({ code: 'boardOfOtherGame', game: likeliest.setup.variant.rules.game });
  }
  if (!text.hasSuits && !(nearest && nearest.fit > 0)) return err({ code: 'noCards' });
  if (!nearest) return err({ code: 'noLayout', line: firstCard.line });
  const partial = withRemainderFilled({ ...nearest.setup, refills: 0 });
  const fitsTable = listSlots(partial).length <= 2 * getDeck(partial.variant).length;
  return err({
    ...buildBoardRefusal(nearest, invalidToken ?? findInvalidTokenInProse(text, nearest)),
    ...(fitsTable && { partial }),
  });
}

/**
 * Returns each variant whose deck can hold the cards of `text`, fewest suits first, with `text` converted to that
 * deck's suits. The cards can thus determine an option, such as the number of suits.
 */
function listMatchingVariants(
  type: GameType,
  text: TokenizedBoard,
  options: GameOptions,
  defaults: GameOptions,
): [Variant, TokenizedBoard][] {
  const faces = text.entries.flatMap(({ tokens }) => tokens.flatMap(({ face }) => face ?? []));
  const variants = [...(type.presets ?? []), {}].map((preset) =>
    type.createVariant(resolveRules({ ...defaults, ...preset, ...options })),
  );
  const bySuits = new Map(variants.map((variant) => [listSuits(getDeck(variant)).join(''), variant]));
  return [...bySuits].flatMap(([suits, variant]) => {
    const foreign = listSuits(faces).filter((suit) => !suits.includes(suit));
    const unusedSuits = SUITS.filter((suit) => suits.includes(suit) && !listSuits(faces).includes(suit)).reverse();
    const isConvertible = foreign.length <= unusedSuits.length;
    const isOtherDeck = !isConvertible && faces.filter(({ suit }) => foreign.includes(suit)).length > 1;
    if ((isOtherDeck && bySuits.size > 1) || (!text.hasSuits && suits.length > 1)) return [];
    const convertFace = (face?: Face) =>
      face && { ...face, suit: unusedSuits[foreign.indexOf(face.suit)] ?? face.suit };
    const convertToken = (token: BoardToken) => ({ ...token, face: convertFace(token.face) });
    const entries = text.entries.map((entry) => ({ ...entry, tokens: entry.tokens.map(convertToken) }));
    return [[variant, isConvertible && foreign.length > 0 ? { ...text, entries } : text]];
  });
}

const listSuits = (faces: readonly Face[]) => SUITS.filter((suit) => faces.some((face) => face.suit === suit));

/** Reads up to the first blank line, since mail programs wrap long lines. */
function splitMoveWords(text: string): string[] {
  const [paragraph = ''] = splitNormalizedLines(text).map(stripMarkup).join('\n').split('\n\n');
  return paragraph.match(/[^\s,]+/g) ?? [];
}

/** Plays `words` as moves. Ignores them if they are a solution that wins only by another program's conventions. */
function applyMoveWords(game: Game, words: readonly string[]): Result<Game> {
  const moves = parseMoveTokens(game.variant.notation, words);
  const played = moves.ok ? playMoves(game, moves.value) : moves;
  return !played.ok && getGameType(game.rules).parseSolution?.(game, words.join(' ')).ok ? ok(game) : played;
}
