// Starts the page, or says what to do where it can't start. This is a classic script, because a
// browser runs no module from file://. `Trunk.toml` writes its tag.

/* global document, window */

{
  /** The offline copy is made this long after the start, so that it never delays a first answer. */
  const KEEP_AFTER_MILLISECONDS = 2000;
  const UPDATE = "Open this link in a current Chrome, Edge, Firefox or Safari, with its usual settings.";
  const { bindings = "", wasm = "", loader = "" } = document.currentScript?.dataset ?? {};

  /** Why the page can't run here, if that is plain beforehand. */
  const obstacle = () => {
    if (location.protocol === "file:") {
      return (
        "slidelab can't run from a file, because browsers allow no workers there. Serve its folder " +
        "with a command such as this, and open the address that it prints:\n\npython3 -m http.server"
      );
    }
    if (typeof WebAssembly !== "object") {
      return `slidelab needs WebAssembly, which this browser lacks or has turned off. ${UPDATE}`;
    }
    if (typeof Worker !== "function") {
      return `slidelab needs web workers, which this browser lacks or has turned off. ${UPDATE}`;
    }
  };

  /** @param {string} sentence */
  const refuse = (sentence) => {
    const main = Object.assign(document.createElement("main"), { className: "refusal card stack" });
    main.append(Object.assign(document.createElement("h1"), { textContent: "slidelab" }));
    main.append(Object.assign(document.createElement("p"), { textContent: sentence, role: "alert" }));
    document.body.replaceChildren(main);
  };

  /** Has `service-worker.js` keep the site. Where that is refused, the page works online as ever. */
  const keep = async () => {
    try {
      await window.navigator.serviceWorker.register("service-worker.js");
    } catch {
      // An insecure host, a private window or a sandboxed frame.
    }
  };

  /**
   * Gives the page `newWorker`. The first is made now, because a worker can't get going while the
   * page is busy with its first drawing.
   */
  const offerWorkers = () => {
    const make = () => new Worker(loader, { type: "module", name: bindings });
    const spares = [make()];
    spares[0].onerror = spares[0].onmessage = () => spares.pop()?.terminate();
    Object.assign(window, { newWorker: () => spares.pop() ?? make() });
  };

  const start = async () => {
    try {
      offerWorkers();
      await (await import(bindings)).default({ module_or_path: wasm });
      setTimeout(keep, KEEP_AFTER_MILLISECONDS);
    } catch (error) {
      const unfit = error instanceof WebAssembly.CompileError;
      refuse(`slidelab could not start (${error}). ${unfit ? UPDATE : "Check the connection and reload."}`);
    }
  };

  const reason = obstacle();
  if (reason) refuse(reason);
  else start();
}
