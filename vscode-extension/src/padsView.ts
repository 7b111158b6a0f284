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
}

const padsRequest = new RequestType<
  { textDocument: TextDocumentIdentifier },
  Pad[],
  void
>('padlint/pads');

class PadItem extends vscode.TreeItem {
  constructor(
    private readonly pad: Pad,
    private readonly uri: vscode.Uri,
    private readonly start: vscode.Position,
  ) {
    super(pad.name);
    this.description = pad.overhead || 'size known at run time';
    this.iconPath = new vscode.ThemeIcon(
      'layout-centered',
      pad.bytesUnread
        ? new vscode.ThemeColor('problemsInfoIcon.foreground')
        : undefined,
    );
    this.command = {
      title: 'Go to Pad',
      command: 'vscode.open',
      arguments: [uri, { selection: new vscode.Range(start, start) }],
    };
  }

  /** The pad's hover, fetched only when the mouse rests on the item. */
  async withTooltip(): Promise<this> {
    const hovers = await vscode.commands.executeCommand<vscode.Hover[]>(
      'vscode.executeHoverProvider',
      this.uri,
      this.start,
    );
    const tooltip = new vscode.MarkdownString().appendText(
      `${this.pad.function} line ${this.start.line + 1}`,
    );
    for (const part of hovers.flatMap(({ contents }) => contents)) {
      if (part instanceof vscode.MarkdownString) {
        tooltip.appendMarkdown(`\n\n${part.value}`);
      }
    }
    this.tooltip = tooltip;
    return this;
  }
}

async function listPads(server: Server): Promise<PadItem[]> {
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
    .map(
      (pad) =>
        new PadItem(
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
    vscode.window.registerTreeDataProvider<PadItem>('padlint.pads', {
      onDidChangeTreeData: changed.event,
      getTreeItem: (item) => item,
      resolveTreeItem: (_, item) => item.withTooltip(),
      getChildren: () => listPads(server),
    }),
    server.onDidChangeState(refresh),
    vscode.window.onDidChangeActiveTextEditor(refresh),
    // The server publishes after each edit, even if it finds nothing.
    vscode.languages.onDidChangeDiagnostics(({ uris }) => {
      if (uris.map(String).includes(String(activeDocument()?.uri))) {
        refresh();
      }
    }),
  );
}
