/* Reads a CSV file of results or remarks, as it was downloaded or as a spreadsheet has saved it since. */
/* global say */
/* exported readCSVFile */

/** @typedef {{line: number, cells: Record<string, string | undefined>}} CSVRecord Columns go by lowercase names. */

/** @type {(file: File, requiredColumns: string[]) => Promise<CSVRecord[]>} Rejects with a sentence for the user. */
const readCSVFile = (() => {
  const mostMegabytes = 50;
  /** People put a title or a note above the header. */
  const mostRecordsAboveHeader = 20;

  /** @type {Record<string, string>} By the two bytes of their marks. */
  const markedEncodings = { "255,254": "utf-16le", "254,255": "utf-16be" };

  /** @type {(file: File) => Promise<string>} Nothing says which code page other bytes are in, so they are refused. */
  async function unicodeText(file) {
    if (file.size > mostMegabytes * 2 ** 20) {
      throw new Error(say("file.tooLarge", { file: file.name, size: `${mostMegabytes} MB` }));
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding = markedEncodings[bytes.slice(0, 2).join()] ?? "utf-8";
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      throw new Error(say("review.notUnicode", { file: file.name }));
    }
  }

  /** @typedef {{line: number, fields: string[], hasLineEnd: boolean, isDamaged: boolean}} Row */

  /**
   * @param {string} text
   * @param {string} delimiter
   * @returns {Generator<Row>} A damaged row is the last.
   */
  function* rowsOf(text, delimiter) {
    const field = new RegExp(`(?: *"([^"]*(?:""[^"]*)*)" *|((?! *")[^${delimiter}\\n]*))([${delimiter}\\n]|$)`, "y");
    let line = 1;
    while (field.lastIndex < text.length) {
      /** @type {Row} */
      const row = { line, fields: [], hasLineEnd: false, isDamaged: false };
      let ending = delimiter;
      while (ending === delimiter) {
        const match = field.exec(text);
        if (!match) return yield { ...row, isDamaged: true };
        const [whole, quoted, bare] = match;
        const content = quoted?.replaceAll('""', '"') ?? bare;
        const withoutFormulaGuard = content.replace(/^'(?= *[=+\-@\t\n])/, "");
        row.fields.push(withoutFormulaGuard);
        line += whole.split("\n").length - 1;
        ending = match[3];
      }
      yield { ...row, hasLineEnd: ending === "\n" };
    }
  }

  /** @type {(row: Row) => string[]} */
  const asColumns = ({ fields }) => fields.map((name) => name.trim().toLowerCase());

  /** @type {(rows: Generator<Row>, requiredColumns: string[]) => string[] | null} Reads on to the header's end. */
  function findHeader(rows, requiredColumns) {
    for (let position = 0; position <= mostRecordsAboveHeader; position++) {
      const row = rows.next().value;
      if (!row) break;
      const columns = asColumns(row);
      if (!row.isDamaged && requiredColumns.every((name) => columns.includes(name))) return columns;
    }
    return null;
  }

  /** @type {(row: Row, width: number, usualWidth: number) => boolean} */
  function isWhole({ fields, hasLineEnd, isDamaged }, width, usualWidth) {
    // A delimiter outside quotes has moved every later field into the wrong column.
    const isTooWide = fields.slice(width).some((text) => text.trim());
    const isCutShort = !hasLineEnd && fields.length < usualWidth && fields.some((text) => text.trim());
    return !isDamaged && !isTooWide && !isCutShort;
  }

  return async (file, requiredColumns) => {
    const text = (await unicodeText(file)).replace(/\r\n?/g, "\n");
    for (const delimiter of ",;\t|") {
      const rows = rowsOf(text, delimiter);
      const columns = findHeader(rows, requiredColumns);
      if (!columns) continue;
      // Files that were pasted together repeat their header.
      const records = [...rows].filter((row) => asColumns(row).join() !== columns.join());
      // Someone who types a file leaves out the last columns, and does so in every record.
      const usualWidth = Math.min(columns.length, records[0]?.fields.length ?? 0);
      const damaged = records.find((row) => !isWhole(row, columns.length, usualWidth));
      if (damaged) throw new Error(say("file.damaged", { file: file.name, line: String(damaged.line) }));
      return records.map(({ line, fields }) => ({
        line,
        cells: Object.fromEntries(columns.map((name, index) => [name, fields[index]])),
      }));
    }
    throw new Error(say("review.notCSV", { file: file.name, columns: requiredColumns.join(", ") }));
  };
})();
