export interface DuelSide {
  readonly name: string;
  readonly points: number;
  readonly cardsUp: number;
  readonly note?: string;
}
