// The "Pads" view: the active file's pads, the costliest first.

import * as vscode from 'vscode';
import {
  Range,
  RequestType,
  TextDocumentIdentifier,
} from 'vscode-languageclient/node';
import { activeDocument } from './client';
import { Server } from './server';

interface Pad {
  range: Range;
  name: string;
  function: string;
  bytesAdded: number | null;
  bytesUnread: number | null;
  overhead: string;
  details: string;
}

const padsRequest = new RequestType<
  { textDocument: TextDocumentIdentifier },
  Pad[],
  void
>('padlint/pads');

function itemOf(
  pad: Pad,
  uri: vscode.Uri,
  start: vscode.Position,
): vscode.TreeItem {
  const item = new vscode.TreeItem(pad.name);
  item.description = pad.overhead || 'size known at run time';
  item.iconPath = new vscode.ThemeIcon(
    'layout-centered',
    pad.bytesUnread
      ? new vscode.ThemeColor('problemsInfoIcon.foreground')
      : undefined,
  );
  item.tooltip = new vscode.MarkdownString()
    .appendText(
      `${pad.name} in ${pad.function || 'the file'}, line ${start.line + 1}`,
    )
    .appendCodeblock(pad.details, 'text');
  item.command = {
    title: 'Go to Pad',
    command: 'vscode.open',
    arguments: [uri, { selection: new vscode.Range(start, start) }],
  };
  return item;
}

async function listPads(server: Server): Promise<vscode.TreeItem[]> {
  const client = await server.ready();
  const document = activeDocument();
  if (!client || !document) {
    return [];
  }
  const textDocument =
    client.code2ProtocolConverter.asTextDocumentIdentifier(document);
  // The document may have closed meanwhile.
  const pads = await client
    .sendRequest(padsRequest, { textDocument })
    .catch(() => []);
  return pads
    .sort((a, b) => (b.bytesAdded ?? -1) - (a.bytesAdded ?? -1))
    .map((pad) =>
      itemOf(
        pad,
        document.uri,
        client.protocol2CodeConverter.asPosition(pad.range.start),
      ),
    );
}

/** VS Code asks for the items only while the view is in sight. */
export function showPads(server: Server): vscode.Disposable {
  const changed = new vscode.EventEmitter<undefined>();
  const refresh = () => {
    changed.fire(undefined);
  };
  void vscode.commands.executeCommand('setContext', 'padlint.isActive', true);
  return vscode.Disposable.from(
    changed,
    vscode.window.registerTreeDataProvider<vscode.TreeItem>('padlint.pads', {
      onDidChangeTreeData: changed.event,
      getTreeItem: (item) => item,
      getChildren: () => listPads(server),
    }),
    server.onDidChangeState(refresh),
    vscode.window.onDidChangeActiveTextEditor(refresh),
    // The server publishes after each edit, even if it finds nothing.
    vscode.languages.onDidChangeDiagnostics(refresh),
  );
}
