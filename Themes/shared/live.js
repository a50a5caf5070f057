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
      if (one("pre", banner)?.textContent !== (status.error ?? ""))
        one("pre", banner)?.replaceChildren(status.error ?? "");
    } catch {
      // The server has stopped. The page stays, and picks up again when it is back.
    }
  }, 400);
});
