import { mkdtempSync, readFileSync, rmSync, existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type BrowserContext, type Page } from "playwright-core";
import { findChromium, ROOT } from "../../scripts/lib/programs.js";
import { startBridge, type Bridge } from "./bridge.ts";
import { direct, type Transport } from "./transport.ts";

export { unreliable } from "./transport.ts";

/** Where the app's page lives on Windows and Android. Nothing listens there: see `serve`. */
const ORIGIN = "http://tauri.localhost";

export interface GameOptions {
  viewport?: { width: number; height: number };
  deviceScaleFactor?: number;
  /** A phone or tablet: touch events, a coarse pointer and no hover. */
  touch?: boolean;
  userAgent?: string;
  colorScheme?: "light" | "dark";
  reducedMotion?: "reduce" | "no-preference";
  locale?: string;
  /** Kept after `close`. By default a new folder, which is removed. */
  profile?: string;
  transport?: Transport;
  /** Which build of the game is behind the page. */
  build?: "debug" | "release";
  /** The built page. By default `MOONCAKE_DIST`, or else ui/dist. */
  dist?: string;
  /** A running server to open in place of the built page. */
  url?: string;
}

export interface Game {
  page: Page;
  profile: string;
  /** Every `plugin:*` call that the page made, in order. */
  pluginCalls: { name: string; args: unknown }[];
  /** Uncaught errors and console errors, CSP violations among them. */
  errors: string[];
  /** Runs a command behind the page's back, and pushes its answer to the page. */
  call<Answer = unknown>(name: string, args?: object): Promise<Answer>;
  /** Android's Back. False if the page left it to the system, which leaves the app. */
  pressBack(): Promise<boolean>;
  /** Quits and launches again on the same profile. `page` stays valid. */
  restart(): Promise<void>;
  close(): Promise<void>;
}

/** Opens the page in Chromium with the real Rust game behind it. */
export async function openGame(options: GameOptions = {}): Promise<Game> {
  const { profile: kept, touch, transport = direct, build, dist, url, ...device } = options;
  const profile = kept ?? mkdtempSync(join(tmpdir(), "mooncake-profile-"));
  const pluginCalls: Game["pluginCalls"] = [];
  const errors: string[] = [];

  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu"],
  });
  const context = await browser.newContext({
    viewport: { width: 1100, height: 760 },
    locale: "en-US",
    hasTouch: touch,
    isMobile: touch,
    ...device,
  });
  await serve(context, dist ?? process.env.MOONCAKE_DIST ?? join(ROOT, "ui/dist"));
  await context.addInitScript({ path: join(import.meta.dirname, "tauri-internals.js") });

  let bridge: Bridge | undefined;
  await context.exposeFunction("relay", (name: string, json: string) => {
    const args = JSON.parse(json);
    const game = bridge!;
    if (!name.startsWith("plugin:")) return transport(() => game.send(name, args), name);
    pluginCalls.push({ name, args });
    return { ok: null };
  });

  const page = await context.newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (line) => line.type() === "error" && errors.push(line.text()));

  const deliver = (event: string, payload: unknown) =>
    page.evaluate<boolean>(`deliver(${JSON.stringify(event)}, ${JSON.stringify(payload)})`);
  // As in the app, a push is lost on a page that is loading or closing.
  const push = (event: string, payload: unknown) => deliver(event, payload).catch(() => false);

  async function launch() {
    bridge = await startBridge(build ?? "debug", profile, push);
    await page.goto(url ?? ORIGIN);
  }

  async function close() {
    await browser.close();
    await bridge?.close();
    if (!kept) rmSync(profile, { recursive: true });
  }

  await launch().catch(async (error) => {
    await close();
    throw error;
  });

  return {
    page,
    profile,
    pluginCalls,
    errors,
    async call<Answer>(name: string, args = {}) {
      const reply = await bridge!.send(name, args);
      if ("err" in reply) throw new Error(`${name}: ${JSON.stringify(reply.err)}`);
      await deliver("update", reply.ok);
      return reply.ok as Answer;
    },
    pressBack: () => deliver("back-button", { canGoBack: false }),
    async restart() {
      await page.goto("about:blank");
      await bridge!.close();
      await launch();
    },
    close,
  };
}

/** Answers the page's requests from `dist`, under the app's content security policy. */
function serve(context: BrowserContext, dist: string) {
  const config = JSON.parse(readFileSync(join(ROOT, "src-tauri/tauri.conf.json"), "utf8"));
  const policy = Object.entries(config.app.security.csp).map((rule) => rule.join(" "));
  return context.route(`${ORIGIN}/**`, (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === "/") {
      const headers = { "content-security-policy": policy.join("; ") };
      return route.fulfill({ path: join(dist, "index.html"), headers });
    }
    const path = join(dist, decodeURIComponent(pathname));
    return route.fulfill(existsSync(path) ? { path } : { status: 404 });
  });
}
