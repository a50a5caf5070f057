/* Under prefdoc serve: reloads the page after a rebuild, and shows what keeps one from happening. */
/* global one */
document.addEventListener("DOMContentLoaded", () => {
  const banner = one("[data-build]");
  if (!banner) return;
  setInterval(async () => {
    try {
      /** @type {{build: string, error: string | null}} */
      const status = await (await fetch("/.prefdoc/status")).json();
      if (status.build !== banner.dataset.build) location.reload();
      banner.hidden = status.error === null;
      const message = one("pre", banner);
      const text = status.error ?? "";
      // Writing the same text again would undo a selection in it.
      if (message?.textContent !== text) message?.replaceChildren(text);
    } catch {
      // The server has stopped. The page stays, and picks up again when it is back.
    }
  }, 400);
});
