import { normalizeMessage } from './message';

export const formatPuzzleText = (id: string): string => `Klondike puzzle ${id}`;

/** Returns the possible puzzle ids in `message`: its only word, or any word after "puzzle". */
export function findPuzzleIds(message: string): string[] {
  // `normalizeMessage` would treat `#name` as a channel name.
  const { text } = normalizeMessage(message.replaceAll('#', ' '));
  return text.match(/(?<=^\W*(?=\w{5}\W*$)|\bpuzzle(?:\W+(?:id|no))?\W+)\b[a-z][a-z\d]{4}\b/g) ?? [];
}
