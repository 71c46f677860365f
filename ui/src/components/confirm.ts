import { navigation } from "../app/navigation.svelte";
import Confirm from "./Confirm.svelte";

export interface Question {
  title: string;
  text: string;
  yes: string;
  no: string;
}

/** Asks the player. Closing the dialog in any other way than by `yes` is a no. */
export async function confirm(question: Question): Promise<boolean> {
  let agreed = false;
  await navigation.open(Confirm, { ...question, onyes: () => (agreed = true) });
  return agreed;
}
