// Decides which server to start, and in which mode.

import * as vscode from 'vscode';
import { dependsOnWorkspace, findProgram } from './serverPath';

const officialExtension = 'llvm-vs-code-extensions.vscode-mlir';

export interface Launch {
  /** As the user or the package names it. */
  wanted: string;
  /** Undefined if there is no such program. */
  program: string | undefined;
  companion: boolean;
}

function find(setting: string): string | undefined {
  const folders = vscode.workspace.workspaceFolders ?? [];
  return findProgram(
    setting,
    folders.map(({ name, uri }) => ({ name, path: uri.fsPath })),
  );
}

/** Whether `uri` has diagnostics from a server built on MLIR's own. */
export function hasOtherServersErrors(uri: vscode.Uri): boolean {
  return vscode.languages
    .getDiagnostics(uri)
    .some(({ source }) => source === 'mlir');
}

function isOfficialServerSetUp(): boolean {
  const setting = vscode.workspace
    .getConfiguration('mlir')
    .get<string>('server_path', '');
  return (
    vscode.extensions.getExtension(officialExtension) !== undefined &&
    setting !== '' &&
    find(setting) !== undefined
  );
}

/**
 * The official extension may also find a server by itself, which shows only
 * once that one reports an error: `sawOtherServer`.
 */
export function chooseLaunch(bundled: string, sawOtherServer: boolean): Launch {
  const settings = vscode.workspace.getConfiguration('padlint');
  const setting = settings.get('serverPath', '').trim();
  // The user's own setting could still name a program inside the workspace.
  const isAllowed = vscode.workspace.isTrusted || !dependsOnWorkspace(setting);
  const wanted = setting !== '' && isAllowed ? setting : bundled;
  const mode = settings.get<string>('mode', 'auto');
  return {
    wanted,
    program: find(wanted),
    companion:
      mode === 'auto'
        ? sawOtherServer || isOfficialServerSetUp()
        : mode === 'companion',
  };
}
