/** Things that happen once, such as effects, for whoever is listening at the time. */
export class Feed<Item> {
  #listeners = new Set<(item: Item) => void>();

  /** Returns the function that stops listening, so it can be the body of an `$effect`. */
  subscribe(listener: (item: Item) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  emit(item: Item): void {
    for (const listener of this.#listeners) listener(item);
  }
}
