// The commands of the palette.

import * as vscode from 'vscode';
import { explainRule } from './explain';
import { fixAll, previewFixes } from './fixes';
import { Pages } from './pages';
import { Server } from './server';

export function registerCommands(
  server: Server,
  log: vscode.OutputChannel,
): vscode.Disposable {
  const pages = new Pages();
  const withClient = (command: typeof explainRule) => async () => {
    const client = await server.ready();
    if (!client) {
      throw new Error(
        'The server is not running. Run "padlint: Restart Server".',
      );
    }
    await command(client, pages);
  };
  const commands = {
    fixAll: withClient(fixAll),
    previewFixes: withClient(previewFixes),
    explainRule: withClient(explainRule),
    restart: () => server.restart(),
    showLog: () => {
      log.show();
    },
  };
  return vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(Pages.scheme, pages),
    ...Object.entries(commands).map(([name, run]) =>
      vscode.commands.registerCommand(`padlint.${name}`, run),
    ),
  );
}
