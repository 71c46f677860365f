import { once } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { remote, type Browser } from "webdriverio";
import { TARGET } from "../../scripts/lib/programs.js";
import { openDesktop, stop, type Desktop } from "./desktop.ts";

/** The program under test. `MOONCAKE_APP` names an installed one. */
export const PROGRAM = process.env.MOONCAKE_APP ?? `${TARGET}/debug/mooncake-link`;

/** The built app in its real webview, with a new profile on a desktop of its own. */
export class App {
  /** The page, through WebDriver. Each launch has a new one. */
  page!: Browser;
  /** The X window, for `desktop.xdotool`. */
  window!: string;
  /** The process, while it runs. */
  pid?: number;
  private driver!: ReturnType<Desktop["start"]>;

  private constructor(
    readonly desktop: Desktop,
    private readonly command: { application: string; args: string[] },
  ) {}

  static async open(application = PROGRAM, args: string[] = []) {
    const app = new App(await openDesktop(), { application, args });
    await app.launch().catch(async (error) => {
      await app.close();
      throw error;
    });
    return app;
  }

  /** Starts the app, again on the same profile after `kill` or `quit`. */
  async launch() {
    const [port, nativePort] = await freePorts(2);
    const ports = ["--port", `${port}`, "--native-port", `${nativePort}`];
    this.driver = this.desktop.start("tauri-driver", ports);
    const status = `http://127.0.0.1:${port}/status`;
    await until("the driver answers", () => fetch(status).catch(() => false));
    this.page = await remote({
      hostname: "127.0.0.1",
      port,
      logLevel: "error",
      connectionRetryCount: 0,
      waitforTimeout: 20_000,
      waitforInterval: 25,
      capabilities: {
        "tauri:options": this.command,
        "wdio:enforceWebDriverClassic": true,
      } as WebdriverIO.Capabilities,
    });
    this.window = this.windows()[0];
    this.pid = Number(this.desktop.xdotool("getwindowpid", this.window));
  }

  /** The app's windows that are on screen, waiting for at least one. */
  windows() {
    const search = ["search", "--sync", "--onlyvisible", "--name", "^Mooncake Link$"];
    return this.desktop.xdotool(...search).split("\n");
  }

  geometry() {
    const lines = this.desktop.xdotool("getwindowgeometry", "--shell", this.window);
    const read = (name: string) => Number(lines.match(new RegExp(`^${name}=(.*)`, "m"))![1]);
    return { x: read("X"), y: read("Y"), width: read("WIDTH"), height: read("HEIGHT") };
  }

  async resize(width: number, height: number) {
    this.desktop.xdotool("windowsize", this.window, width, height);
    const size = () => this.page.execute("return `${innerWidth}x${innerHeight}`");
    await until("the page has its new size", async () => (await size()) === `${width}x${height}`);
  }

  async screenshot(path: string) {
    mkdirSync(dirname(path), { recursive: true });
    // The driver waits for the next frame, and an idle board paints none.
    await this.page.execute(`window.nudge = document.body.animate({ opacity: [1, 0.999] },
      { duration: 1000, iterations: Infinity })`);
    await this.page.saveScreenshot(path);
    await this.page.execute("nudge.cancel()");
  }

  /** SIGKILL, as when the power fails or a phone wants its memory back. */
  kill() {
    return this.end((pid) => process.kill(pid, "SIGKILL"));
  }

  /** Closes the window as a player would. */
  quit() {
    return this.end(() => {
      this.desktop.xdotool("windowactivate", "--sync", this.window, "key", "alt+F4");
    });
  }

  async close() {
    // The app outlives its driver, so it is ended first.
    if (this.pid) await this.kill();
    await this.desktop.close();
  }

  private async end(how: (pid: number) => void) {
    const running = () => existsSync(`/proc/${this.pid}/exe`);
    if (running()) how(this.pid!);
    await until("the app exits", () => !running());
    this.pid = undefined;
    await stop(this.driver);
  }
}

async function until(what: string, check: () => unknown) {
  const deadline = Date.now() + 30_000;
  while (!(await check())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await sleep(25);
  }
}

async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}
