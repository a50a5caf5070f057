/* Reads a file of remarks, as it was downloaded or as a spreadsheet has saved it since. */
/* exported readRemarksFile */

/** @type {(file: File) => Promise<Record<string, string>[]>} Rejects with a sentence for the reviewer. */
const readRemarksFile = (() => {
  const requiredColumns = ["language", "source", "suggestion"];

  /** @type {(bytes: Uint8Array) => string} */
  function decode(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
    if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
    try {
      return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      return new TextDecoder("windows-1252").decode(bytes);
    }
  }

  /** @type {(text: string, delimiter: string) => string[][] | null} Null where the text is not delimited so. */
  function split(text, delimiter) {
    const field = new RegExp(`(?:"([^"]*(?:""[^"]*)*)"|((?!")[^${delimiter}\\n]*))(${delimiter}|\\n|$)`, "y");
    /** @type {string[][]} */
    const records = [[]];
    while (field.lastIndex < text.length) {
      const match = field.exec(text);
      if (!match) return null;
      const [, quoted, bare, ending] = match;
      const content = quoted?.replaceAll('""', '"') ?? bare;
      const withoutFormulaGuard = content.replace(/^'(?= *[=+\-@\t\n])/, "");
      records[records.length - 1].push(withoutFormulaGuard);
      if (ending === "\n") records.push([]);
    }
    return records;
  }

  return async (file) => {
    const text = decode(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, "\n");
    for (const delimiter of ",;\t") {
      const [header, ...records] = split(text, delimiter) ?? [[""]];
      const columns = header.map((name) => name.trim().toLowerCase());
      if (!requiredColumns.every((name) => columns.includes(name))) continue;
      const named = records.map((fields) => Object.fromEntries(columns.map((name, index) => [name, fields[index]])));
      return named.filter((record) => record.language && record.source);
    }
    throw new Error(`${file.name} is not a whole CSV file with the columns language, source and suggestion`);
  };
})();
