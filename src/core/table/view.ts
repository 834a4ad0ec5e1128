import { isWon, getCurrentPosition } from '../../engine/game';
import { hasUnknownCards, isSetUp } from '../../engine/layout';
import { getGameType } from '../../games';
import type { RoundStats, TableView } from '../../protocol/table';
import { getCataloguePuzzle, getActivityPolicy } from '../../records/rounds/activity';
import { canCashOut, computeRoundStats, type Round } from '../../records/rounds/round';
import { redoDraft, undoDraft } from '../../records/setup/draft';
import { features } from '../handlers';
import { buildKeyGuide } from '../play/key-guide';
import { getSetupGuide, getSetupKeyRows, formatSetupTitle } from '../setup/messages';
import { findCoveredCursorCard, buildEntryMessage, buildEntryView } from '../setup/view';
import { getSelection, type State } from '../state';
import { formatDealCaption, buildRulesGuide, formatRoundTitle } from '../text/captions';
import { toMessage } from '../text/notices';
import { getDisplayedRound } from './displayed-round';
import { buildEnding } from './ending';
import { buildStockPreview, buildPileViews, type PileViewOptions } from './piles';

/** Builds the view model of the table page. Returns `undefined` if there is no round. */
export function buildTableView(state: State): TableView | undefined {
  const round = getDisplayedRound(state);
  if (!round) return undefined;
  const { mode, ui, settings, lastDrop } = state;
  const { game } = round;
  const replay = mode.kind === 'replay' ? mode : undefined;
  const paused = mode.kind === 'paused';
  const playable = mode.kind === 'playing' || mode.kind === 'watching';
  const entry = ui.helpOpen ? undefined : buildEntryView(state);
  const isDraft = mode.kind === 'settingUp';
  const pileOptions: PileViewOptions = {
    leftHanded: settings.appearance.leftHanded,
    cards: paused ? 'covered' : playable && !entry ? 'playable' : 'still',
    exposedCardId: entry ? findCoveredCursorCard(game, entry) : ui.exposedCardId,
    ...(isDraft && { isDraft }),
    showsStock: getCataloguePuzzle(round)?.showsStock,
    highlightedCardIds: replay?.review?.assessments[replay.cursor]?.cards?.map(({ id }) => id),
  };
  const notice = paused ? undefined : ui.notice;
  const { focus, held, offered } = getSelection(state);
  const allowsUndo = !replay && mode.kind !== 'over' && getActivityPolicy(round).allowsUndo;
  const { drafts = [] } = state.openRounds;
  const baseView: TableView = {
    gameId: round.id,
    title: isDraft ? formatSetupTitle(game.rules) : formatRoundTitle(round),
    subtitle: isDraft ? '' : formatDealCaption(round),
    piles: buildPileViews(game, pileOptions),
    stockPreview: buildStockPreview(game, pileOptions),
    figures: {
      ...getStatsWithBalance(state, round),
      maxRunLength: paused ? undefined : game.variant.getMaxRunLength?.(getCurrentPosition(game)),
    },
    won: !replay && !isDraft && isWon(game),
    paused,
    hasSolver: getGameType(game.rules).hasSolver ?? false,
    playable,
    canUndo: isDraft ? undoDraft(drafts, 0) !== undefined : allowsUndo && game.cursor > 0,
    canRedo: isDraft ? redoDraft(drafts, 0) !== undefined : allowsUndo && game.cursor < game.turns.length,
    canCashOut: playable && round.started && canCashOut(round),
    focus,
    held,
    arrows: [],
    ...(offered && { hint: { pile: offered.from, count: 1, to: offered.to } }),
    message:
      notice && !(entry && notice.code === 'wasSetUp')
        ? toMessage(notice)
        : paused
          ? undefined
          : buildEntryMessage(state),
    ending: ui.endingDismissed ? undefined : buildEnding(state),
    entry,
    canCorrect: playable && isSetUp(game.deal),
    hasUnknownCards: playable && hasUnknownCards(game.deal),
    help: ui.helpOpen ? buildHelp(round, isDraft) : undefined,
    appearance: settings.appearance,
    lastDrop,
  };
  return features.reduce((view, feature) => ({ ...view, ...feature.extendView?.(view, state, round) }), baseView);
}

const buildHelp = (round: Round, isDraft: boolean): TableView['help'] =>
  isDraft
    ? { guide: getSetupGuide(), strategy: [], keys: getSetupKeyRows() }
    : {
        guide: buildRulesGuide(round),
        strategy: getGameType(round.game.rules).messages.getStrategyTips?.() ?? [],
        keys: buildKeyGuide(round.game.variant),
      };

/** Returns the stats of `round`, plus the cumulative Vegas balance if it is enabled and the round counts. */
function getStatsWithBalance({ settings, totals, mode }: State, round: Round): RoundStats {
  const stats = computeRoundStats(round);
  const { score } = stats;
  if (!settings.vegasBalance || score?.unit !== 'dollars' || !getActivityPolicy(round).counts || mode.kind === 'replay')
    return stats;
  return { ...stats, balance: totals.vegasBalance + (round.finished ? 0 : score.value) };
}
