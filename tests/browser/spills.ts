/** Runs in the page. Lists text that pokes out of its box, breaks in a word or cannot be seen. */
export function findSpills(fontSize: string) {
  const SLACK = 2;
  document.documentElement.style.fontSize = fontSize;
  const top = [...document.querySelectorAll("main, dialog")].at(-1);
  const spills = [];

  function fault(text: Text) {
    const range = new Range();
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    if (words.width === 0) return;
    const middle = (words.top + words.bottom) / 2;
    let [inFlow, scrolls] = [true, false];
    for (let box = text.parentElement; box !== top.parentElement; box = box.parentElement) {
      const { display, position, overflowX, overflowY, scrollbarWidth } = getComputedStyle(box);
      // A strip of tabs is meant to be swiped sideways.
      if (scrollbarWidth === "none") return;
      if (display === "inline" || display === "contents") continue;
      const { left, right, top: upper, bottom } = box.getBoundingClientRect();
      const clips = overflowX !== "visible" || box === top;
      if ((inFlow || clips) && (words.left < left - SLACK || words.right > right + SLACK)) {
        return `is wider than ${box.localName}.${box.classList[0]}`;
      }
      scrolls ||= overflowY === "auto" && box.clientHeight > words.height / 4;
      if (clips && !scrolls && (middle < upper || middle > bottom)) {
        return `is cut off by ${box.localName}.${box.classList[0]}`;
      }
      inFlow &&= position !== "absolute";
    }
  }

  function brokenWord(text: Text) {
    const range = new Range();
    for (const { 0: word, index } of text.data.matchAll(/\p{Script=Latin}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = [...range.getClientRects()].map((part) => Math.round(part.top));
      if (new Set(lines).size > 1) return `breaks inside “${word}”`;
    }
  }

  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode());) {
    if (!text.data.trim() || text.parentElement.closest(".spoken, .board")) continue;
    const found = fault(text) ?? brokenWord(text);
    if (found) spills.push(`“${text.data.trim().slice(0, 24)}” ${found}`);
  }
  document.documentElement.style.fontSize = "";
  return spills;
}
