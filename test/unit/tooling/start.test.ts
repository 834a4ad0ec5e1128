import assert from 'node:assert/strict';
import { chooseEditor } from '../../../scripts/editor/editor-choice';

const CODE = '/usr/bin/code';
const REMOTE = '/server/bin/remote-cli/code';

describe('npm start', () => {
  for (const [title, platform, env, candidates, expected] of [
    ['serves where `code` has no display', 'linux', {}, [CODE], /^server: There is no display/],
    ['serves where the display is named as nothing', 'freebsd', { DISPLAY: '' }, [CODE], /^server/],
    ['opens `code` on X11', 'linux', { DISPLAY: ':0' }, [undefined, CODE], /^desktop: \/usr/],
    ['opens `code` on Wayland', 'linux', { WAYLAND_DISPLAY: 'wayland-0' }, [CODE], /^desktop/],
    ['passes over a remote terminal’s `code`', 'darwin', {}, [REMOTE, CODE], /^desktop: \/usr/],
    ['serves where that is the only one', 'linux', { DISPLAY: ':0' }, [REMOTE], /^server: No desktop/],
    ['serves on a Mac with no VS Code', 'darwin', {}, [undefined], /^server: No desktop/],
    ['opens VS Code on Windows', 'win32', {}, ['C:\\bin\\code.cmd'], /^desktop/],
    [
      'says to install VS Code on Windows with none',
      'win32',
      {},
      [undefined],
      /^none: VS Code was not found\. Install it/,
    ],
  ] as const) {
    it(title, () => assert.match(Object.values(chooseEditor({ platform, env }, candidates)).join(': '), expected));
  }
});
