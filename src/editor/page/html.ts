import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';

/** An empty page that runs `dist/SCRIPT.js`. It may load nothing but that and our styles. */
export function pageHtml(webview: vscode.Webview, extension: vscode.Uri, script: string, source: vscode.Uri): string {
  const nonce = randomUUID();
  const url = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(extension, 'dist', name)).toString();
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src ${webview.cspSource} 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta property="csp-nonce" content="${nonce}">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <link rel="stylesheet" href="${url('page.css')}">
    <title>Quant Label</title>
  </head>
  <body data-source="${encodeURIComponent(source.fsPath)}">
    <script nonce="${nonce}" src="${url(`${script}.js`)}"></script>
  </body>
</html>`;
}
