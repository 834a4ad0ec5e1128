import type { PileId } from '../../engine/position';
import type { GameOptions } from '../../games/game-type';
import type { Draft } from '../../records/setup/draft';
import type { BoardParseResult } from '../../sharing/board/parse';
import type { NoPayload } from '../intent';
import type { State } from '../state';

declare module '../state' {
  interface TransientUiState {
    /** The rank of a card whose suit has not been typed yet. */
    readonly typedRank?: number;
    /** The card being corrected, and the card that already has the last typed name. */
    readonly correctedCardId?: number;
    readonly conflictingCardId?: number;
  }

  interface Modes {
    /** The first draft is open. */
    settingUp: { readonly kind: 'settingUp' };
  }
}

declare module '../intent' {
  interface PlayerIntents {
    /** With `parsed`, the draft holds what could be parsed of a pasted text. */
    setUp: { game?: string; parsed?: BoardParseResult };
    setUpRules: { options: GameOptions; refills?: number };
    takeUpDraft: { draft: Draft };
    nameCards: { text: string };
    correctCard: NoPayload;
    /** A key or a click while cards are being entered. */
    typed: { sign: string };
    point: { pile: PileId; card?: number };
  }
}

export const getOpenDraft = ({ mode, openRounds }: State): Draft | undefined =>
  mode.kind === 'settingUp' ? openRounds.drafts?.[0] : undefined;
