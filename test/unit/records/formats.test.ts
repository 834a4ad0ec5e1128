import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { getCurrentPosition, withCursor, getStatus, type Game } from '../../../src/engine/game';
import {
  replayRecord,
  serializeRecordLines,
  parseGameRecord,
  parseRecordLines,
} from '../../../src/records/history/game-record';
import { parseStatisticsTotals } from '../../../src/records/statistics/totals';
import { listEndedGames, buildRecordIndex } from '../../../src/records/history/record-index';
import { createRound } from '../../../src/records/rounds/round';
import { deserializeSave, parseSave, serializeSave } from '../../../src/records/saves/save';
import { serializeSummary, parseSummary, computeSummary } from '../../../src/records/statistics/summary';
import { buildStatisticsView } from '../../../src/core/statistics/view';
import { anyGame, assertProperty, withOnePartReplaced } from '../../support/arbitraries';
import { readFixtureText, readFixture } from '../../support/data';
import { getRefusalCode, unwrap } from '../../support/games';

const toJsonValue = (value: unknown) => JSON.parse(JSON.stringify(value));
const openStoredSave = (stored: unknown) => deserializeSave(unwrap(parseSave(stored)));

describe('a save', () => {
  const stored = readFixture('save-v1.json');

  it('of version 1 opens whole', () => {
    const contents = openStoredSave(stored);
    const [klondike, duel] = contents.openRounds.rounds;
    assert.deepEqual(
      [klondike.game.cursor, klondike.game.turns.length, getCurrentPosition(klondike.game).points],
      [4, 5, 25],
    );
    assert.deepEqual(
      [klondike.elapsedMs, klondike.game.turns[3].automatic, duel.activity.rival.game.cursor],
      [61_500, true, 4],
    );
    const { rounds, previous, paused } = toJsonValue(serializeSave(contents, stored.owner, stored.savedAt));
    const timestampedRounds = stored.rounds.map((round) => ({ ...round, playedAt: stored.savedAt }));
    assert.deepEqual([rounds, previous, paused], [timestampedRounds, stored.previous, true]);
  });

  it('of version 2 opens whole', () => {
    const saved = readFixture('save-v2.json');
    const contents = openStoredSave(saved);
    assert.deepEqual(
      [contents.openRounds.rounds[0].longestLine.turns.length, contents.unreadableRounds.length],
      [4, 1],
    );
    assert.deepEqual(
      toJsonValue(serializeSave(contents, saved.owner, saved.savedAt, saved.unfiled.map(parseGameRecord))),
      saved,
    );
  });

  it('round-trips any game, with what can be redone', () =>
    assertProperty(
      fc.property(anyGame(), fc.nat(), fc.nat(), (game, cursorSeed, elapsedMs) => {
        const round = { ...createRound('id', withCursor(game, cursorSeed % (game.cursor + 1))), elapsedMs };
        const contents = { openRounds: { rounds: [round] }, paused: false, unreadableRounds: [] };
        const [loaded] = openStoredSave(toJsonValue(serializeSave(contents, stored.owner, 1))).openRounds.rounds;
        const omitVariant = ({ game, ...fields }) => ({ ...fields, game: { ...game, variant: undefined } });
        assert.deepEqual(omitVariant(loaded), omitVariant(round));
      }),
    ));

  it('is refused if it is newer or damaged', () => {
    assert.equal(getRefusalCode(parseSave({ version: 3 })), 'saveIsNewer');
    for (const damaged of [null, 'x', { ...stored, rounds: 7 }])
      assert.equal(getRefusalCode(parseSave(damaged)), 'saveIsDamaged');
  });

  it('keeps a round that is unknown, newer, oversized or illegal untouched, and opens the others', () => {
    const [round, ...remaining] = readFixture('save-v2.json').rounds.slice(0, 2);
    for (const overrides of [
      { rules: { game: 'golf' } },
      { version: 2 },
      { deal: null, layout: 'AS 2S' },
      { moves: '11' },
      { cursor: 6 },
      { moves: 's '.repeat(200_000) },
    ]) {
      const invalidRound = { ...round, ...overrides };
      const contents = openStoredSave({ ...stored, version: 2, rounds: [invalidRound, ...remaining] });
      assert.equal(contents.openRounds.rounds.length, 1);
      assert.deepEqual(toJsonValue(serializeSave(contents, stored.owner, 1)).rounds, [...remaining, invalidRound]);
    }
  });

  it('opens any number of rounds', () => {
    const rounds = Array.from({ length: 9 }, (_, index) => ({ ...stored.rounds[0], id: `r${index}` }));
    assert.equal(openStoredSave({ ...stored, rounds }).openRounds.rounds.length, 9);
  });

  it('either opens as playable games or is refused, whatever is done to it', async () => {
    const games = new Map<string, Game>();
    await assertProperty(
      fc.property(fc.oneof(fc.anything(), withOnePartReplaced(stored)), (value) => {
        const save = parseSave(value);
        if (!save.ok) assert.match(getRefusalCode(save), /^saveIs/);
        else
          for (const { game } of deserializeSave(save.value).openRounds.rounds)
            games.set(JSON.stringify([game.rules, game.deal, game.cursor, game.turns.map(({ move }) => move)]), game);
      }),
      1000,
    );
    for (const game of games.values()) assert.ok(game.cursor <= game.turns.length && getStatus(game));
  });
});

describe('the headline', () => {
  it('of version 1 or 2 opens whole, and anything else reads as no games', async () => {
    const stored = readFixture('headline-v1.json');
    assert.deepEqual(parseStatisticsTotals(stored), { ...stored, version: 2 });
    assert.deepEqual(parseStatisticsTotals(readFixture('headline-v2.json')), readFixture('headline-v2.json'));
    await assertProperty(fc.property(fc.anything(), (value) => parseStatisticsTotals(value).played === 0));
  });
});

describe('a history file', () => {
  const text = readFixtureText('history-v1.jsonl');

  it('of version 1 opens whole, and each of its games replays to its result', () => {
    const { records, unreadableCount } = parseRecordLines(text);
    assert.deepEqual([serializeRecordLines(records), unreadableCount], [text, 0]);
    for (const record of records) assert.equal(getStatus(replayRecord(record)) === 'won', record.result === 'won');
  });

  it('loses only the record that is damaged', () => {
    const lines = text.split('\n');
    const parsed = parseRecordLines([lines[0], lines[1].slice(0, 40), '{"version":2}', ...lines.slice(2)].join('\n'));
    assert.deepEqual([parsed.records.length, parsed.unreadableCount], [lines.length - 2, 2]);
  });
});

describe('a kept summary', () => {
  const text = readFixtureText('summary-v3.json');
  const files = ['pack-b.jsonl', 'game-a.jsonl'];

  it('of version 1 or 2 is counted again from the history', () => {
    for (const version of [1, 2])
      assert.equal(parseSummary(readFixtureText(`summary-v${version}.json`), files), undefined);
  });

  it('of version 3 holds the figures of the history that it was counted from', () => {
    const summary = computeSummary(
      listEndedGames(buildRecordIndex(parseRecordLines(readFixtureText('history-v1.jsonl')).records)),
      0,
    );
    assert.deepEqual(parseSummary(text, files), toJsonValue(summary));
    assert.equal(serializeSummary(summary, files), text.trim());
  });

  it('is not used once a file has come or gone', () => {
    for (const remaining of [files.slice(1), [...files, 'game-c.jsonl']])
      assert.equal(parseSummary(text, remaining), undefined);
  });

  it('is shown whole or not used, however it is damaged', async () => {
    await assertProperty(
      fc.property(withOnePartReplaced(JSON.parse(text)), (damaged) => {
        const summary = parseSummary(JSON.stringify(damaged) ?? '', files);
        if (summary)
          assert.doesNotMatch(JSON.stringify(buildStatisticsView(summary, '2027-01-01').tiles), /undefined|NaN/);
      }),
    );
  });
});
