/* What lasts from page to page. Firefox gives each file on disk a storage of its own, so there it travels in links. */
/* global storage, siteRoot, isSingleFile, changeAddress */
/* exported appName, siteAddress, lastingValue, anchoredElement */

const siteAddress = new URL(siteRoot || ".", location.href);

/** What keeps one app's state apart from another's. An app without a name is known by where its site is. */
const appName = document.documentElement.dataset.app || (isSingleFile ? location : siteAddress).pathname;

/** @returns {HTMLElement | null} What the address points at. One that ends inside an escape points at nothing. */
function anchoredElement() {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}

/** @type {Map<string, () => string | null>} */
const carriedValues = new Map();

/**
 * A value that the address can give, and that is then kept in the browser.
 * @param {string} parameter Its name in an address.
 * @param {string} storageKey
 * @returns {{get: () => string | null, set: (value: string) => void}}
 */
function lastingValue(parameter, storageKey) {
  /** @type {string | null} Only where the browser refuses to store it. */
  let unstored = null;
  const get = () => unstored ?? storage.get(storageKey);

  /** @type {(value: string) => void} */
  function set(value) {
    unstored = storage.set(storageKey, value) ? null : value;
    // A reload must not bring an older value back.
    changeAddress(({ searchParams }) => {
      if (unstored === null) searchParams.delete(parameter);
      else searchParams.set(parameter, unstored);
    });
  }

  const given = new URLSearchParams(location.search).get(parameter);
  if (given !== null) set(given);
  carriedValues.set(parameter, get);
  return { get, set };
}

for (const type of ["click", "auxclick", "contextmenu"]) {
  document.addEventListener(type, ({ target }) => {
    const link = target instanceof Element ? target.closest("a") : null;
    if (link?.protocol !== "file:" || link.pathname === location.pathname) return;
    if (!link.pathname.startsWith(siteAddress.pathname)) return;
    const address = new URL(link.href);
    for (const [parameter, get] of carriedValues) {
      const value = get();
      if (value !== null) address.searchParams.set(parameter, value);
    }
    link.href = address.href;
  });
}
