/* What the other scripts share. They are joined into one file, with this one first. */
/* exported one, all, stamp, siteRoot, isSingleFile, currentLanguage, addressOf, loadData, storage, plural */
/* exported simplified */
"use strict";

document.documentElement.classList.add("has-script");

const siteRoot = document.documentElement.dataset.root ?? "";
const isSingleFile = document.body.classList.contains("single-file");

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [scope]
 * @returns {T | null}
 */
function one(selector, scope = document) {
  return scope.querySelector(selector);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [scope]
 * @returns {T[]}
 */
function all(selector, scope = document) {
  return Array.from(scope.querySelectorAll(selector));
}

/**
 * Copies a template's element, and fills parts of it with text.
 * @param {string} selector
 * @param {Record<string, string>} [texts] By the selector of each part.
 * @param {ParentNode} [scope]
 * @returns {HTMLElement}
 */
function stamp(selector, texts = {}, scope = document) {
  const template = /** @type {HTMLTemplateElement} */ (one(selector, scope));
  const copy = /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
  for (const [part, text] of Object.entries(texts)) one(part, copy)?.replaceChildren(text);
  return copy;
}

/** @returns {string} The tag of the language being read. A single file holds several, and its anchors say which. */
function currentLanguage() {
  const shown = isSingleFile ? one("article.current")?.id.split("/")[0] : undefined;
  return shown ?? document.documentElement.dataset.language ?? "";
}

/**
 * @param {string} slug
 * @param {string} [anchor]
 * @returns {string} The address of a page, or of one of its rows.
 */
function addressOf(slug, anchor) {
  const page = `${currentLanguage()}/pages/${slug}`;
  if (isSingleFile) return `#${page}${anchor ? `/${anchor}` : ""}`;
  return `${siteRoot}${page}.html${anchor ? `#${anchor}` : ""}`;
}

/**
 * @typedef {[slug: string, title: string, depth: number, settings: number, shownOn: string | null,
 *   isLicense: boolean, qualifier: string | null]} PageEntry
 */
/**
 * @typedef {{cause?: string, slips?: string[], comment?: string, lost?: string,
 *   since?: string, was?: string, isWordless?: boolean}} TextDetail
 */
/**
 * @typedef {{shown: Record<number, string>, states: Record<number, string>, details: Record<number, TextDetail>,
 *   notes: Record<string, string>, development: string, isRegionalForm: boolean}} Texts
 */

/**
 * A page on disk cannot fetch, so data comes as scripts that register themselves.
 * @param {string} name
 * @returns {Promise<any>}
 */
function loadData(name) {
  const registry = /** @type {{prefdocData?: Record<string, unknown>}} */ (window);
  if (registry.prefdocData?.[name]) return Promise.resolve(registry.prefdocData[name]);
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${siteRoot}assets/data/${name}.js`;
    script.onload = () => resolve(registry.prefdocData?.[name]);
    script.onerror = () => reject(new Error(`${script.src} cannot be loaded`));
    document.head.append(script);
  });
}

/** Local storage, which a browser may refuse. */
const storage = {
  /** @type {(key: string) => string | null} */
  get(key) {
    try {
      return localStorage.getItem(`prefdoc:${key}`);
    } catch {
      return null;
    }
  },
  /** @type {(key: string, value: string) => boolean} Whether the value was kept. */
  set(key, value) {
    try {
      localStorage.setItem(`prefdoc:${key}`, value);
      return true;
    } catch {
      return false;
    }
  },
};

/** @type {(count: number, noun: string) => string} Only scripts that were ejected from earlier versions use this. */
const plural = (count, noun) => `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(text: string) => string} Without case, accents, vowel marks and width, and in one kana, for matching. */
const simplified = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/gu, "")
    .replace(/[\u3041-\u3096]/gu, (hiragana) => String.fromCharCode(hiragana.charCodeAt(0) + 0x60))
    .toLowerCase();
