// The commands of the palette.

import * as path from 'node:path';
import * as vscode from 'vscode';
import {
  CodeAction,
  CodeActionRequest,
  RequestType0,
} from 'vscode-languageclient/node';
import { activeDocument, Client } from './client';
import { Server } from './server';

interface Rule {
  id: string;
  kind: string;
  summary: string;
  explanation: string;
}

const rulesRequest = new RequestType0<Rule[], void>('padlint/rules');

/** Read-only documents: previews and explanations. */
class Pages implements vscode.TextDocumentContentProvider {
  static readonly scheme = 'padlint';
  private readonly texts = new Map<string, string>();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;

  provideTextDocumentContent(uri: vscode.Uri): string | undefined {
    return this.texts.get(uri.path);
  }

  put(name: string, text: string): vscode.Uri {
    const uri = vscode.Uri.from({ scheme: Pages.scheme, path: name });
    this.texts.set(uri.path, text);
    this.changed.fire(uri);
    return uri;
  }
}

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

async function fixAll(client: Client): Promise<void> {
  const document = activeDocument();
  const edit = document && (await allFixes(client, document));
  if (edit) {
    await vscode.workspace.applyEdit(edit);
  }
}

async function previewFixes(client: Client, pages: Pages): Promise<void> {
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

/** The rule ids of the findings on the cursor's line. */
function idsAtCursor(): unknown[] {
  const editor = vscode.window.activeTextEditor;
  if (!editor) {
    return [];
  }
  const line = editor.document.lineAt(editor.selection.active).range;
  return vscode.languages
    .getDiagnostics(editor.document.uri)
    .filter(
      ({ source, range }) => source === 'padlint' && range.intersection(line),
    )
    .map(({ code }) => (typeof code === 'object' ? code.value : code));
}

async function explainRule(client: Client, pages: Pages): Promise<void> {
  const ids = idsAtCursor();
  const choices = (await client.sendRequest(rulesRequest))
    .filter(({ id }) => ids.length === 0 || ids.includes(id))
    .map((rule) => ({
      label: rule.id,
      description: rule.kind,
      detail: rule.summary,
      rule,
    }));
  const choice =
    choices.length === 1
      ? choices[0]
      : await vscode.window.showQuickPick(choices, {
          placeHolder: 'Rule to explain',
          matchOnDetail: true,
        });
  if (choice) {
    const page = pages.put(`/${choice.rule.id}.md`, choice.rule.explanation);
    await vscode.commands.executeCommand('markdown.showPreviewToSide', page);
  }
}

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
