import { t } from '../language/message';
import type { OptionSpec } from './game-type';

export const SCORINGS = ['standard', 'timed', 'vegas', 'none'] as const;

/** Shared by the games that keep a score. */
export const scoringOption: OptionSpec = {
  values: SCORINGS,
  getLabel: () => t`Scoring`,
  getDescription: () => t`How a game is scored. In a game with only one way to score, “none” hides the score.`,
  getChoices: () => [
    [t`standard`, t`Points for moves that make progress.`],
    [t`timed`, t`Standard, less 2 points every 10 seconds, with a bonus for a quick win.`],
    [t`Vegas`, t`The deck costs $52, and each card on a foundation pays $5.`],
    [t`none`, t`No score is shown.`],
  ],
};
