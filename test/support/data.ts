import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { resolveRules } from '../../src/games';
import { parseCatalogue } from '../../src/records/puzzle/catalogue';

export const CATALOGUE = parseCatalogue(readFileSync(join('media', 'puzzles.tsv'), 'utf8'));

export const readData = (name: string): string => readFileSync(join(process.cwd(), 'test', 'data', name), 'utf8');

/** Parses the TSV file `name` in `test/data` into rows keyed by column, with a numeric `deal` and `rules`. */
export function readKlondikeRows(name: string): any[] {
  const [header, ...rows] = readData(name)
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((cells) => {
    const row: any = Object.fromEntries(header.map((column, index) => [column, cells[index] ?? '']));
    const options: any = { draw: Number(row.draw), passes: Number(row.passes) || 'unlimited' };
    return { ...row, ...options, deal: Number(row.deal), rules: resolveRules(options) };
  });
}

export const getWinningLine = (deal: number, draw = 1): string =>
  readKlondikeRows('klondike-lines.tsv').find((row) => row.deal === deal && row.draw === draw).line;

export const readFixtureText = (name: string): string =>
  readFileSync(join(process.cwd(), 'test', 'fixtures', name), 'utf8');
export const readFixture = (name: string): any => JSON.parse(readFixtureText(name));

/** Reads the files and global state that `release` stored, and the commands recorded on that profile. */
export function readProfile(release: string) {
  const directory = `profile-${release}`;
  const names = readdirSync(join('test', 'fixtures', directory, 'globalStorage'), { recursive: true }) as string[];
  const files = names
    .filter((name) => /\.(jsonl?|txt)$/.test(name))
    .map((name) => [name.replaceAll(sep, '/'), readFixtureText(join(directory, 'globalStorage', name))] as const);
  return {
    files,
    globalState: readFixture(`${directory}/globalState.json`),
    shown: readFixture(`${directory}/shown.json`),
  };
}

/** Klondike #17, played as an ordinary player would. */
export const GAME_17 =
  '5f 3f 3f s w2 s s s s w3 s w2 52 s wf s s w1 s s w5 65 s s s w1 s w2 s w2 s s s w4 34 53 52 5f 65 63 76 w3 s wf s ' +
  'w4 s wf 4f s wf s w2 62 s s w7 s w5 15 s w1 21 62 23 s w2 s w7 s wf s w6 s w2';
