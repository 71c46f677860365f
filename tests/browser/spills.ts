/** Runs in the page. Lists the text that pokes out of its box, or that no scrolling would show. */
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

  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode());) {
    if (!text.data.trim() || text.parentElement.closest(".spoken, .board")) continue;
    const found = fault(text);
    if (found) spills.push(`“${text.data.trim().slice(0, 24)}” ${found}`);
  }
  document.documentElement.style.fontSize = "";
  return spills;
}
