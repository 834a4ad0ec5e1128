import { formatCard, formatRank, type Face } from '../../src/engine/cards';
import { hasPattern, getPatternRows } from '../../src/engine/pattern';
import { getPileRole, getFoundationSuit, type PileRole } from '../../src/engine/position';
import { getSetupCards, getSetupFaceDownCount, type Setup } from '../../src/engine/setup';
import { getGameType } from '../../src/games';

// Formats a position in third-party styles. Shares no code with the board parser.

const SYMBOLS = { C: '♣', D: '♦', H: '♥', S: '♠' };

const CARD_FORMATTERS = {
  plain: formatCard,
  ten: (face: Face) => formatCard(face).replace('T', '10'),
  small: (face: Face) => formatRank(face.rank) + face.suit.toLowerCase(),
  symbols: (face: Face) => formatRank(face.rank).replace('T', '10') + SYMBOLS[face.suit],
  suitFirst: (face: Face) => face.suit + formatRank(face.rank),
};

const STYLE_OPTIONS = {
  spelling: Object.keys(CARD_FORMATTERS) as (keyof typeof CARD_FORMATTERS)[],
  lines: ['columns', 'labelled', 'numbered', 'lists', 'aligned', 'tabs', 'packed'],
  faceDown: ['brackets', 'parentheses', 'plus', 'unmarked'],
  foundations: ['heights', 'tops', 'whole'],
  stockLabel: ['Stock: ', 'Deck: ', ''],
  stockTop: ['first', 'last'],
  wasteTop: ['first', 'last'],
  others: ['above', 'below'],
  between: ['\n', '\n\n'],
  indent: ['', ' ', '    '],
  comma: [' ', ', '],
  isNamed: [true, false],
} as const;

export type BoardStyle = { -readonly [Name in keyof typeof STYLE_OPTIONS]: (typeof STYLE_OPTIONS)[Name][number] };

export const pickRandomStyle = (random: () => number): BoardStyle =>
  Object.fromEntries(
    Object.entries(STYLE_OPTIONS).map(([name, values]) => [name, values[Math.floor(random() * values.length)]]),
  ) as BoardStyle;

export function formatStyledBoard(setup: Setup, style: BoardStyle): string {
  const { rules } = setup.variant;
  const layout = (hasPattern(setup.variant) ? formatPattern : formatColumns)(setup, style).join('\n');
  const others = formatOtherPiles(setup, style).join('\n');
  const parts = style.others === 'above' ? [others, layout] : [layout, others];
  const text = [style.isNamed && getGameType(rules).sharing.name, ...parts].filter(Boolean).join(style.between);
  return text.replace(/^/gm, style.indent);
}

const getPileIdsByRole = ({ variant }: Setup, role: PileRole) =>
  variant.pileSpecs.map(({ id }) => id).filter((id) => getPileRole(id) === role);
const formatFace = (face: Face | undefined, { spelling }: BoardStyle) =>
  face ? CARD_FORMATTERS[spelling](face) : '??';

function formatColumns(setup: Setup, style: BoardStyle): string[] {
  const hasFaceDown = setup.variant.rules.game !== 'freecell';
  const columns = getPileIdsByRole(setup, 'column').map((id) =>
    getSetupCards(setup, id).map((card, level) => {
      const name = formatFace(card, style);
      if (level >= getSetupFaceDownCount(setup, id))
        return style.faceDown === 'plus' && hasFaceDown ? `+${name}` : name;
      return { brackets: `<${name}>`, parentheses: `(${name})` }[style.faceDown as string] ?? name;
    }),
  );
  const height = Math.max(...columns.map((column) => column.length));
  const rows = Array.from({ length: height }, (_, level) => columns.map((column) => column[level] ?? ''));
  switch (style.lines) {
    case 'columns':
      return columns.map((column) => column.join(' '));
    case 'labelled':
      return columns.map((column, index) => `Column ${index + 1}: ${column.join(' ')}`);
    case 'numbered':
      return columns.map((column, index) => `${index + 1}) ${column.join(style.comma)}`);
    case 'lists':
      return [`"tableau": ${JSON.stringify(columns)}`];
    case 'aligned':
      return rows.map((row) => row.map((name) => name.padStart(6)).join(''));
    case 'tabs':
      return rows.map((row) => row.join('\t'));
    case 'packed':
      return rows.map((row) => row.map((name) => name || '--').join(' '));
  }
}

function formatPattern(setup: Setup, style: BoardStyle): string[] {
  const { pileSpecs } = setup.variant;
  return getPatternRows(setup.variant).map((row, index) => {
    const names = row.map((id) => getSetupCards(setup, id).map((card) => formatFace(card, style))[0]);
    if (style.lines === 'aligned') {
      const getOffset = (spotIndex: number) => 6 * pileSpecs.find(({ id }) => id === row[spotIndex]).x;
      return names.reduce((line, name = '', spotIndex) => line.padEnd(getOffset(spotIndex)) + name, '');
    }
    const line = names.map((name = '--') => name).join(style.lines === 'tabs' ? '\t' : ' ');
    return style.lines === 'labelled' ? `Row ${index + 1}: ${line}` : line;
  });
}

function formatOtherPiles(setup: Setup, style: BoardStyle): string[] {
  const formatPile = (id: string) => getSetupCards(setup, id).map((card) => formatFace(card, style));
  const orderFromTop = (top: string, words: string[]) => (top === 'first' ? words.reverse() : words);
  const formatLine = (label: string, words: string[]) => (words.length > 0 ? label + words.join(' ') : []);
  const foundations = getPileIdsByRole(setup, 'foundation').flatMap((id) => {
    const top = getSetupCards(setup, id).at(-1);
    if (!top || style.foundations === 'whole') return formatPile(id);
    return style.foundations === 'heights' && getFoundationSuit(id)
      ? `${top.suit}-${formatRank(top.rank)}`
      : formatFace(top, style);
  });
  const cells = getPileIdsByRole(setup, 'cell').map((id) => formatPile(id)[0] ?? '-');
  return [
    formatLine(style.stockLabel, orderFromTop(style.stockTop, formatPile('s'))),
    formatLine('Waste: ', orderFromTop(style.wasteTop, formatPile('w'))),
    formatLine('Foundations: ', foundations),
    formatLine('Cells: ', cells.some((name) => name !== '-') ? cells : []),
  ].flat();
}
