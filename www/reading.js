// The little that the lessons and the manual can't do in HTML. `press` prints those pages.

/* global document, window, Element */

{
  /** The offline copy must not compete with the page. */
  const KEEP_AFTER_MILLISECONDS = 2000;
  /** A lesson's links to the app, which open in its frame. */
  const VIEWS = '.lesson a[href^="../#/"]';

  const isEmbedded = new URLSearchParams(location.search).get("embed") === "1";
  if (isEmbedded) {
    document.documentElement.classList.add("embedded-lesson");
    document.head.append(Object.assign(document.createElement("base"), { target: "_blank" }));
  }

  /**
   * Shows a link's view in the frame, with no entry in the history.
   *
   * @param {HTMLAnchorElement} link
   * @param {HTMLIFrameElement} frame
   */
  const show = (link, frame) => {
    frame.contentWindow?.location.replace(`${link.href}&embed=1`);
    for (const chip of document.querySelectorAll(".live .chip")) {
      chip.setAttribute("aria-current", String(chip.getAttribute("href") === link.getAttribute("href")));
    }
    frame.parentElement?.scrollIntoView({ block: "nearest" });
  };

  /** Copies the HTML that embeds this lesson, or shows it to be copied by hand. @param {HTMLOutputElement} output */
  const copyEmbedCode = async (output) => {
    const frame = Object.assign(document.createElement("iframe"), { title: document.title, width: "100%", height: "920" });
    frame.setAttribute("src", new URL("?embed=1", location.href).href);
    frame.setAttribute("frameborder", "0");
    try {
      await window.navigator.clipboard.writeText(frame.outerHTML);
      output.value = "Copied";
    } catch {
      output.value = `The browser would not copy it. Here it is: ${frame.outerHTML}`;
    }
  };

  document.addEventListener("click", (event) => {
    const [frame, output] = [document.querySelector("iframe"), document.querySelector("output")];
    if (!(event.target instanceof Element && frame && output)) return;
    const link = /** @type {HTMLAnchorElement | null} */ (event.target.closest(VIEWS));
    // With a key held, a view opens as a whole page, like any link.
    if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      show(link, frame);
    }
    if (event.target.id === "copy-embed") copyEmbedCode(output);
  });

  // A lesson leaves this to the app in its frame, which knows when it has started.
  window.addEventListener("load", () => {
    const keep = () => window.navigator.serviceWorker?.register("../service-worker.js").catch(() => {});
    if (!document.querySelector("iframe")) setTimeout(keep, KEEP_AFTER_MILLISECONDS);
  });
}
