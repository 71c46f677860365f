import { call, isFailure, onPush } from "../backend";
import type { Command, Effect, Failure, GameView, Settings, Update, View } from "../backend";
import { Feed } from "../board/feed";

const PAGE_FAULT: Failure = { code: "page", args: {}, message: "Something went wrong." };
/** A fault that repeats must not fill the log. */
const MOST_FAULTS_LOGGED = 20;

/** The page's copy of the game: the newest view, and the way to change it. */
class Session {
  #latest = $state.raw<Update>();
  #settingsText = $derived(JSON.stringify(this.#latest?.view.settings ?? null));
  #faultsLogged = 0;

  readonly effects = new Feed<Effect>();
  /** False until the first view arrives. Nothing but `App` is on screen before then. */
  readonly loaded = $derived(this.#latest !== undefined);
  /** The same object until a setting really changes, so that a tap wakes none of its readers. */
  readonly settings: Settings | null = $derived(JSON.parse(this.#settingsText));
  /** The last refusal, until the player has seen it. */
  failure = $state.raw<Failure>();
  /** When the view arrived, by `performance.now()`. */
  receivedAt = $state(0);

  get view(): View {
    return this.#latest!.view;
  }

  get game(): GameView {
    return this.view.game;
  }

  async start(): Promise<void> {
    await onPush((update) => this.#accept(update));
    await this.send({ command: "view" });
  }

  /** Resolves to whether the game took the command. A refusal is shown to the player. */
  async send(command: Command): Promise<boolean> {
    const failure = await this.attempt(command);
    if (failure) this.failure = failure;
    return !failure;
  }

  /** Like `send`, but hands a refusal to the caller, to show in its own place. */
  async attempt({ command, ...fields }: Command): Promise<Failure | undefined> {
    try {
      this.#accept(await call<Update>(command, fields));
    } catch (error) {
      if (isFailure(error)) return error;
      this.reportFault(error);
      return PAGE_FAULT;
    }
  }

  changeSettings(changes: Partial<Settings>): Promise<boolean> {
    return this.send({ command: "set_settings", settings: { ...this.view.settings, ...changes } });
  }

  reportFault(error: unknown): void {
    this.failure = PAGE_FAULT;
    if (++this.#faultsLogged > MOST_FAULTS_LOGGED) return;
    const message = error instanceof Error ? `${error}\n${error.stack}` : String(error);
    // If even this call fails, the console is the only log left.
    call("report_fault", { message }).catch(() => console.error(message));
  }

  #accept(update: Update): void {
    if (update.revision >= (this.#latest?.revision ?? 0)) {
      this.receivedAt = performance.now();
      this.#latest = update;
    }
    // An update that was overtaken still happened, so its effects play.
    for (const effect of update.effects) {
      if (effect.type === "failed") this.failure = effect.failure;
      this.effects.emit(effect);
    }
  }
}

export const session = new Session();
