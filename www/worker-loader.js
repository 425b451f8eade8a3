// Starts a worker. The page compiles the wasm once for all its workers, and sends the module as the
// first message; from then on Rust handles the messages. A string sent back reports a failure.

/** @type {Promise<MessageEvent<WebAssembly.Module>>} */
const firstMessage = new Promise((resolve) => addEventListener("message", resolve, { once: true }));

Promise.all([import(`./worker.js${location.search}`), firstMessage])
  .then(([bindings, message]) => bindings.initSync({ module: message.data }))
  .catch((error) => postMessage(String(error)));
