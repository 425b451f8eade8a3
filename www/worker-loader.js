// Starts a worker. The first message holds the page's own wasm, compiled, and the address of its
// bindings; from then on Rust handles the messages. A string sent back reports a failure.

/** @param {MessageEvent<[string, WebAssembly.Module]>} message */
const start = ({ data: [bindings, module] }) =>
  import(bindings).then(({ initSync }) => initSync({ module })).catch((error) => postMessage(String(error)));

addEventListener("message", start, { once: true });
