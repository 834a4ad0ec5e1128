import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import contract100 from '../fixtures/contract-1.0.0.json';
import contract110 from '../fixtures/contract-1.1.0.json';
import contract120 from '../fixtures/contract-1.2.0.json';
import manifest100 from '../fixtures/manifest-1.0.0.json';
import manifest110 from '../fixtures/manifest-1.1.0.json';
import manifest120 from '../fixtures/manifest-1.2.0.json';
import { REMOVED_COMMANDS, replayContract, type CommandRunner, type RecordedStep } from '../support/released-contract';
import { runCommand } from './host';

const RECORDED_RELEASES: [string, { commands: string[]; settings: object }, RecordedStep[]][] = [
  ['1.0.0', manifest100, contract100],
  ['1.1.0', manifest110, contract110],
  ['1.2.0', manifest120, contract120],
];

function assertIncludesAll(actual: unknown[], expected: unknown[], message?: string): void {
  assert.deepEqual([...new Set(expected).difference(new Set(actual))], [], message);
}

/** No event signals that a quick pick opened, so it is closed every 50 ms until the command resolves. */
const runStep: CommandRunner = (name, argument, choice) => {
  if (choice === undefined) return runCommand(name, argument);
  const closeTimer = setInterval(() => vscode.commands.executeCommand('workbench.action.closeQuickOpen'), 50);
  return runCommand(name, argument).finally(() => clearInterval(closeTimer));
};

for (const [release, manifest, contract] of RECORDED_RELEASES) {
  describe(`what ${release} released`, () => {
    const extension = vscode.extensions.getExtension('klondike.klondike');
    before(() => extension.activate());
    after(async () => {
      await vscode.commands.executeCommand('workbench.action.closeQuickOpen');
      await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    });

    it('has every command still declared and registered, except those with an upgrade step', async () => {
      const declared = extension.packageJSON.contributes.commands.map(({ command }) => command);
      const removed = manifest.commands.filter((id) => id.replace('klondike.', '') in REMOVED_COMMANDS);
      for (const ids of [declared, await vscode.commands.getCommands()])
        assert.deepEqual(
          manifest.commands.filter((id) => !ids.includes(id)),
          removed,
        );
    });

    it('has every setting still taking the same values, with the same default', () => {
      const sections = [extension.packageJSON.contributes.configuration].flat();
      const settings = Object.assign({}, ...sections.map(({ properties }) => properties));
      for (const [id, releasedSetting] of Object.entries<any>(manifest.settings)) {
        const setting = settings[id];
        assert.ok(setting, id);
        assertIncludesAll([setting.type].flat(), [releasedSetting.type].flat(), id);
        if (setting.enum) assertIncludesAll(setting.enum, releasedSetting.enum ?? [true, false], id);
        assert.equal(setting.default, releasedSetting.default, id);
      }
    });

    it('has every command still returning what it did', () => {
      const [workspace] = vscode.workspace.workspaceFolders;
      // In test mode, the editor refuses to show the confirmation dialog of `resetStatistics`.
      const steps = contract.filter(({ command }) => command !== 'resetStatistics');
      return replayContract(release, steps, runStep, (name) => vscode.Uri.joinPath(workspace.uri, name));
    });
  });
}
