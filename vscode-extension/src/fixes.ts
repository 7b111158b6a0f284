// Applies or previews all the automatic fixes of the active file.

import * as path from 'node:path';
import * as vscode from 'vscode';
import { CodeAction, CodeActionRequest } from 'vscode-languageclient/node';
import { activeDocument, Client } from './client';
import { Pages } from './pages';

/** Says so if there is nothing to fix, or if the text changed meanwhile. */
async function allFixes(
  client: Client,
  document: vscode.TextDocument,
): Promise<vscode.WorkspaceEdit | undefined> {
  const version = document.version;
  const start = { line: 0, character: 0 };
  const actions = await client.sendRequest(CodeActionRequest.type, {
    textDocument:
      client.code2ProtocolConverter.asTextDocumentIdentifier(document),
    range: { start, end: start },
    context: { diagnostics: [], only: ['source.fixAll.padlint'] },
  });
  const edit = await client.protocol2CodeConverter.asWorkspaceEdit(
    actions?.find((action) => CodeAction.is(action))?.edit,
  );
  if (edit && version === document.version) {
    return edit;
  }
  void vscode.window.showInformationMessage(
    edit
      ? 'padlint: The file changed meanwhile. Try again.'
      : 'padlint: There is nothing to fix automatically.',
  );
  return undefined;
}

/** `edits` are in order. */
function textAfter(
  document: vscode.TextDocument,
  edits: readonly vscode.TextEdit[],
): string {
  const text = document.getText();
  let fixed = '';
  let copied = 0;
  for (const { range, newText } of edits) {
    fixed += text.slice(copied, document.offsetAt(range.start)) + newText;
    copied = document.offsetAt(range.end);
  }
  return fixed + text.slice(copied);
}

export async function fixAll(client: Client): Promise<void> {
  const document = activeDocument();
  const edit = document && (await allFixes(client, document));
  if (edit) {
    await vscode.workspace.applyEdit(edit);
  }
}

export async function previewFixes(
  client: Client,
  pages: Pages,
): Promise<void> {
  const document = activeDocument();
  const edit = document && (await allFixes(client, document));
  if (document && edit) {
    const fixed = pages.put(
      `${document.uri.path}.fixed.mlir`,
      textAfter(document, edit.get(document.uri)),
    );
    const title = `${path.basename(document.fileName)} ↔ with all fixes`;
    await vscode.commands.executeCommand(
      'vscode.diff',
      document.uri,
      fixed,
      title,
    );
  }
}
