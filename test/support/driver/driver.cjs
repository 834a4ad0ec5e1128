// Test-only extension. Connects to the test process and runs its functions in the extension host.
const { connect } = require('node:net');
const { createInterface } = require('node:readline');
const vscode = require('vscode');

/** Creates a debug adapter that stops at a breakpoint on launch and supports stepping. */
function createMockDebugAdapter() {
  const messageEmitter = new vscode.EventEmitter();
  let line = 1;
  const handleMessage = ({ seq, command }) => {
    if (command === 'next') line++;
    const source = { name: 'notes.txt', path: `${vscode.workspace.workspaceFolders[0].uri.fsPath}/notes.txt` };
    const stackFrames = [{ id: line, name: 'main', source, line, column: 1 }];
    const body = { threads: [{ id: 1, name: 'main' }], stackFrames, scopes: [] };
    messageEmitter.fire({ type: 'response', request_seq: seq, command, success: true, body });
    const reason = { launch: 'breakpoint', next: 'step' }[command];
    if (reason) messageEmitter.fire({ type: 'event', event: 'stopped', body: { reason, threadId: 1 } });
  };
  return new vscode.DebugAdapterInlineImplementation({
    onDidSendMessage: messageEmitter.event,
    handleMessage,
    dispose() {},
  });
}

exports.activate = () => {
  vscode.debug.registerDebugAdapterDescriptorFactory('stopping', {
    createDebugAdapterDescriptor: createMockDebugAdapter,
  });
  const socket = connect(process.env.KLONDIKE_DRIVER_SOCKET);
  socket.on('error', () => undefined);
  createInterface({ input: socket }).on('line', async (line) => {
    const { id, source, argument } = JSON.parse(line);
    let reply;
    try {
      const callback = new Function('require', `return ${source}`)(require);
      reply = { id, value: await callback(vscode, argument) };
    } catch (error) {
      reply = { id, error: String(error?.stack ?? error) };
    }
    socket.write(`${JSON.stringify(reply)}\n`);
  });
};
