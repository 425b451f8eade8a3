// Starts the page and its workers, or says what to do where it can't start. This is a classic script, because a
// browser runs no module from file://. `Trunk.toml` writes its tag.

/* global document, window */

{
  /** The offline copy would slow a search, so it waits for such a spell in which no worker speaks. */
  const QUIET_MILLISECONDS = 2000;
  /** A long search puts it off by no more than this many spells. */
  const MOST_SPELLS = 15;
  /** Nearly all of the page's wasm, whose length a host that compresses doesn't give. A test holds it to that. */
  const NEARLY_ALL_BYTES = 1.3e6;
  const UPDATE = "Open this link in a current Chrome, Edge, Firefox or Safari, with its usual settings.";
  const { bindings = "", wasm = "", build = "" } = document.currentScript?.dataset ?? {};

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
    if (!WebAssembly.compileStreaming || typeof TransformStream !== "function") {
      return `slidelab needs streams, which this browser lacks. ${UPDATE}`;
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

  /** Whether a worker has spoken since `keep` last looked. */
  let isBusy = true;

  /** Has `service-worker.js` keep the site. Where that is refused, the page works online as ever. */
  const keep = async () => {
    for (let spells = 0; isBusy && spells < MOST_SPELLS; spells++) {
      isBusy = false;
      await new Promise((resolve) => setTimeout(resolve, QUIET_MILLISECONDS));
    }
    try {
      await window.navigator.serviceWorker.register("service-worker.js");
    } catch {
      // An insecure host, a private window or a sandboxed frame.
    }
  };

  /** Each worker's wasm, compiled once for all that use it. @type {Map<string, Promise<WebAssembly.Module>>} */
  const modules = new Map();

  /**
   * Compiles a module as it comes. That needs wasm's media type, which is set here as not every host gives it.
   *
   * @param {string} address
   * @param {(bytes: number) => void} onProgress Hears how much has come.
   */
  const compile = async (address, onProgress = () => {}) => {
    const { ok, status, body } = await fetch(address);
    if (!ok) throw new Error(`the host answered ${status}`);
    let bytes = 0;
    const counter = new TransformStream({
      transform(part, next) {
        bytes += part.length;
        onProgress(bytes);
        next.enqueue(part);
      },
    });
    const headers = { "content-type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(body?.pipeThrough(counter), { headers }));
  };

  /**
   * Makes a worker, and sends it its wasm or the reason why there is none.
   *
   * @param {string} name
   * @param {Promise<unknown>} after Its wasm is not asked for until then.
   */
  const make = (name, after = Promise.resolve()) => {
    const worker = new Worker(`worker-loader.js?build=${build}`, { type: "module", name: `./${name}.js?build=${build}` });
    worker.addEventListener("message", () => (isBusy = true));
    const module = modules.get(name) ?? after.then(() => compile(`${name}_bg.wasm?build=${build}`));
    modules.set(name, module);
    module.catch((error) => (modules.delete(name), String(error))).then((result) => worker.postMessage({ wasm: result }));
    return worker;
  };

  /**
   * Gives the page `newWorker`. The first solver is made now, because a worker can't get going while
   * the page is busy with its first drawing. Its wasm comes during that drawing. It is asked for as the
   * page's own is `ending`, so that the line is not idle for a round trip between the two.
   *
   * @param {Promise<unknown>} ending
   */
  const offerWorkers = (ending) => {
    const spares = [make("solver", ending)];
    spares[0].onerror = spares[0].onmessage = () => spares.pop()?.terminate();
    Object.assign(window, { newWorker: (/** @type {string} */ name) => (name === "solver" && spares.pop()) || make(name) });
  };

  const start = async () => {
    try {
      document.querySelector(".loading")?.toggleAttribute("hidden", /[?&]embed=1/.test(location.hash));
      let onNearlyAll = () => {};
      const nearlyAll = new Promise((resolve) => (onNearlyAll = () => resolve(null)));
      const own = compile(wasm, (bytes) => bytes > NEARLY_ALL_BYTES && onNearlyAll());
      offerWorkers(Promise.race([nearlyAll, own]));
      await (await import(bindings)).default({ module_or_path: own });
      keep();
    } catch (error) {
      const unfit = error instanceof WebAssembly.CompileError;
      refuse(`slidelab could not start (${error}). ${unfit ? UPDATE : "Check the connection and reload."}`);
    }
  };

  const reason = obstacle();
  if (reason) refuse(reason);
  else start();
}
