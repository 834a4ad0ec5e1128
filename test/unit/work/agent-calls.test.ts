import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { startCallReader } from '../../../src/host/work/agent-call-reader';
import { planConfigChange } from '../../../src/host/work/agent-connection';
import { isWindowDirectory } from '../../../src/host/work/agent-directories';
import { StandInAgent } from '../../support/stand-in-agent';
import { TemporaryHome } from '../../support/temporary-home';
import { waitUntil } from '../../support/wait-until';

const AGENT_NAMES = { claude: 'Claude Code', copilot: 'Copilot', codex: 'Codex', cursor: 'Cursor' };

describe('calls from hooks and scripts', () => {
  let home: TemporaryHome;
  let project: string;
  let events: string[];
  let stopReader: (() => void) | undefined;

  const startReader = () =>
    (stopReader = startCallReader(
      home.files,
      () => [project],
      ({ agent, type, text }) => events.push([agent, type, text].join('|')),
      assert.ifError,
    ));
  const expectEvents = (...expected: string[]) => waitUntil(() => assert.deepEqual(events, expected), 10_000);
  const writeCall = (name: string, text: string) => home.writeFile(`.klondike/calls/${name}`, text);
  async function connectStandIn(agentId: keyof typeof AGENT_NAMES, directory = project) {
    await (await planConfigChange(home.files, agentId, 'connect')).apply();
    return new StandInAgent(home.path, agentId, directory);
  }

  beforeEach(() => {
    home = new TemporaryHome();
    project = home.createDirectory('src/my "app" $x %s \\n é');
    events = [];
  });
  afterEach(() => {
    stopReader?.();
    home.remove();
  });

  for (const agentId of ['claude', 'copilot', 'codex', 'cursor'] as const)
    it(`emits each event of ${agentId} once, and none from a sibling directory`, async () => {
      startReader();
      const agent = await connectStandIn(agentId);
      await new StandInAgent(home.path, agentId, home.createDirectory('src/other')).emit('finished');
      if (agentId === 'claude' || agentId === 'copilot') assert.equal(await agent.emit('idle'), 0);
      const steps = agentId === 'cursor' ? ['working', 'finished'] : ['working', 'input', 'toolFinished', 'finished'];
      const expected = [];
      for (const step of steps) {
        assert.equal(await agent.emit(step as 'working'), 1);
        expected.push(`${AGENT_NAMES[agentId]}|${step === 'toolFinished' ? 'working' : step}|`);
        await expectEvents(...expected);
      }
    });

  it('leaves at most 7 files for an event, with only the directory in them', async () => {
    const agent = await connectStandIn('codex');
    for (let count = 0; count < 12; count++) await agent.emit('finished');
    const directory = join(home.path, '.klondike/calls');
    assert.ok(readdirSync(directory).length <= 7);
    const texts = readdirSync(directory).map((name) => readFileSync(join(directory, name), 'utf8'));
    assert.deepEqual(new Set(texts), new Set([`${project}\n`]));
  });

  it('succeeds with no output if the calls directory cannot be created', async () => {
    const agent = await connectStandIn('claude');
    home.writeFile('.klondike', '');
    assert.equal(await agent.emit('finished'), 1);
  });

  it('emits the documented one-liner, also after the directory is deleted', async () => {
    const [command] = /^mkdir -p .*script-call$/m.exec(readFileSync('docs/commands.md', 'utf8'));
    startReader();
    assert.deepEqual(readdirSync(home.path), ['src']);
    const expected = [];
    for (const shell of ['sh', 'bash', 'sh']) {
      execFileSync(shell, ['-c', command], { cwd: project, env: { HOME: home.path, PATH: '/usr/bin:/bin' } });
      expected.push('|call|The build is done');
      await expectEvents(...expected);
      rmSync(join(home.path, '.klondike'), { recursive: true });
    }
  });

  it('waits for a partial write, and ignores oversized and unknown files', async () => {
    const partialFile = writeCall('codex-input-1', project);
    startReader();
    writeCall('script-call-1', `${project}\n${'x'.repeat(20_000)}\n`);
    writeCall('other-finished-1', `${project}\n`);
    home.createDirectory('.klondike/calls/codex-finished-1');
    writeCall('script-call', `\uFEFF${project}\r\n`);
    await expectEvents('|call|');
    appendFileSync(partialFile, '\n');
    await expectEvents('|call|', 'Codex|input|');
  });

  it('starts with only the agents whose latest event is a recent `working`', () => {
    const agesInSeconds = {
      'claude-finished-1': 20,
      'claude-working-1': 10,
      'codex-working-1': 20,
      'codex-input-1': 10,
      'cursor-working-1': 3600,
      'script-call': 1,
    };
    for (const [name, age] of Object.entries(agesInSeconds))
      utimesSync(writeCall(name, `${project}\n`), new Date(), Date.now() / 1000 - age);
    writeCall('claude-finished-2', '/elsewhere\n');
    startReader();
    assert.deepEqual(events, ['Claude Code|working|']);
  });

  it('matches a directory through a symlink', () => {
    const link = join(home.path, 'link');
    symlinkSync(project, link);
    assert.ok(isWindowDirectory(home.files, link, [project]) && isWindowDirectory(home.files, project, [link]));
  });
});

describe('the window of an agent', () => {
  const CASES: [string, string[] | undefined, boolean][] = [
    ['/home/u/app', ['/home/u/app'], true],
    ['/home/u/app/src/', ['/other', '/home/u/app'], true],
    ['/home/u/app', ['/home/u/app/packages/a'], true],
    ['/home/u/app2', ['/home/u/app'], false],
    ['/home/u/App', ['/home/u/app'], false],
    ['/home/u', ['/home/u/app'], false],
    ['/', ['/srv/app'], false],
    ['', ['/'], false],
    ['/home/u', undefined, true],
    ['/home/u/app', undefined, false],
    ['/c/Src/App/lib', ['c:\\src\\app'], true],
    ['/cygdrive/c/src/app', ['c:\\src\\app'], true],
    ['/C:/src/app', ['c:\\src\\app'], true],
    ['D:\\', ['d:\\src'], false],
    ['//server/share/app', ['\\\\server\\share\\app'], true],
  ];
  for (const [agentDirectory, directories, expected] of CASES)
    it(`is ${expected ? '' : 'not '}${directories?.join() ?? 'the empty one'} for "${agentDirectory}"`, () => {
      const isWindows = directories?.[0].includes('\\') ?? false;
      const files = {
        isWindows,
        getRealPath: (path: string) => path,
        resolvePath: () => (isWindows ? 'C:\\Users\\u' : '/home/u'),
      };
      assert.equal(isWindowDirectory(files, agentDirectory, directories), expected);
    });
});
