import { call, isFailure, onPush } from "../backend";
import type {
  Answer,
  Command,
  Effect,
  Failure,
  GameView,
  Settings,
  Update,
  View,
} from "../backend";
import { Feed } from "../board/feed";

export type AnswerOf<Type extends Answer["type"]> = Extract<Answer, { type: Type }>;

const PAGE_FAULT: Failure = { code: "page", args: {}, message: "Something went wrong." };
/** A fault that repeats must not fill the log. */
const MOST_FAULTS_LOGGED = 20;

/** The page's copy of the game: the newest view, and the way to change it. */
class Session {
  #latest = $state.raw<Update>();
  #settingsText = $derived(JSON.stringify(this.#latest?.view.settings ?? null));
  #faultsLogged = 0;

  readonly effects = new Feed<Effect>();
  /** While a review is open, effects are about its board and not the game's. */
  readonly reviewEffects = new Feed<Effect>();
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
  async attempt(command: Command): Promise<Failure | undefined> {
    const reply = await this.#call(command);
    return isFailure(reply) ? reply : undefined;
  }

  /** Resolves to a query's answer. A refusal is shown to the player, and gives `undefined`. */
  async ask<Type extends Answer["type"]>(
    command: Command,
    type: Type,
  ): Promise<AnswerOf<Type> | undefined> {
    const { answer, failure } = await this.inquire(command, type);
    if (failure) this.failure = failure;
    return answer;
  }

  /** Like `ask`, but hands a refusal to the caller, to show in its own place. */
  async inquire<Type extends Answer["type"]>(
    command: Command,
    type: Type,
  ): Promise<{ answer?: AnswerOf<Type>; failure?: Failure }> {
    const reply = await this.#call(command);
    if (isFailure(reply)) return { failure: reply };
    if (reply.answer?.type !== type) throw new TypeError(`${command.command} gave no ${type}`);
    return { answer: reply.answer as AnswerOf<Type> };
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

  async #call({ command, ...fields }: Command): Promise<Update | Failure> {
    try {
      const update = await call<Update>(command, fields);
      this.#accept(update);
      return update;
    } catch (error) {
      if (isFailure(error)) return error;
      this.reportFault(error);
      return PAGE_FAULT;
    }
  }

  #accept(update: Update): void {
    if (update.revision >= (this.#latest?.revision ?? 0)) {
      this.receivedAt = performance.now();
      this.#latest = update;
    }
    // An update that was overtaken still happened, so its effects play.
    for (const effect of update.effects) {
      if (effect.type === "failed") this.failure = effect.failure;
      (update.view.review ? this.reviewEffects : this.effects).emit(effect);
    }
  }
}

export const session = new Session();
