import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { withCursor } from '../../../src/engine/game';
import { CancellationError, runSlicedJob, IGNORE_PROGRESS } from '../../../src/host/progress-callback';
import { FileError } from '../../../src/host/storage/environment';
import { serializeExport, parseExport } from '../../../src/records/export/export-file';
import { createGameRecord } from '../../../src/records/history/game-record';
import { createRound } from '../../../src/records/rounds/round';
import { assertProperty, mutateText } from '../../support/arbitraries';
import { readFixtureText, getWinningLine } from '../../support/data';
import { applyMoves, dealGame, getRefusalText, unwrap } from '../../support/games';
import { HeadlessComputer, useFreshWindow, MemoryFile } from '../../support/headless';

const text = readFixtureText('export-v1.json');
const { games } = JSON.parse(text);
const [win, , loss, , , vegasLoss] = games;
const JSON_FORMATS = {
  'as written': text,
  minified: JSON.stringify(JSON.parse(text)),
  'pretty-printed': JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n'),
};
const DEEPLY_NESTED = ['['.repeat(20_000) + ']'.repeat(20_000), `${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`];
const UNSUPPORTED_RECORDS = [
  { ...win, id: 'unknown', rules: { game: 'no-such-game' } },
  { version: 99, id: 'newer', turns: [{ from: 1 }, { from: 2 }] },
  { ...loss, id: 'pasted', deal: null, layout: 'AS 2S\n3S' },
];

const parseContent = (content: string | Buffer) => runSlicedJob(parseExport(Buffer.from(content)), IGNORE_PROGRESS);
const createFile = (content: string) => new MemoryFile(Buffer.from(content));
const buildExportText = (entries: unknown[]) =>
  `${text.split('\n')[0]}\n${entries.map((entry) => (typeof entry === 'string' ? entry : JSON.stringify(entry))).join(',\n')}\n]}\n`;
const createExportFile = (entries: unknown[]) => createFile(buildExportText(entries));
const createLosses = (count: number, template = loss) =>
  Array.from({ length: count }, (_, index) => ({ ...template, id: `g${index}` }));

describe('an export file', () => {
  const completeResult = { records: games, foreign: [], puzzles: [], damaged: 0, incomplete: false };
  const encodeUtf16 = (content: string) => Buffer.from(content, 'utf16le');

  it('of version 1 opens whole, and is printed as it was', async () => {
    assert.deepEqual(unwrap(await parseContent(text)), completeResult);
    const serializeRecords = async (records) =>
      Buffer.from(unwrap(await runSlicedJob(serializeExport(records), IGNORE_PROGRESS)).bytes);
    assert.equal(String(await serializeRecords(games)), text);
    assert.deepEqual(unwrap(await parseContent(await serializeRecords([]))), { ...completeResult, records: [] });
  });

  it('reads the same after an editor has saved it again', async () => {
    const reordered = JSON.stringify({ games, version: 1, format: 'klondike-history' }, null, '\t');
    const textWithBom = `\uFEFF${text}`;
    for (const content of [
      ...Object.values(JSON_FORMATS),
      reordered,
      textWithBom,
      encodeUtf16(textWithBom),
      encodeUtf16(textWithBom).swap16(),
    ])
      assert.deepEqual(unwrap(await parseContent(content)), completeResult);
  });

  it('as written is parsed a line at a time, with either line ending', async () => {
    const { parse } = JSON;
    let maxLength = 0;
    JSON.parse = (source) => ((maxLength = Math.max(maxLength, source.length)), parse(source));
    try {
      for (const content of [text, text.replaceAll('\n', '\r\n')])
        assert.deepEqual(unwrap(await parseContent(content)), completeResult);
    } finally {
      JSON.parse = parse;
    }
    assert.equal(maxLength, Math.max(...games.map((game) => JSON.stringify(game).length)));
  });

  for (const [name, content] of Object.entries(JSON_FORMATS)) {
    it(`${name} and cut anywhere gives its whole games`, async () => {
      const endOffsets = [...content.matchAll(/\}(?=,\s*\{|\s*\]\s*\}\s*$)/g)].map(({ index }) => index + 1);
      assert.equal(endOffsets.length, games.length);
      for (let length = 0; length < content.trimEnd().length; length++) {
        const result = await parseContent(content.slice(0, length));
        const records = games.slice(0, endOffsets.filter((end) => end <= length).length);
        if (records.length === 0) assert.match(getRefusalText(result), /cut short/);
        else assert.deepEqual([unwrap(result).records, unwrap(result).incomplete], [records, true]);
      }
    });

    it(`${name} loses only the record that is damaged`, async () => {
      for (const [from, to, damagedIndex] of [
        ['"won"', '"maybe"', 0],
        ['"result"', '"resu', 0],
        ['"f0"', '{{"f0"', 2],
        ['"v1"', '"v1', 5],
      ] as const) {
        const records = games.filter((_, index) => index !== damagedIndex);
        assert.deepEqual(unwrap(await parseContent(content.replace(from, to))), {
          ...completeResult,
          records,
          damaged: 1,
        });
      }
    });
  }

  it('is refused with the cause', async () => {
    assert.match(getRefusalText(await parseContent('{"games":[]}')), /not an export/);
    for (const bytes of [encodeUtf16(text), encodeUtf16(text).swap16()])
      assert.match(getRefusalText(await parseContent(bytes)), /encoding/);
    const newer = text.replace('"version":1', '"version":2');
    for (const content of [
      newer,
      newer.slice(0, 1500),
      JSON.stringify({ format: 'klondike-history', games, version: 2 }),
    ])
      assert.match(getRefusalText(await parseContent(content)), /newer version/);
    for (const nestedJson of DEEPLY_NESTED)
      assert.match(getRefusalText(await parseContent(nestedJson)), /not an export/);
  });

  it('is printed up to the limit, and not past it', async () => {
    const serializeWithLimit = (limit: number) => runSlicedJob(serializeExport(games, [], [], limit), IGNORE_PROGRESS);
    assert.ok((await serializeWithLimit(text.length)).ok);
    assert.match(getRefusalText(await serializeWithLimit(text.length - 1)), /too large to export/);
  });

  it('gives records or a sentence for any bytes', () =>
    assertProperty(
      fc.asyncProperty(fc.oneof(fc.uint8Array(), mutateText(text)), async (content) => {
        const result = await parseContent(Buffer.from(content as string));
        assert.ok(
          result.ok ? result.value.records.length <= games.length : getRefusalText(result).startsWith('That file'),
        );
      }),
      1000,
    ));
});

describe('import and export', () => {
  const { getWindow, run, runOk, assertRefused } = useFreshWindow();
  const getLastNotification = () => getWindow().notifications.at(-1);
  const listHistoryFiles = () => getWindow().computer.disk.listNames('history');
  const importEntries = (entries: unknown[]) => runOk('importStatistics', createExportFile(entries));

  it('say that a file was cut short, and only then', async () => {
    const truncatedFile = createFile(text.split('\n').slice(0, 3).join('\n'));
    assert.deepEqual(await runOk('importStatistics', truncatedFile), {
      ok: true,
      added: 2,
      unreadable: 0,
      incomplete: true,
    });
    assert.match(getLastNotification(), /Imported 2 games\. The file was cut short/);
    assert.deepEqual(await importEntries(games), { ok: true, added: 4, unreadable: 0 });
    assert.equal(getLastNotification(), 'Imported 4 games. Already here: 2 games.');
  });

  it('leave out results that the moves do not give', async () => {
    const forged = [
      ...[{ moves: '5f' }, { moves: '' }, { moves: '??' }, { deal: 2 }].map((overrides) => ({ ...win, ...overrides })),
      ...[{ moveCount: 1 }, { cardsUp: 51 }, { score: 9999 }, { score: null }].map((overrides) => ({
        ...win,
        ...overrides,
      })),
      { ...loss, result: 'won' },
      ...[1e9, 203, -53, null].map((score) => ({ ...vegasLoss, score })),
    ];
    assert.deepEqual(await importEntries(forged), { ok: true, added: 0, unreadable: forged.length });
    assert.match(getLastNotification(), /do not give the result claimed: 13 games/);
    assert.deepEqual(await importEntries([...forged, win]), { ok: true, added: 1, unreadable: forged.length });
  });

  it('take true wins under every scoring, and a Vegas loss that was undone', async () => {
    const timestamp = { time: 1, order: 1 };
    const wins = ['standard', 'timed', 'vegas', 'none'].map((scoring) => {
      const game = applyMoves(dealGame(1, { scoring, passes: 'unlimited' }), getWinningLine(1));
      return createGameRecord({ ...createRound(scoring, game), elapsedMs: 95_500 }, timestamp);
    });
    const undone = createGameRecord(
      createRound('undone', withCursor(applyMoves(dealGame(1, { scoring: 'vegas' }), '5f'), 0)),
      timestamp,
    );
    assert.deepEqual(await importEntries([...wins, undone]), { ok: true, added: 5, unreadable: 0 });
    assert.equal((await importEntries([{ ...wins[1], id: 'faster', seconds: 40 }])).unreadable, 1);
  });

  it('survive deep nesting in any field, in a file or in the history', async () => {
    const fields = [...Object.keys(loss), 'duel', 'otherLines', 'layout', 'extra'];
    const nested = DEEPLY_NESTED.flatMap((nestedJson) =>
      [loss, ...UNSUPPORTED_RECORDS].flatMap((template) =>
        fields.map((name) => `${JSON.stringify(template).slice(0, -1)},"${name}":${nestedJson}}`),
      ),
    );
    assert.equal((await importEntries([...nested, ...DEEPLY_NESTED, win])).added, 1);
    getWindow().computer.disk.files.set('history/pack-deep.jsonl', nested.join('\n'));
    assert.deepEqual(await runOk('exportStatistics', new MemoryFile()), {
      ok: true,
      games: 1,
      unreadable: nested.length,
    });
  });

  it('keep the records of a later version, once and untouched, and pass them on', async () => {
    const exact = '{"version":2,"id":"exact","seed":12345678901234567890}';
    const entries = [...UNSUPPORTED_RECORDS, exact, win, { version: 2 }];
    assert.deepEqual(await importEntries(entries), { ok: true, added: 1, unreadable: 5 });
    const names = listHistoryFiles();
    await runOk('importStatistics', createFile(JSON.stringify(JSON.parse(buildExportText(entries)), null, 2)));
    assert.deepEqual(listHistoryFiles(), names);
    const file = new MemoryFile();
    assert.deepEqual(await (await getWindow().reload()).runOk('exportStatistics', file), {
      ok: true,
      games: 1,
      unreadable: 4,
    });
    assert.equal(file.text.replace(/,"machine":"\w+"/, ''), buildExportText([win, ...UNSUPPORTED_RECORDS, exact]));
  });

  it('export on a full disk, and count what cannot be read', async () => {
    const { disk } = getWindow().computer;
    await importEntries(games);
    disk.files.set('history/pack-broken.jsonl', '{"vers\n').set('history/pack-locked.jsonl', '');
    disk.before = (operation, path) => {
      if (operation === 'write' || path.includes('locked')) throw new FileError('No');
    };
    await getWindow().deal({ deal: 1 }, '5f');
    await getWindow().deal({ deal: 2 });
    assert.deepEqual(await runOk('exportStatistics', new MemoryFile()), { ok: true, games: 7, unreadable: 2 });
    assert.match(getLastNotification(), /could not be read, and are left out: 2/);
  });

  it('change nothing when cancelled at any slice', async () => {
    const file = createExportFile([...createLosses(2500), ...UNSUPPORTED_RECORDS]);
    for (let maxSlices = 0; ; maxSlices++) {
      let sliceCount = 0;
      getWindow().onProgress = async () => {
        if (sliceCount++ >= maxSlices) throw new CancellationError();
      };
      const result = await run('importStatistics', file);
      if (result.ok) return assert.ok(maxSlices > 5 && result.added === 2500);
      assert.deepEqual([result.reason, listHistoryFiles()], ['Cancelled.', []]);
    }
  });

  it('change nothing when the disk fills half way', async () => {
    let writeCount = 0;
    getWindow().computer.disk.before = (operation) => {
      if (operation === 'write' && ++writeCount > 1) throw new FileError('No space left on device');
    };
    await assertRefused(/No space/, 'importStatistics', createExportFile(createLosses(2500)));
    assert.deepEqual(listHistoryFiles(), []);
  });

  it('report no loss when the history is counted during an import that is then cancelled', async () => {
    const window = getWindow();
    await importEntries(games);
    const before = await run('showStatistics');
    window.onProgress = async () => {
      if ((await run('showStatistics')).played > before.played) throw new CancellationError();
    };
    assert.equal(
      (await run('importStatistics', createExportFile(createLosses(3, { ...win, result: 'lost' })))).reason,
      'Cancelled.',
    );
    assert.deepEqual([await run('showStatistics'), window.storageErrors], [before, []]);
    assert.equal((await window.session.storage.statistics.readSummary()).unreadable, 0);
  });

  it('and a reset say to reload in a browser tab that still lists the notes which another has deleted', async () => {
    const { disk } = getWindow().computer;
    await importEntries(games);
    const staleListing = listHistoryFiles();
    await (await getWindow().computer.open('other')).runOk('resetStatistics');
    const list = disk.list.bind(disk);
    disk.list = async (directory) => (directory === 'history' ? staleListing : list(directory));
    await assertRefused(/Reload this window/, 'importStatistics', createExportFile(games));
    await assertRefused(/Reload this window/, 'resetStatistics');
    disk.list = list;
    assert.equal((await importEntries(games)).added, games.length);
    assert.deepEqual(getWindow().storageErrors, []);
  });

  it('do not hold up a move while the history is being read', async () => {
    const { disk } = getWindow().computer;
    await getWindow().deal({ deal: 1 });
    disk.files.set('history/pack-slow.jsonl', '');
    let pendingExport: Promise<unknown>;
    const finishRead = await new Promise<() => void>((onRead) => {
      disk.before = (_, path) => path.includes('slow') && new Promise<void>((resolve) => onRead(resolve));
      pendingExport = runOk('exportStatistics', new MemoryFile());
    });
    const pendingMove = runOk('move', '5f');
    // The disk is in memory, so all that is not blocked runs before the next macrotask.
    const first = await Promise.race([
      pendingMove.then(() => 'move'),
      new Promise((resolve) => setImmediate(resolve, 'macrotask')),
    ]);
    finishRead();
    await pendingExport;
    assert.equal(first, 'move');
  });

  it('refuse a file past the limit without reading it', async () => {
    const file = Object.assign(new MemoryFile(), {
      getSize: async () => 500_000_001,
      read: () => assert.fail('Read.'),
    });
    await assertRefused(/limit is 500 MB/, 'importStatistics', file);
  });

  it('show a file’s name as text', async () => {
    const rejectWithFileError = () => Promise.reject(new FileError('Cannot open [x](command:klondike.newGame)'));
    const file = Object.assign(new MemoryFile(), { read: rejectWithFileError, write: rejectWithFileError });
    for (const name of ['importStatistics', 'exportStatistics']) await assertRefused(/\[x\] \(command/, name, file);
  });

  const gameCount = Number(process.env.KLONDIKE_EXPORT_GAMES ?? 5000);
  it(`carry ${gameCount} games, with progress that only grows`, async () => {
    const fractions: number[] = [];
    getWindow().onProgress = async (fraction) => void fractions.push(fraction);
    await importEntries(createLosses(gameCount, { ...win, result: 'lost' }));
    assert.ok(
      fractions.length > gameCount / 750 &&
        fractions.every((fraction, index) => fraction <= 1 && fraction >= (fractions[index - 1] ?? 0)),
    );
    const file = new MemoryFile();
    await runOk('exportStatistics', file);
    assert.ok(file.bytes.length > gameCount * 667);
    const otherWindow = await new HeadlessComputer().open();
    assert.deepEqual(await otherWindow.runOk('importStatistics', file), { ok: true, added: gameCount, unreadable: 0 });
  });
});
