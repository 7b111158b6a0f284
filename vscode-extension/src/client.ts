// The language client, set up for padlint.

import * as vscode from 'vscode';
import {
  ClientCapabilities,
  CloseAction,
  ErrorAction,
  InitializeParams,
  LanguageClient,
  RevealOutputChannelOn,
} from 'vscode-languageclient/node';

const documentSelector = [
  { language: 'mlir', scheme: 'file' },
  { language: 'mlir', scheme: 'untitled' },
];

/** The document of the active editor, if the server has it open. */
export function activeDocument(): vscode.TextDocument | undefined {
  const document = vscode.window.activeTextEditor?.document;
  return document && vscode.languages.match(documentSelector, document)
    ? document
    : undefined;
}

/** Colouring only what is in view keeps a keystroke cheap in a large model. */
function declineWholeFileTokens(capabilities: ClientCapabilities): void {
  const tokens = capabilities.textDocument?.semanticTokens;
  if (tokens) {
    tokens.requests.full = false;
  }
}

export class Client extends LanguageClient {
  constructor(
    program: string,
    companion: boolean,
    log: vscode.LogOutputChannel,
    onLost: () => void,
  ) {
    super(
      'padlint',
      { command: program, args: ['server'] },
      {
        documentSelector,
        initializationOptions: {
          ...vscode.workspace.getConfiguration('padlint'),
          companion,
        },
        outputChannel: log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        initializationFailedHandler: () => false,
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue, handled: true }),
          closed: () => {
            onLost();
            return { action: CloseAction.DoNotRestart, handled: true };
          },
        },
      },
    );
  }

  /** Only logs. The library would show several messages for one failure. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }

  protected override fillInitializeParams(params: InitializeParams): void {
    super.fillInitializeParams(params);
    declineWholeFileTokens(params.capabilities);
  }
}
