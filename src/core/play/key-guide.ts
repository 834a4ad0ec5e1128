import { getFoundationSuit, type PileRole } from '../../engine/position';
import { getPilesByRole, type Variant } from '../../engine/variant';
import { t } from '../../language/message';
import type { KeyRow } from '../../protocol/table';

const buildRankRows = (): KeyRow[] => [
  { keys: ['A', '2', '…', '9', '0', 'J', 'Q', 'K'], meaning: t`Play a card of that rank. 0 is the ten` },
  { keys: ['7', '7'], meaning: t`Where there is a choice, the same key shows the next, and Enter plays it` },
];

/** Returns the help rows for the keys that make a variant's moves. */
export function buildKeyGuide(variant: Variant): KeyRow[] {
  const buildRow = (applies: boolean, keys: string[], meaning: string) => (applies ? [{ keys, meaning }] : []);
  const buildRangeRow = (role: PileRole, meaning: string) => {
    const ids = getPilesByRole(variant, role).map((id) => id.toUpperCase());
    return buildRow(ids.length > 0, [ids[0] ?? '', '…', ids.at(-1) ?? ''], meaning);
  };
  const hasWaste = getPilesByRole(variant, 'waste').length > 0;
  const hasFoundationKey = getPilesByRole(variant, 'foundation').some(getFoundationSuit);
  return [
    ...(variant.notation.namesCards ? buildRankRows() : []),
    ...buildRangeRow('column', t`A column. The first key picks the source, the second the destination`),
    ...buildRow(getPilesByRole(variant, 'stock').length > 0, ['D'], t`The stock`),
    ...buildRow(hasWaste && !variant.notation.namesCards, ['W'], t`The waste`),
    ...buildRangeRow('cell', t`The cells`),
    ...buildRow(hasFoundationKey, ['F'], t`The foundation`),
    ...buildRow(hasFoundationKey && hasWaste, ['F', '3'], t`Take a card back to a column`),
    ...buildRow(
      getPilesByRole(variant, 'column').length > 0,
      ['3', '3'],
      t`The same key twice sends a card to its best place`,
    ),
    { keys: ['←', '→'], meaning: t`Move the cursor` },
    {
      keys: ['↑', '↓'],
      meaning: variant.notation.namesCards ? t`Change rows` : t`Choose how much of a run to take, or change rows`,
    },
    { keys: [t`Enter`], meaning: t`Pick up, or put down. Space does too` },
    { keys: [t`Escape`], meaning: t`Put back, stop, or close` },
    { keys: ['X'], meaning: t`Open the menu` },
  ];
}
