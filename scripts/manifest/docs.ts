import { COMMANDS } from '../../src/host/commands';
import { getKeybindings } from '../../src/host/commands/command';
import { SETTING_SECTIONS } from '../../src/host/settings';

const formatCode = (text: unknown) => `\`${text}\``;
const formatTable = (header: string[], rows: string[][]) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');

const formatCommandTable = () =>
  formatTable(
    ['Command', 'Title', 'Keys'],
    Object.entries(COMMANDS).map(([name, command]) => [
      formatCode(`klondike.${name}`),
      command.getTitle(),
      getKeybindings(command)
        .flatMap(({ key, isAlias }) => (isAlias ? [] : formatCode(key)))
        .join(' '),
    ]),
  );

const formatSettingTable = () =>
  formatTable(
    ['Setting', 'Values', 'Meaning'],
    SETTING_SECTIONS.flatMap(({ settings }) => Object.entries(settings)).map(([name, setting]) => [
      formatCode(`klondike.${name}`),
      setting.values.map((value, index) => (index === 0 ? `**${formatCode(value)}**` : formatCode(value))).join(' '),
      setting.getDescription(),
    ]),
  );

/** Returns `markdown` with its command table and its setting table regenerated. */
export const regenerateTables = (markdown: string): string =>
  markdown
    .replace(/^\| Command +\| Title.*\n(\|.*\n)+/m, formatCommandTable)
    .replace(/^\| Setting +\| Values.*\n(\|.*\n)+/m, formatSettingTable);
