// Keeps the right server running, and says so once when it cannot.

import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { DidChangeConfigurationNotification } from 'vscode-languageclient/node';
import { Client } from './client';
import { chooseLaunch, hasOtherServersErrors, Launch } from './launch';

export type State = 'starting' | 'running' | 'companion' | 'failed';

const nextSteps = {
  'Open Settings': ['workbench.action.openSettings', 'padlint.serverPath'],
  Restart: ['padlint.restart'],
  'Show Log': ['padlint.showLog'],
} as const;

export class Server {
  state: State = 'starting';
  private readonly stateChanged = new vscode.EventEmitter<void>();
  readonly onDidChangeState = this.stateChanged.event;

  private client: Client | undefined;
  private launch: Launch | undefined;
  private sawOtherServer = false;
  /** Starts and stops take turns. */
  private turn = Promise.resolve();

  constructor(
    private readonly bundled: string,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  /** Listens for whatever may call for another server or other settings. */
  watch(): vscode.Disposable {
    const update = () => this.update();
    return vscode.Disposable.from(
      vscode.workspace.onDidGrantWorkspaceTrust(update),
      vscode.workspace.onDidChangeWorkspaceFolders(update),
      vscode.extensions.onDidChange(update),
      vscode.workspace.onDidChangeConfiguration(async (event) => {
        if (
          event.affectsConfiguration('padlint') ||
          event.affectsConfiguration('mlir')
        ) {
          await this.update();
          await (
            await this.ready()
          )?.sendNotification(DidChangeConfigurationNotification.type, {
            settings: null,
          });
        }
      }),
      vscode.languages.onDidChangeDiagnostics(async ({ uris }) => {
        if (!this.sawOtherServer && uris.some(hasOtherServersErrors)) {
          this.sawOtherServer = true;
          await this.update();
        }
      }),
    );
  }

  /** Undefined if no server is running. */
  async ready(): Promise<Client | undefined> {
    await this.turn;
    return this.client?.isRunning() ? this.client : undefined;
  }

  restart(): Promise<void> {
    this.launch = undefined;
    return this.update();
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    // This fails for a server that is gone already, and kills one that hangs.
    await client?.dispose().catch(() => undefined);
  }

  private update(): Promise<void> {
    const launch = chooseLaunch(this.bundled, this.sawOtherServer);
    if (!isDeepStrictEqual(launch, this.launch)) {
      this.launch = launch;
      this.turn = this.turn.then(() => this.start(launch));
    }
    return this.turn;
  }

  private async start({ wanted, program, companion }: Launch): Promise<void> {
    this.enter('starting');
    await this.stop();
    if (program === undefined) {
      this.fail(
        `There is no program ${wanted}. Correct padlint.serverPath, or clear it to use the bundled server.`,
        'Open Settings',
      );
      return;
    }
    this.log.info(`Starting ${program}${companion ? ' as a companion' : ''}`);
    const hasStarted = await new Promise<boolean>((settle) => {
      const client = new Client(program, companion, this.log, () => {
        settle(false);
        if (
          this.client === client &&
          ['running', 'companion'].includes(this.state)
        ) {
          this.fail(
            'The server stopped unexpectedly. Restart it; the log may say why.',
            'Restart',
            'Show Log',
          );
        }
      });
      this.client = client;
      client.start().then(
        () => {
          settle(true);
        },
        () => {
          settle(false);
        },
      );
    });
    if (hasStarted) {
      this.enter(companion ? 'companion' : 'running');
    } else {
      this.fail(
        `${program} did not start. See the log, or set padlint.serverPath to a padlint built for this machine.`,
        'Show Log',
        'Open Settings',
      );
    }
  }

  private enter(state: State): void {
    this.state = state;
    this.stateChanged.fire();
  }

  private fail(message: string, ...steps: (keyof typeof nextSteps)[]): void {
    this.enter('failed');
    this.log.error(message);
    // A notification would turn `[a](b)` in a path into a link.
    const text = `padlint: ${message.replaceAll('](', '] (')}`;
    void vscode.window.showErrorMessage(text, ...steps).then((step) => {
      if (step) {
        const [command, ...args] = nextSteps[step];
        void vscode.commands.executeCommand(command, ...args);
      }
    });
  }
}
