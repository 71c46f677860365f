// Carries calls as script messages. Tauri's default is `fetch`, whose reply reaches WebKitGTK in
// several steps, each of which waits for a frame while anything moves.
(() => {
  const key = __INVOKE_KEY__;
  // Without this option, Tauri has a long reply fetched after all.
  const options = { customProtocolIpcBlocked: true };
  Object.defineProperty(window.__TAURI_INTERNALS__, "postMessage", {
    value: (call) =>
      window.ipc.postMessage(JSON.stringify({ ...call, options, __TAURI_INVOKE_KEY__: key })),
  });
})();
