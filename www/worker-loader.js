// Starts a worker. Its name is the address of the wasm's bindings, and its first message is the page's
// own wasm, compiled. From then on Rust handles the messages. A string sent back reports a failure.

const bindings = import(self.name);
// That is reported below, once somebody listens.
bindings.catch(() => {});

self.onmessage = async ({ data: module }) => {
  /** @type {unknown[]} */
  const early = [];
  self.onmessage = ({ data }) => early.push(data);
  try {
    (await bindings).initSync({ module });
    for (const data of early) self.dispatchEvent(new MessageEvent("message", { data }));
  } catch (error) {
    postMessage(String(error));
  }
};
