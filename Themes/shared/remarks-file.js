/* Reads a file of remarks. */
/* global readCSVFile */
/* exported readRemarksFile */

/** @type {(file: File) => Promise<CSVRecord["cells"][]>} Rejects with a sentence for the reviewer. */
async function readRemarksFile(file) {
  const records = await readCSVFile(file, ["language", "source", "suggestion"]);
  return records.map(({ cells }) => cells).filter((cells) => cells.language && cells.source);
}
