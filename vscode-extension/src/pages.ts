// Read-only documents: previews and explanations.

import * as vscode from 'vscode';

export class Pages implements vscode.TextDocumentContentProvider {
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
