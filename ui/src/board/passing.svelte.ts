/** A value that lasts a while and then is gone. */
export class Passing<Value> {
  current = $state.raw<Value>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(value: Value, ms: number): void {
    this.clear();
    this.current = value;
    this.#timer = setTimeout(() => this.clear(), ms);
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.current = undefined;
  }
}
