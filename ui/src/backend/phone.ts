import { onBackButtonPress } from "@tauri-apps/api/app";
import {
  impactFeedback,
  notificationFeedback,
  selectionFeedback,
} from "@tauri-apps/plugin-haptics";

const isAndroid = navigator.userAgent.includes("Android");
// An iPad calls itself a Macintosh.
const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

const VIBRATIONS = {
  tick: () => selectionFeedback(),
  thud: () => impactFeedback("light"),
  warning: () => notificationFeedback("warning"),
  success: () => notificationFeedback("success"),
};

export type Vibration = keyof typeof VIBRATIONS;

export function vibrate(vibration: Vibration): void {
  if (isAndroid || isIos) VIBRATIONS[vibration]();
}

/** Takes Android's Back button from the system, until the returned function is called. */
export function takeBackButton(onBack: () => void): () => void {
  const listening = isAndroid ? onBackButtonPress(onBack) : undefined;
  return () => listening?.then((listener) => listener.unregister());
}
