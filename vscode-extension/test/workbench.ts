// Real VS Code for tests: code-server on loopback, shown in headless Chromium.

import { ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { Browser, chromium, Locator, Page } from 'playwright-core';
import which from 'which';

const timeout = 90_000;
const tools = ['code-server', 'chromium'];

/** Why the tests cannot run here, if they cannot. */
export function skipReason(): string | undefined {
  const missing = tools.filter((tool) => !which.sync(tool, { nothrow: true }));
  if (missing.length === 0) {
    return undefined;
  }
  const reason = `needs ${missing.join(' and ')} in PATH; see docs/editors.md`;
  if (process.env.PADLINT_REQUIRE_TOOLS) {
    throw new Error(reason);
  }
  return reason;
}

export async function until(
  what: string,
  holds: () => boolean | Promise<boolean>,
): Promise<void> {
  for (const deadline = Date.now() + timeout; !(await holds());) {
    if (Date.now() > deadline) {
      throw new Error(`timed out waiting until ${what}`);
    }
    await setTimeout(100);
  }
}

const quietSettings = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'files.autoSave': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
  'telemetry.telemetryLevel': 'off',
  'git.enabled': false,
  'editor.minimap.enabled': false,
  'window.autoDetectColorScheme': true,
  'security.workspace.trust.startupPrompt': 'never',
};

export class Workbench {
  readonly root = fs.realpathSync(
    fs.mkdtempSync(path.join(os.tmpdir(), 'padlint-vscode-')),
  );
  page!: Page;
  private server: ChildProcess | undefined;
  private browser: Browser | undefined;
  private address = '';

  /** Returns the file's path. */
  write(name: string, content: string | object): string {
    const file = path.join(this.root, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(
      file,
      typeof content === 'string' ? content : JSON.stringify(content),
    );
    return file;
  }

  read(name: string): string {
    return fs.readFileSync(path.join(this.root, name), 'utf8');
  }

  /** Its wrapper script would mangle the arguments, and use any Node. */
  private command(
    ...flags: string[]
  ): [string, string[], { env: NodeJS.ProcessEnv }] {
    const prefix = path.join(
      fs.realpathSync(which.sync('code-server')),
      '../..',
    );
    const config = this.write('config.yaml', {
      'bind-addr': '127.0.0.1:0',
      auth: 'none',
      'disable-telemetry': true,
      'disable-update-check': true,
      'disable-proxy': true,
      'user-data-dir': path.join(this.root, 'data'),
      'extensions-dir': path.join(this.root, 'extensions'),
    });
    const env = {
      PATH: process.env.PATH,
      HOME: this.root,
      EXTENSIONS_GALLERY: '{}',
    };
    const entry = path.join(prefix, 'share/code-server/out/node/entry.js');
    return [
      path.join(prefix, 'bin/node'),
      [entry, '--config', config, ...flags],
      { env },
    ];
  }

  install(vsix: string): void {
    execFileSync(...this.command('--install-extension', vsix));
  }

  async start(settings: object, ...flags: string[]): Promise<void> {
    this.write('data/User/settings.json', { ...quietSettings, ...settings });
    const [node, args, options] = this.command(...flags);
    const server = spawn(node, args, {
      ...options,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    this.server = server;
    createInterface(server.stdout).on('line', (line) => {
      this.address ||=
        /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(line)?.[1] ?? '';
    });
    await until('code-server listens', () => this.address !== '');
    this.browser = await chromium.launch({
      executablePath: which.sync('chromium'),
      args: ['--disable-gpu', '--disable-quic'],
    });
    this.page = await this.browser.newPage({
      viewport: { width: 1200, height: 640 },
      colorScheme: 'dark',
    });
    this.page.setDefaultTimeout(timeout);
  }

  /** `place` is a folder, or a .code-workspace file. */
  async load(place: string, file: string): Promise<void> {
    const query = new URLSearchParams({
      [place.endsWith('.code-workspace') ? 'workspace' : 'folder']: path.join(
        this.root,
        place,
      ),
      payload: JSON.stringify([
        [
          'openFile',
          `vscode-remote://${this.address}${path.join(this.root, file)}`,
        ],
      ]),
    });
    await this.page.goto(`http://${this.address}/?${query.toString()}`);
  }

  async stop(): Promise<void> {
    await this.browser?.close();
    if (this.server?.pid && this.server.exitCode === null) {
      process.kill(-this.server.pid, 'SIGKILL');
      await once(this.server, 'exit');
    }
    fs.rmSync(this.root, { recursive: true, maxRetries: 5 });
  }

  /** Waits for an element, and returns it. */
  async see(selector: string, hasText?: string | RegExp): Promise<Locator> {
    const element = this.page.locator(selector, { hasText }).first();
    await element.waitFor({ state: 'attached' });
    return element;
  }

  /** Types into the open list, and takes the row that has `text`. */
  async choose(typed: string, text: string): Promise<void> {
    await (
      await this.see('.quick-input-widget:visible input:focus')
    ).fill(typed);
    await this.see('.quick-input-list .monaco-list-row.focused:visible', text);
    await this.page.keyboard.press('Enter');
  }

  private async pick(typed: string, text: string): Promise<void> {
    await this.page.keyboard.press('F1');
    await this.choose(typed, text);
  }

  run(command: string): Promise<void> {
    return this.pick(`>${command}`, command);
  }

  async open(name: string): Promise<void> {
    await this.pick(name, name);
    await this.see('.tab.active', name);
  }

  goTo(line: number, column: number): Promise<void> {
    return this.pick(`:${line}:${column}`, 'line');
  }

  /** Takes screenshots too, if PADLINT_SCREENSHOTS names a folder for them. */
  async inBothThemes(name: string, show?: () => Promise<void>): Promise<void> {
    const folder = process.env.PADLINT_SCREENSHOTS;
    for (const colorScheme of ['light', 'dark'] as const) {
      await this.page.emulateMedia({ colorScheme });
      await this.see(
        `.monaco-workbench.${colorScheme === 'dark' ? 'vs-dark' : 'vs'}`,
      );
      await show?.();
      if (folder) {
        await this.page.screenshot({
          animations: 'disabled',
          path: path.join(folder, `${name}-${colorScheme}.png`),
        });
      }
    }
  }
}
