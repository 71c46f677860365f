/* global window */
// Runs before the page and stands where Tauri's own script would. `relay` leads to the game.
(() => {
  const callbacks = new Map();
  const listeners = new Map();
  const channels = new Map();
  let lastId = 0;

  function track(name, args) {
    if (name === "plugin:event|listen") listeners.set(args.handler, args.event);
    if (name.endsWith("|register_listener")) {
      channels.set(args.handler.id, { event: args.event, index: 0 });
    }
    if (name.endsWith("|remove_listener")) channels.delete(args.channelId);
  }

  window.isTauri = true;
  window.__TAURI_EVENT_PLUGIN_INTERNALS__ = { unregisterListener: (_, id) => listeners.delete(id) };
  window.__TAURI_INTERNALS__ = {
    transformCallback(callback) {
      callbacks.set(++lastId, callback);
      return lastId;
    },
    unregisterCallback: (id) => callbacks.delete(id),
    async invoke(name, args = {}) {
      track(name, args);
      const reply = await window.relay(name, JSON.stringify(args));
      if ("err" in reply) throw reply.err;
      return name === "plugin:event|listen" ? args.handler : reply.ok;
    },
  };

  /** Hands an event to the page's listeners, and says whether it had any. */
  window.deliver = (event, payload) => {
    const ids = [...listeners.keys()].filter((id) => listeners.get(id) === event);
    for (const id of ids) callbacks.get(id)({ event, id, payload });
    const open = [...channels].filter(([, channel]) => channel.event === event);
    for (const [id, channel] of open)
      callbacks.get(id)({ index: channel.index++, message: payload });
    return ids.length + open.length > 0;
  };
})();
