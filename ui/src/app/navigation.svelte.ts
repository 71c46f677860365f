import { createContext, type Component } from "svelte";
import { session } from "./session.svelte";

/** A dialog or screen that is open above the game. */
export interface Layer {
  component: Component<Record<string, unknown>>;
  props: Record<string, unknown>;
  /** Closes this layer and any above it. */
  close(): void;
  onClosed(): void;
}

/** The layer that the calling component is in. */
export const [getLayer, setLayer] = createContext<() => Layer>();

class Navigation {
  layers = $state.raw<Layer[]>([]);
  /** The game that was paused because a layer opened. */
  #held: string | undefined;

  /** Opens a component built on `Dialog` or `Screen`. Resolves when it has closed. */
  open<Props extends object>(
    component: Component<Props>,
    ...[props]: Record<string, never> extends Props ? [Props?] : [Props]
  ): Promise<void> {
    return new Promise((onClosed) => {
      const close = (): void => this.#closeFrom(this.layers.indexOf(layer));
      const layer = { component, props: props ?? {}, close, onClosed } as Layer;
      this.layers = [...this.layers, layer];
    });
  }

  back(): void {
    this.layers.at(-1)?.close();
  }

  /** Closes everything and goes on with the game underneath. */
  closeAll(): void {
    this.#closeFrom(0);
  }

  /** For after a change of game: `resume` would start a new board that waits face down. */
  closeWithoutResuming(): void {
    this.#held = undefined;
    this.closeAll();
  }

  /** Run as an effect: no clock runs under a layer, not even one started by a tap still in flight. */
  holdClock(): void {
    if (this.layers.length === 0 || !session.game.clock.running) return;
    this.#held = session.game.id;
    session.send({ command: "pause" });
  }

  #closeFrom(index: number): void {
    if (index < 0) return;
    const closed = this.layers.slice(index);
    this.layers = this.layers.slice(0, index);
    if (index === 0) {
      if (this.#held === session.game.id) session.send({ command: "resume" });
      this.#held = undefined;
    }
    for (const layer of closed) layer.onClosed();
  }
}

export const navigation = new Navigation();
