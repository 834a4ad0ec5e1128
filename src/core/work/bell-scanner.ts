const BEL = '\x07';
const ESC = '\x1b';
const OSC_INTRODUCER = `${ESC}]`;
/** A longer payload, such as an inline image, is truncated, which bounds the scanner's memory. */
const MAX_PAYLOAD_LENGTH = 2000;

/** Finds bells and notification sequences (OSC 9 and OSC 777) in terminal output that arrives in chunks. */
export class BellScanner {
  /** The payload so far of an operating system command (OSC) that has not been terminated. */
  private payload?: string;
  private endsWithEscape = false;

  /** Returns the text of the last notification in `chunk`, `''` if it has only a bell, and otherwise `undefined`. */
  scanChunk(chunk: string): string | undefined {
    const data = this.endsWithEscape ? ESC + chunk : chunk;
    this.endsWithEscape = data.endsWith(ESC);
    // As in the terminal, BEL or any escape sequence terminates an OSC, and CAN or SUB aborts it.
    // oxlint-disable-next-line no-control-regex
    const terminatorPattern = /[\x07\x1b\x18\x1a]/g;
    let text: string | undefined;
    for (let index = 0; index < data.length;) {
      if (this.payload === undefined) {
        const oscIndex = data.indexOf(OSC_INTRODUCER, index);
        if (data.slice(index, oscIndex < 0 ? undefined : oscIndex).includes(BEL)) text ??= '';
        if (oscIndex < 0) break;
        this.payload = '';
        index = oscIndex + OSC_INTRODUCER.length;
      }
      terminatorPattern.lastIndex = index;
      const terminator = terminatorPattern.exec(data);
      const payload = (this.payload + data.slice(index, terminator?.index)).slice(0, MAX_PAYLOAD_LENGTH);
      this.payload = terminator ? undefined : payload;
      if (!terminator) break;
      if (terminator[0] === BEL || terminator[0] === ESC) text = parseNotification(payload) ?? text;
      index = terminator.index + (terminator[0] === ESC ? 0 : 1);
    }
    return text;
  }
}

/** Returns `undefined` for any other OSC. OSC 9 with a numeric subcommand reports progress or a working directory. */
function parseNotification(payload: string): string | undefined {
  const [, title, body] = /^777;notify;([^;]*);?(.*)/s.exec(payload) ?? [];
  if (title !== undefined) return [title, body].filter(Boolean).join(': ');
  return /^9;(?!\d+(?:;|$))(.*)/s.exec(payload)?.[1];
}
