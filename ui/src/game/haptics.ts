import { session } from "../app/session.svelte";
import { vibrate, type Effect, type Vibration } from "../backend";

const FEEL: Partial<Record<Effect["type"], Vibration>> = {
  selected: "tick",
  linked: "thud",
  shuffled: "thud",
  blocked: "warning",
  stuck: "warning",
  cleared: "success",
};

export function feel(effect: Effect): void {
  const ended = effect.type === "ended" && (effect.ending === "won" ? "success" : "warning");
  const vibration = ended || FEEL[effect.type];
  if (vibration && session.view.settings.haptics) vibrate(vibration);
}
