/** Marks the first frame in which tiles can be seen. `npm run bench` times a launch by it. */
export function markLaunch(): void {
  function onload({ target }: Event): void {
    if (!(target as Element).matches("[data-tile] img")) return;
    document.removeEventListener("load", onload, true);
    requestAnimationFrame(() => setTimeout(() => performance.mark("drawn")));
  }
  document.addEventListener("load", onload, true);
}
