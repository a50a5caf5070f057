/* Stored values. Controls carry them as tokens, `type:text`, which is also how a link holds them. */
/* exported parseToken, literalOf, xmlOf, shellQuoted, defaultsArgumentOf, escapedForXML */

/** @type {(token: string) => {type: string, text: string}} */
function parseToken(token) {
  const colon = token.indexOf(":");
  return { type: token.slice(0, colon), text: token.slice(colon + 1) };
}

/** @type {(token: string) => string} In a spelling that shows its type. */
function literalOf(token) {
  const { type, text } = parseToken(token);
  return type === "string" ? JSON.stringify(text) : text;
}

/** @type {(text: string) => string} */
function escapedForXML(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** @type {(token: string) => string} As an element of an XML property list. */
function xmlOf(token) {
  const { type, text } = parseToken(token);
  if (type === "xml") return text;
  if (type === "bool") return `<${text}/>`;
  return `<${type}>${escapedForXML(text)}</${type}>`;
}

/** @type {(word: string) => string} */
function shellQuoted(word) {
  if (/^[\w.-]+$/.test(word)) return word;
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** @type {(token: string) => string} What follows the key in `defaults write`. */
function defaultsArgumentOf(token) {
  const { type, text } = parseToken(token);
  switch (type) {
    case "bool":
      return text === "true" ? "-bool YES" : "-bool NO";
    case "integer":
      return `-int ${shellQuoted(text)}`;
    case "real":
      return `-float ${shellQuoted(text)}`;
    case "string":
      return `-string ${shellQuoted(text)}`;
    default:
      return shellQuoted(xmlOf(token));
  }
}
