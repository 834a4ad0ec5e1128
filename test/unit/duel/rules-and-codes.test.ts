import assert from 'node:assert/strict';
import { decideDuel } from '../../../src/engine/duel';
import { getPlayedMoves, playMoves } from '../../../src/engine/game';
import { formatMoves } from '../../../src/engine/notation';
import { computeFingerprint, serializeDuelTurn } from '../../../src/records/duel/code';
import { findDuelCode } from '../../../src/sharing/duel-message';
import { readFixture, getWinningLine } from '../../support/data';
import { applyMoves, arrangeGame, dealGame, getRefusalText, unwrap } from '../../support/games';

const playTurn = (moves: string) => applyMoves(dealGame(1, { open: true }), moves);

describe('a duel’s ranking', () => {
  const formatDecision = (playerGame, rivalGame) => Object.values(decideDuel(playerGame, rivalGame)).join();

  it('puts finishing first, then points, then cards up, then fewer moves', () => {
    const nearlyWonGame = arrangeGame({ 1: 'KS', fs: 12 });
    assert.equal(formatDecision(applyMoves(nearlyWonGame, '1f'), playTurn('5f s s wf')), 'won,finishing');
    assert.equal(formatDecision(playTurn('5f'), playTurn('5f s s wf')), 'lost,points');
    const equalPointsGame = arrangeGame({ 1: 'AS', 2: '9H', 3: 'TS', w: '9D 8S' });
    assert.equal(
      formatDecision(applyMoves(equalPointsGame, '1f'), applyMoves(equalPointsGame, 'w2 w3')),
      'won,cardsUp',
    );
    assert.equal(formatDecision(playTurn('5f s'), playTurn('5f')), 'lost,fewerMoves');
    assert.equal(formatDecision(playTurn('5f s'), playTurn('s 5f')), 'tie');
  });
});

describe('a duel code', () => {
  const wonGame = playTurn(getWinningLine(1));
  const code = serializeDuelTurn({ game: wonGame, seconds: 312 });
  const parseCodeMoves = (message: string) => formatMoves(getPlayedMoves(unwrap(findDuelCode(message)).game));

  it('holds a whole game in a chat message’s length', () => {
    assert.ok(code.length < 200, code);
    assert.equal(parseCodeMoves(code), getWinningLine(1));
  });

  it('of version 1 keeps its meaning', () => {
    for (const stored of readFixture('duel-codes-v1.json')) {
      const { game, seconds, answers } = unwrap(findDuelCode(stored.code));
      assert.deepEqual(
        { code: stored.code, deal: game.deal, moves: parseCodeMoves(stored.code), seconds, answers: answers ?? null },
        stored,
      );
      assert.equal(
        serializeDuelTurn({ game, seconds, answers }).slice(0, -6),
        stored.code.replace('1-', '2-').slice(0, -6),
      );
    }
  });

  it('of version 1 is the whole one, beside a shortened copy', () => {
    for (const { code: stored, moves } of readFixture('duel-codes-v1.json'))
      assert.equal(parseCodeMoves(`${stored.slice(0, 16)}… ${stored}`), moves);
  });

  it('of version 2 keeps its meaning', () => {
    for (const { code: stored, deal, moves, ...expectedFields } of readFixture('duel-codes-v2.json')) {
      const { game, ...parsedFields } = unwrap(findDuelCode(stored));
      assert.deepEqual([game.deal, parseCodeMoves(stored), parsedFields], [deal, moves, expectedFields]);
      assert.equal(serializeDuelTurn({ game, ...parsedFields }), stored);
    }
  });

  it('is the whole one, beside a shortened copy', () => {
    for (let length = 7; length < code.length; length++) {
      const truncatedCode = code.slice(0, length);
      for (const message of [
        `${truncatedCode}… in full: ${code}`,
        `${truncatedCode}\n${code}`,
        `${code} (${truncatedCode}...)`,
      ])
        assert.equal(parseCodeMoves(message), getWinningLine(1));
    }
  });

  it('is refused if its case was changed, or another lies beside it', () => {
    for (const changedCode of [code.toLowerCase(), code.toUpperCase()])
      assert.match(getRefusalText(findDuelCode(changedCode)), /upper or lower case/);
    const otherCode = serializeDuelTurn({ game: playTurn('5f'), seconds: 3 });
    assert.match(getRefusalText(findDuelCode(`${code} or ${otherCode}`)), /more than one duel code/);
    assert.equal(parseCodeMoves(`> ${otherCode}\n**${otherCode.replaceAll('-', '\\-')}**`), '5f');
  });

  it('is found in a longer message, in quotes or backticks, and across line wraps', () => {
    const wrapCode = (separator: string) => code.match(/.{1,17}/g).join(separator);
    const messages = [
      `Beat this: ${code} good luck!`,
      `“${code}”.`,
      `\`\`\`\n${code}\n\`\`\``,
      wrapCode('\r\n'),
      `> ${wrapCode('\n> ')}\nthanks`,
      wrapCode('\u200b'),
      code.replaceAll('-', '–'),
    ];
    for (const message of messages) assert.equal(parseCodeMoves(message), getWinningLine(1));
  });

  it('is the reply, where a message also quotes the challenge', () => {
    const reply = serializeDuelTurn({ game: playTurn('5f'), seconds: 3, answers: computeFingerprint(wonGame) });
    assert.equal(parseCodeMoves(`> ${code}\nMine: ${reply}`), '5f');
    assert.equal(parseCodeMoves(`> ${code.slice(0, 40)}…\nMine: ${reply}`), '5f');
    assert.match(getRefusalText(findDuelCode(`> ${code}\nMine: ${reply.slice(0, -2)}`)), /cut short/);
  });

  it('is refused if any one character is altered, or it is cut anywhere', () => {
    for (let index = 0; index < code.length; index++) {
      assert.ok(!findDuelCode(code.slice(0, index) + (code[index] === '0' ? '1' : '0') + code.slice(index + 1)).ok);
      assert.match(getRefusalText(findDuelCode(code.slice(0, index))), index > 6 ? /cut short/ : /No duel code/);
    }
    assert.match(getRefusalText(findDuelCode(code.slice(0, 30) + code.slice(31))), /altered/);
  });

  it('is refused if it is from a newer version, oversized, or holds an illegal move', () => {
    assert.match(getRefusalText(findDuelCode(code.replace('KDUEL2', 'KDUEL3'))), /newer version/);
    assert.match(getRefusalText(findDuelCode(code + ' '.repeat(50_000))), /limit is 50,000 characters/);
    const oversizedGame = unwrap(playMoves(playTurn(''), Array(5001).fill('s')));
    assert.match(
      getRefusalText(findDuelCode(serializeDuelTurn({ game: oversizedGame, seconds: 1 }))),
      /at most 5,000 moves/,
    );
    assert.match(
      getRefusalText(findDuelCode(serializeDuelTurn({ game: { ...wonGame, deal: 2 }, seconds: 1 }))),
      /illegal move/,
    );
  });
});
