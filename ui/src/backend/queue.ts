import type { Failure, Ticket } from "./generated";

export type Invoke = (name: string, args: Record<string, unknown>) => Promise<unknown>;
export type Call = <Answer>(name: string, fields?: object) => Promise<Answer>;

const RETRY_DELAYS_MS = [0, 50, 200, 800];

/** A refusal by the game, as opposed to a call that went astray. */
export function isFailure(error: unknown): error is Failure {
  return typeof (error as Failure | undefined)?.code === "string";
}

/**
 * Tauri does not order calls, so each waits for the answer to the one before. A call that goes
 * astray is sent again under the same ticket, which lets the game carry it out only once.
 */
export function createQueue(invoke: Invoke, page: string): Call {
  let seq = 0;
  let last: Promise<unknown> = Promise.resolve();

  async function deliver(name: string, fields: object, ticket: Ticket): Promise<unknown> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await invoke(name, { ...fields, ticket });
      } catch (error) {
        if (isFailure(error) || attempt === RETRY_DELAYS_MS.length) throw error;
        await new Promise((wake) => setTimeout(wake, RETRY_DELAYS_MS[attempt]));
      }
    }
  }

  return <Answer>(name: string, fields = {}) => {
    const ticket = { page, seq: ++seq };
    const answer = last.then(() => deliver(name, fields, ticket));
    last = answer.catch(() => {});
    return answer as Promise<Answer>;
  };
}
