/* Sorting and filtering the key index. */
/* global one, all, plural, simplified */
for (const index of all(".key-index")) {
  /** @type {HTMLInputElement | null} */
  const filter = one("[data-filter]", index);
  const body = one("tbody", index);
  if (!filter || !body) continue;
  /** @type {HTMLTableRowElement[]} */
  const rows = all(":scope > tr", body);
  const headers = all(".stacks th", index);
  const collator = new Intl.Collator(undefined, { numeric: true });
  /** @type {string[] | undefined} */
  let texts;

  filter.addEventListener("input", () => {
    const own = (texts ??= rows.map((row) => simplified(Array.from(row.cells, (cell) => cell.textContent).join(" "))));
    const words = simplified(filter.value).split(/\s+/);
    const matches = own.map((text) => words.every((word) => text.includes(word)));
    // The hidden attribute is the device picker's.
    rows.forEach((row, place) => (row.style.display = matches[place] ? "" : "none"));
    one("[role=status]", index)?.replaceChildren(
      filter.value && `${plural(matches.filter(Boolean).length, "key")} of ${rows.length}`,
    );
  });

  // A third click goes back to the order of the pages.
  headers.forEach((header, column) =>
    header.addEventListener("click", () => {
      const order = header.ariaSort === "ascending" ? "descending" : header.ariaSort ? null : "ascending";
      for (const other of headers) other.ariaSort = other === header ? order : null;
      const sign = order === "ascending" ? 1 : order ? -1 : 0;
      const keyed = rows.map((row) => ({ row, text: row.cells[column].textContent ?? "" }));
      body.append(...keyed.sort((left, right) => sign * collator.compare(left.text, right.text)).map(({ row }) => row));
    }),
  );
}
