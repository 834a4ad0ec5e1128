import { formatRank } from '../../engine/cards';
import { isWon, getPlayedMoves, getCurrentPosition, type Game } from '../../engine/game';
import { hasUnknownCards, isSetUp, serializeCard } from '../../engine/layout';
import { formatMoves } from '../../engine/notation';
import { hasPattern, getPatternRows } from '../../engine/pattern';
import {
  DISCARD,
  countFaceDownInColumns,
  getPile,
  getPileRole,
  getFoundationSuit,
  type PileId,
} from '../../engine/position';
import { getSetupFaceDownCount, toSetup, withFaceDownNormalized } from '../../engine/setup';
import { getGameType } from '../../games';

/** Marks a game copied from another table, whose cards can still be corrected. */
export const SET_UP_LINE = 'Set up';

/** Serializes `game` as text for which `parseBoard` finds exactly one interpretation. */
export function serializeBoard(game: Game): string {
  const { rules, start } = game;
  const { boardFormat, sharing } = getGameType(rules);
  const options = sharing.formatOptions(rules);
  const heading = [sharing.name, ...options].join(', ');
  // Other programs accept neither a heading nor moves, so these are written only when required.
  if (boardFormat?.formatBoard && !isWon(game))
    return (options.length > 0 ? `${heading}\n` : '') + boardFormat.formatBoard(getCurrentPosition(game));
  const lines = [
    heading,
    isSetUp(game.deal) && !hasUnknownCards(game.deal) && start.refills === 0 && SET_UP_LINE,
    start.refills > 0 && `Passes used: ${start.refills}`,
    ...(boardFormat?.formatBoard ? [boardFormat.formatBoard(start).trimEnd()] : serializeStartPosition(game)),
    game.cursor > 0 && `Moves: ${formatMoves(getPlayedMoves(game))}`,
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}

function serializeStartPosition({ variant, start }: Game): (string | false)[] {
  const serializePile = (pile: PileId) => getPile(start, pile).cards.map(serializeCard);
  const formatLabelledLine = (label: string, words: readonly string[]) =>
    words.length > 0 && `${label}: ${words.join(' ')}`;
  const stock = serializePile('s').reverse();
  const ids = variant.pileSpecs.map(({ id }) => id);
  if (hasPattern(variant)) {
    // A puzzle shows cards that its game would hide.
    const normalized = withFaceDownNormalized(toSetup(variant, start));
    const serializeSpot = (id: PileId) =>
      (getPile(start, id).faceDown < getSetupFaceDownCount(normalized, id) ? '+' : '') + (serializePile(id)[0] ?? '--');
    return [
      ...getPatternRows(variant).map((row) => row.map(serializeSpot).join(' ')),
      formatLabelledLine('Removed', serializePile(DISCARD)),
      formatLabelledLine('Waste (top last)', serializePile('w')),
      formatLabelledLine('Stock (top first)', stock) || 'Stock: --',
    ];
  }

  const tops = ids.flatMap((id) => {
    const top = getPileRole(id) === 'foundation' ? getPile(start, id).cards.at(-1) : undefined;
    return !top ? [] : getFoundationSuit(id) ? `${top.suit}-${formatRank(top.rank)}` : serializeCard(top);
  });
  // Without any card in brackets, the parser could treat the lower cards as face down.
  const faceUpPrefix = countFaceDownInColumns(start) === 0 ? '+' : '';
  const serializeColumn = (id: PileId) =>
    serializePile(id).map((cardText, level, all) => {
      if (level < getPile(start, id).faceDown) return `<${cardText}>`;
      return (hasUnknownCards(cardText) && level + 1 < all.length ? '+' : faceUpPrefix) + cardText;
    });
  return [
    formatLabelledLine('Foundations', tops),
    formatLabelledLine('Talon', stock) || 'Talon: --',
    formatLabelledLine('Waste', serializePile('w')),
    ...ids.flatMap((id) => (getPileRole(id) === 'column' ? serializeColumn(id).join(' ') || ':' : [])),
  ];
}
