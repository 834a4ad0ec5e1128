import { hasUnknownCards } from '../../engine/layout';
import { getGameType } from '../../games';
import { t } from '../../language/message';
import type { Action } from '../../protocol/commands';
import { getActivityPolicy, getPuzzleActivity } from '../../records/rounds/activity';
import type { Round } from '../../records/rounds/round';

/** Returns the action that rewinds a lost `round`, or `undefined` if rewinding is not allowed or not possible. */
export function getRewindAction(round: Round | undefined): Action | undefined {
  if (!round || getPuzzleActivity(round) || !getActivityPolicy(round).allowsHelp) return undefined;
  const { rules, deal, cursor } = round.game;
  const canRewind = getGameType(rules).hasSolver && cursor > 0 && !hasUnknownCards(deal);
  return canRewind ? { label: t`Where did I lose it?`, command: 'rewind' } : undefined;
}
