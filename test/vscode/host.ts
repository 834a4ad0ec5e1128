import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import lines from '../data/klondike-lines.tsv';

export const runCommand = (name: string, ...args: unknown[]): Promise<any> =>
  Promise.resolve(vscode.commands.executeCommand(`klondike.${name}`, ...args));

/** Runs a command that must succeed. */
export async function runOk(name: string, ...args: unknown[]): Promise<any> {
  const result = await runCommand(name, ...args);
  assert.equal(result.ok, true, result.reason);
  return result;
}

/** Returns the result of `describe` without `seconds`. */
export const describeTable = async (): Promise<any> => ({ ...(await runCommand('describe')), seconds: undefined });

/** Runs a command that must be refused and change nothing. */
export async function assertRefused(pattern: RegExp, name: string, ...args: unknown[]): Promise<void> {
  const before = await describeTable();
  const result = await runCommand(name, ...args);
  assert.equal(result.ok, false);
  assert.match(result.reason, pattern);
  assert.deepEqual(await describeTable(), before);
}

export const getDrawOneWinningLine = (deal: number): string =>
  lines
    .split('\n')
    .find((row: string) => row.startsWith(`${deal}\t1\t`))
    .split('\t')[3]
    .trim();

/** Runs `callback` with `settings` applied, then resets them to their defaults. */
export async function withSettings(settings: object, callback: () => Promise<void>): Promise<void> {
  const updateSetting = (name: string, value: unknown) =>
    vscode.workspace.getConfiguration('klondike').update(name, value, true);
  for (const [name, value] of Object.entries(settings)) await updateSetting(name, value);
  try {
    await callback();
  } finally {
    for (const name of Object.keys(settings)) await updateSetting(name, undefined);
  }
}
