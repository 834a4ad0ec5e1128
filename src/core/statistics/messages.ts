import { t } from '../../language/message';
import type { ImportRefusal } from '../../records/export/export-file';
import type { MessageTable } from '../text/message-table';

export const IMPORT_REFUSALS: MessageTable<ImportRefusal> = {
  fileTooLarge: ({ megabytes }) => t`That file is too large to import: the limit is {megabytes} MB. ${{ megabytes }}`,
  historyTooLarge: ({ megabytes }) =>
    t`The history is too large to export: the limit is {megabytes} MB. ${{ megabytes }}`,
  exportEncoding: () => t`That file’s encoding cannot be read. Save it as UTF-8, or as UTF-16 with a byte order mark.`,
  notAnExport: () => t`That file is not an export of Klondike’s statistics.`,
  exportIsNewer: () => t`That file is from a newer version of Klondike. Update to import it.`,
  exportIsDamaged: () => t`That file is damaged or cut short: no game in it can be read.`,
};
