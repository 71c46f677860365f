import { tempo } from "../styles/tempo";
import type { Spot } from "./geometry";

/** In beats. A shift waits for the pair to go, and a shuffle has far to travel. */
const PACES = {
  shift: { wait: 0.9, lasts: 1.9, easing: "cubic-bezier(0.2, 0.8, 0.25, 1)" },
  shuffle: { wait: 0, lasts: 4.8, easing: "cubic-bezier(0.6, 0, 0.2, 1)" },
};

export type Pace = keyof typeof PACES;

/** More would drop frames on a slow processor. The other tiles change places unseen among them. */
const MOST_SLIDES = 160;

type Slide = [element: Element, from: Spot, to: Spot, pace: Pace];

const waiting: Slide[] = [];
const underWay = new WeakMap<Element, Animation>();

/** Shows an element that is already in the cell `to` as coming from the cell `from`. */
export function slide(...wanted: Slide): void {
  if (waiting.push(wanted) > 1) return;
  queueMicrotask(() => {
    const slides = waiting.splice(0);
    const oneIn = Math.ceil(slides.length / MOST_SLIDES);
    slides.forEach((each, index) => index % oneIn === 0 && start(...each));
  });
}

function start(...[element, from, to, pace]: Slide): void {
  const { wait, lasts, easing } = PACES[pace];
  const offset = `${(from.x - to.x) * 100}% ${(from.y - to.y) * 100}%`;
  // Added to a slide that is under way, it bends the path and makes no jump.
  const composite = underWay.has(element) ? "add" : "replace";
  const timing = { delay: wait * tempo.beatMs, duration: lasts * tempo.beatMs, easing };
  const keyframes = { translate: [offset, "0 0"] };
  const animation = element.animate(keyframes, { ...timing, composite, fill: "backwards" });
  underWay.set(element, animation);
  animation.onfinish = () => {
    if (underWay.get(element) === animation) underWay.delete(element);
    // WebKitGTK's timeline would keep it: a megabyte a shuffle. Older Chromium has no setter.
    animation.effect = null;
    Reflect.set(animation, "timeline", null);
  };
}
