import assert from 'node:assert/strict';
import { parseFace } from '../../../src/engine/cards';
import { getPile } from '../../../src/engine/position';
import { formatDate, formatList, formatNumber, formatPercent } from '../../../src/language/format';
import { getLanguage, setLocale, simple } from '../../../src/language/locale';
import { formatMoveCount } from '../../../src/language/names';
import type { Advice, Assessment, MoveGrade } from '../../../src/solver/findings';
import { formatAdvice, formatLoss, formatPlan } from '../../../src/core/hint/advice-text';
import { buildStockNote } from '../../../src/core/text/captions';
import { narrateTurns } from '../../../src/core/text/narration';
import { formatRefusal } from '../../../src/core/text/refusals';
import { formatReviewSummary } from '../../../src/core/review/messages';
import { readTestBundle } from '../../support/bundles';
import {
  applyMoves as played,
  arrangeGame,
  dealGame,
  parseGameMoves,
  playRandomMoves,
  createSeededRandom,
} from '../../support/games';

const game = arrangeGame({ 1: 'QD | 6H 5S', 2: '7C', 3: 'KS | 9D', 4: 'TC', s: '2C 3C 4C' });
const createAdvice = (moves: string, overrides?: Partial<Advice>): Advice => {
  const plan = parseGameMoves(game, moves);
  return { move: plan[0], plan, outcome: { code: 'uncovers', card: parseFace('AH') }, chance: 0.5, ...overrides };
};
const formatNeedsParent = (faceText: string, rank: number, isRed: boolean) =>
  formatRefusal({ code: 'needsParent', card: parseFace(faceText), rank, isRed });
const formatPyramidRefusal = (rule: string, ...faceTexts: string[]) =>
  formatRefusal({ code: 'gameRule', game: 'pyramid', rule, cards: faceTexts.map(parseFace) });
const createAssessments = (grade: MoveGrade, length: number): Assessment[] =>
  Array.from({ length }, () => ({ grade, chance: 0.5, cost: 0, isDecision: true }));

/**
 * Grammar edge cases. The `ru` and `ja` texts are machine-translated fixtures that exercise the message syntax; they
 * are not shipped.
 */
const GRAMMAR_CASES: Record<string, { say(): string[]; en: string[]; ru: string[]; ja: string[] }> = {
  'a verb and an adjective agree with a rank': {
    say: () => [formatNeedsParent('JS', 12, true), formatNeedsParent('QH', 13, false)],
    en: ['The jack of spades needs a red queen to go on.', 'The queen of hearts needs a black king to go on.'],
    ru: ['Для валета пик нужна красная дама.', 'Для дамы червей нужен чёрный король.'],
    ja: ['スペードのジャックを置くには赤のクイーンが必要です。', 'ハートのクイーンを置くには黒のキングが必要です。'],
  },
  'a pile takes a case, and a count its plural': {
    say: () =>
      Object.entries({ 1: 1, 2: 3, 3: 11, w: 21 }).map(([pile, holds]) =>
        formatRefusal({ code: 'tooFewCards', pile, holds }),
      ),
    en: [
      'Column 1 holds only 1 card.',
      'Column 2 holds only 3 cards.',
      'Column 3 holds only 11 cards.',
      'The waste holds only 21 cards.',
    ],
    ru: [
      'В столбце 1 только 1 карта.',
      'В столбце 2 только 3 карты.',
      'В столбце 3 только 11 карт.',
      'В сбросе только 21 карта.',
    ],
    ja: [
      '1列目には1枚しかありません。',
      '2列目には3枚しかありません。',
      '3列目には11枚しかありません。',
      '捨て札には21枚しかありません。',
    ],
  },
  'two cards take different cases': {
    say: () => [formatPyramidRefusal('mustMake13', '6H', 'JC')],
    en: ['The 6 of hearts and the jack of clubs make 17, not 13.'],
    ru: ['Шестёрка червей с валетом треф дают 17, а не 13.'],
    ja: ['ハートの6とクラブのジャックの合計は13ではなく17です。'],
  },
  'each card of a list is inflected, and a pronoun agrees with the list': {
    say: () => [formatPyramidRefusal('areStranded', 'QD', 'AS', '2H')],
    en: [
      'Too few partners are left for the queen of diamonds, the ace of spades, and the 2 of hearts, apart from any that lie over or under them.',
    ],
    ru: [
      'Для дамы бубен, туза пик и двойки червей осталось слишком мало пар, не считая лежащих над ними или под ними.',
    ],
    ja: ['上下に重なるカードを除くと、ダイヤのクイーン、スペードのエース、ハートの2の相手が足りません。'],
  },
  'a hint changes the verb of its reason': {
    say: () => [
      formatAdvice(
        game,
        createAdvice('34 12', { enabler: { code: 'makesRoomFor', pile: '3', card: parseFace('KS') } }),
      ),
      formatAdvice(game, createAdvice('12 34')),
    ],
    en: [
      '9 of diamonds from column 3 to column 4: frees column 3 for the king of spades, and then uncovers the ace of hearts.',
      '6 of hearts and 1 more from column 1 to column 2: in 2 moves, uncovers the ace of hearts.',
    ],
    ru: [
      'Перенос девятки бубен из столбца 3 в столбец 4 освобождает столбец 3 для короля пик и позволяет открыть туза червей.',
      'Перенос шестёрки червей и ещё 1 карты из столбца 1 в столбец 2 за 2 хода открывает туза червей.',
    ],
    ja: [
      '3列目のダイヤの9を4列目へ移すと、スペードのキングのために3列目が空き、ハートのエースが現れます。',
      '1列目のハートの6ほか1枚を2列目へ移すと、2手でハートのエースが現れます。',
    ],
  },
  'the steps of a plan link up': {
    say: () => [formatPlan(game, parseGameMoves(game, 's s 34'))],
    en: ['The plan: use the stock 2 times, then 9 of diamonds from column 3 to column 4.'],
    ru: ['План: взять из колоды 2 раза, затем перенос девятки бубен из столбца 3 в столбец 4.'],
    ja: ['手順：山札を2回めくってから、3列目のダイヤの9を4列目へ移す。'],
  },
  'a move and a hidden card go inside the story of a loss': {
    say: () => [
      formatLoss(
        played(game, '34'),
        { kind: 'found', lastWinnable: 0, proved: true },
        { kind: 'luck', card: getPile(game.start, '1').cards[0].id },
      ),
    ],
    en: [
      'Bad luck: move 1, 9 of diamonds from column 3 to column 4, was sound on the cards that you could see. It lost because of where the queen of diamonds lies, hidden in column 1.',
    ],
    ru: [
      'Не повезло: по видимым картам перенос девятки бубен из столбца 3 в столбец 4 на 1-м ходу был верным решением. Всё решила дама бубен, скрытая в столбце 1.',
    ],
    ja: [
      '不運です。1手目に3列目のダイヤの9を4列目へ移すのは、見えていたカードでは妥当でした。敗因は、1列目に隠れたダイヤのクイーンです。',
    ],
  },
  'the narration agrees with the card that turns up': {
    say: () => ['34', '12'].map((move) => narrateTurns(played(game, move), 0)),
    en: [
      '9 of diamonds to column 4. Turned up king of spades.',
      '6 of hearts and 1 more to column 2. Turned up queen of diamonds.',
    ],
    ru: [
      'Перенос девятки бубен в столбец 4. Открылся король пик.',
      'Перенос шестёрки червей и ещё 1 карты в столбец 2. Открылась дама бубен.',
    ],
    ja: [
      'ダイヤの9を4列目へ移しました。スペードのキングがめくれました。',
      'ハートの6ほか1枚を2列目へ移しました。ダイヤのクイーンがめくれました。',
    ],
  },
  'a summary lists three plurals': {
    say: () => [
      formatReviewSummary(playRandomMoves(dealGame(1), 28, createSeededRandom(1)), {
        assessments: [
          ...createAssessments('blunder', 21),
          ...createAssessments('mistake', 2),
          ...createAssessments('inaccuracy', 5),
        ],
      }),
    ],
    en: ['21 blunders, 2 mistakes, 5 inaccuracies.'],
    ru: ['21 зевок, 2 ошибки, 5 неточностей.'],
    ja: ['大悪手21回、悪手2回、疑問手5回。'],
  },
  'a count moves its verb, and zero has its own words': {
    say: () => [0, 1, 2].map((count) => buildStockNote({ code: 'passes', count }).text),
    en: ['no passes left', '1 pass left', '2 passes left'],
    ru: ['проходов не осталось', 'остался 1 проход', 'осталось 2 прохода'],
    ja: ['めくり直し不可', '残り1周', '残り2周'],
  },
};

describe('the language shown', () => {
  afterEach(() => setLocale({ language: 'en' }));

  for (const [name, { say, en, ru, ja }] of Object.entries(GRAMMAR_CASES)) {
    it(name, () => {
      const formatInLanguage = (language: 'ru' | 'ja') => (
        setLocale({ language, bundle: readTestBundle(language) }),
        say()
      );
      assert.deepEqual({ en: say(), ru: formatInLanguage('ru'), ja: formatInLanguage('ja') }, { en, ru, ja });
    });
  }

  it('is English, in its grammar too, while the editor’s language has no bundle', () => {
    const formatSamples = () => [
      getLanguage(),
      formatMoveCount(1),
      formatMoveCount(21),
      formatNumber(1234),
      formatPercent(0.5),
      formatList(['a', 'b']),
      formatDate(0),
    ];
    const english = formatSamples();
    assert.deepEqual(english.slice(0, -1), ['en', '1 move', '21 moves', '1,234', '50%', 'a, b']);
    for (const language of ['ja', 'ru', 'zh-cn']) {
      setLocale({ language });
      assert.deepEqual(formatSamples(), english);
    }
  });

  it('sets the numbers and lists once it has a bundle', () => {
    const formatNumberAndList = (language: string) => (
      setLocale({ language, bundle: {} }),
      `${formatNumber(1234)} ${formatList(['a', 'b'])}`
    );
    assert.deepEqual(['ru', 'ja', 'zh-cn'].map(formatNumberAndList), ['1\u00a0234 a, b', '1,234 a、b', '1,234 a、b']);
  });

  it('puts only commas in a plain list', () => {
    const formatSampleList = (language: string) => (
      setLocale({ language, bundle: {} }),
      formatList(['a', false, 'b', 'c'])
    );
    assert.deepEqual(['de', 'fr', 'es', 'ja'].map(formatSampleList), ['a, b, c', 'a, b, c', 'a, b, c', 'a、b、c']);
  });

  it('reorders the status bar’s record', () => {
    setLocale({ language: 'ja', bundle: readTestBundle('ja') });
    assert.equal(simple`{won} of {played} won ${{ won: '3', played: '7' }}`, '7戦3勝');
  });
});
