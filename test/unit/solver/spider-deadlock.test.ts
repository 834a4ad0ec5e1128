import assert from 'node:assert/strict';
import { formatCard, DECK } from '../../../src/engine/cards';
import { COLUMNS } from '../../../src/engine/position';
import { isDeadEnd } from '../../../src/solver/search/dead-end';
import { solver } from '../../../src/solver/spider';
import { SpiderBoard } from '../../../src/solver/spider/board';
import { isSpiderDeadlocked } from '../../../src/solver/spider/deadlock';
import { arrangeGame, createSeededRandom } from '../../support/games';
import { getSweepSize } from '../../support/sweeps';

const arrangeColumns = (columns: string[]) =>
  arrangeGame(Object.fromEntries(columns.map((cards, index) => [COLUMNS[index], cards])), { game: 'spider', suits: 4 });

function isDeadEndBySearch({ start }): boolean {
  const board = new SpiderBoard();
  board.setUp(start);
  return isDeadEnd(board, () => board.measureRemainingWork());
}

describe('a Spider deadlock', () => {
  it('is proved where runs can hop in more ways than a search can visit', () => {
    const game = arrangeColumns([
      '5C',
      '2D | 3S 2C AS 2C AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S',
      '2D | KH QH JC TC 9C 8C 7C 6H 5C 4C 3C',
      'QC',
      '3C 2H AC',
      '3D | JS TC 9C 8C 7C 6C 5H KD QD JD AC',
      '9S 8S 7S 6S 5S',
      'KC QC JC TH 9D 8D 7D',
      'KS QS 6D 5D 4D 3D 2D AD',
      '8H',
    ]);
    assert.deepEqual([isDeadEndBySearch(game), solver.isStuck(game.rules as any, game.start)], [false, true]);
  });

  it('is not claimed where a run can be finished', () => {
    const otherColumns = ['2D | KD', '2D | KD', '3D | KH', '3D | KH', '4D | KC', '4D | KC', '5D | KS', '6D | 8H'];
    assert.ok(
      !isSpiderDeadlocked(arrangeColumns(['KS QS JS TS 9S 8S 7H', '7S 6S 5S 4S 3S 2S AS', ...otherColumns]).start),
    );
  });

  it('is claimed only where a full search finds no progress', () => {
    const random = createSeededRandom(1);
    const getRandomInt = (bound: number) => Math.floor(random() * bound);
    const createRandomSequence = () => {
      const highestRank = 1 + getRandomInt(13);
      const ranks = Array.from(
        { length: Math.min(highestRank, 1 + getRandomInt(3)) },
        (_, index) => highestRank - index,
      );
      return ranks.map((rank) => formatCard(DECK[4 * (rank - 1) + getRandomInt(3)])).join(' ');
    };
    const createRandomColumn = () =>
      `${random() < 0.3 ? 'KS |' : ''} ${Array.from({ length: 1 + getRandomInt(2) }, createRandomSequence).join(' ')}`;
    const deadlockedGames = Array.from({ length: getSweepSize(150, 600) }, () =>
      arrangeColumns(COLUMNS.map(createRandomColumn)),
    ).filter(({ start }) => isSpiderDeadlocked(start));
    assert.ok(deadlockedGames.length > getSweepSize(5, 40), `${deadlockedGames.length} deadlocks`);
    for (const game of deadlockedGames) assert.ok(isDeadEndBySearch(game), JSON.stringify(game.start));
  });
});
