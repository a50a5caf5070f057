/* One language's texts. Their file has them as lists, which take little more than half the room of tables. */
/* exported textsByNumber */

/**
 * @param {{numbers: number[], shown: string[], states?: string}} lists In one order. A state is one letter.
 * @returns {object} The same, with `shown` and `states` by each text's number.
 */
function textsByNumber({ numbers, shown, states = "", ...rest }) {
  /** @type {(values: ArrayLike<string>) => Record<number, string>} */
  const byNumber = (values) => Object.fromEntries(numbers.map((number, position) => [number, values[position]]));
  return { ...rest, shown: byNumber(shown), states: byNumber(states) };
}
