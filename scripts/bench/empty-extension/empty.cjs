// A minimal webview extension: the baseline for the editor's own overhead.
const vscode = require('vscode');

exports.activate = () => {
  let panel;
  let echoes = 0;
  vscode.commands.registerCommand('empty.open', () => {
    panel = vscode.window.createWebviewPanel('empty', 'Empty', vscode.ViewColumn.Active, { enableScripts: true });
    panel.webview.html = `<p id="empty">0</p><script>onmessage = ({ data }) => (empty.textContent = data.echoes)</script>`;
  });
  vscode.commands.registerCommand('empty.echo', () => panel.webview.postMessage({ echoes: ++echoes }));
};
