// Starts a worker. The page compiles the wasm once for all its workers, and sends the module as the
// first message; from then on Rust handles the messages. A string sent back reports a failure.

const bindings = import(`./worker.js${location.search}`);

/** @param {MessageEvent<WebAssembly.Module>} event */
async function start(event) {
  try {
    (await bindings).initSync({ module: event.data });
  } catch (error) {
    postMessage(String(error));
  }
}

addEventListener("message", start, { once: true });
