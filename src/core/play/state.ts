import type { PileId } from '../../engine/position';
import type { NoPayload } from '../intent';
import { getSelection, type State } from '../state';
import type { Direction } from './focus-navigation';

declare module '../state' {
  interface State {
    /**
     * Whether the player has drawn by key in this window. Unlike other keys, a draw leaves no selection to detect it
     * by.
     */
    readonly hasDrawnByKey?: boolean;
    /** The `serial` of the last handled `drop`. */
    readonly lastDrop: number;
  }
}

declare module '../intent' {
  interface PlayerIntents {
    move: { text: string };
    /** `key` is the key that was pressed. If its letter names a pile, that pile is picked instead. */
    draw: { key?: string };
    pick: { key: string };
    moveCursor: { direction: Direction };
    inspect: { pile: PileId };
    send: { card: number; from: PileId };
    drop: { card: number; from: PileId; onto: readonly PileId[]; serial: number };
    sendSafeCards: NoPayload;
    undo: NoPayload;
    redo: NoPayload;
    restart: NoPayload;
    pause: NoPayload;
    cashOut: NoPayload;
    activate: NoPayload;
    cancel: NoPayload;
    showHelp: NoPayload;
    press: NoPayload;
  }
}

/** Whether a move is partially entered, by key or by click. */
export function isHoldingCards(state: State): boolean {
  const { held, fromFoundation, offered } = getSelection(state);
  return Boolean(held ?? fromFoundation ?? offered);
}
