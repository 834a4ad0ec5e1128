import { formatCard, parseFace } from './cards';
import type { Notation } from './notation';
import { getPile, getTopCard, type PileId } from './position';
import { ok, err } from './result';

const CARDS_PATTERN = /^((?:10|\w)\w)((?:10|\w)\w)?$/;

/** Creates the notation that names the cleared cards, in either order: `QHAS`. One card moves to `singleCardTarget`. */
export function createCardNotation(singleCardTarget: PileId): Notation {
  return {
    namesCards: true,

    parse(token) {
      const [, first = '', second] = CARDS_PATTERN.exec(token) ?? [];
      const [firstFace, secondFace] = [parseFace(first), parseFace(second ?? first)];
      return firstFace && secondFace && { from: formatCard(firstFace), to: second ? formatCard(secondFace) : '' };
    },

    resolveStep(piles, position, move) {
      const findPileByTopCard = (name: string) =>
        piles.find(({ id }) => {
          const { cards, faceDown } = getPile(position, id);
          const top = cards.slice(faceDown).at(-1);
          return top && formatCard(top) === name;
        })?.id;
      const [from, to] = [findPileByTopCard(move.from), move.to ? findPileByTopCard(move.to) : singleCardTarget];
      // A cleared card and a hidden card get the same refusal, so that it leaks no information.
      return from && to ? ok({ from, to, count: 1 }) : err({ code: 'notInView', name: from ? move.to : move.from });
    },

    toMove(position, { from, to }) {
      const cards = [from, ...(to === singleCardTarget ? [] : [to])].flatMap((id) => getTopCard(position, id) ?? []);
      const [higher = '', lower = ''] = cards.sort((a, b) => b.rank - a.rank).map(formatCard);
      return { from: higher, to: lower };
    },
  };
}
