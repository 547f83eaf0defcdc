/* exported listenToFind */

/**
 * Splits a typed position into the parts of a sum, and each part into its items.
 * @param {string} text
 */
function itemsOf(text) {
  const plain = text.normalize("NFKC").toLowerCase().replace(/\s*-\s*/g, "-");
  return plain.split("+").map((part) => part.split(/[\s,;/|()[\]{}<>⟨⟩∅]+/).filter(Boolean).map((item) => item.replace(/^0+(?=\d+$)/, "")));
}

/**
 * Returns the positions that a text names, by the strictest reading that finds any.
 * @param {Data} data
 * @param {string} typed
 */
function findPositions({ nodes, ordered }, typed) {
  /** @type {((text: string) => string)[]} */
  const readings = [(text) => text.trim(), (text) => JSON.stringify(itemsOf(text))];
  if (!ordered) readings.push((text) => JSON.stringify(itemsOf(text).map((items) => items.filter((item) => item !== "0").sort())));
  for (const read of readings) {
    const wanted = read(typed);
    const found = nodes.flatMap((node, id) => (read(node.position) === wanted ? [id] : []));
    if (found.length > 0) return found;
  }
  return [];
}

/**
 * @param {Parts} parts
 * @param {() => Mode} mode
 */
function listenToFind({ data, camera }, mode) {
  const input = /** @type {HTMLInputElement} */ (byId("find-text"));
  const result = byId("find-result");
  const example = data.nodes[0].position;
  input.placeholder = example.length <= 12 ? `Position, e.g. ${example}` : "Position";
  input.addEventListener("input", () => result.replaceChildren());
  byId("find").addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = input.value.trim();
    if (!typed) return;
    const found = findPositions(data, typed);
    if (found.length === 0) {
      result.textContent = `“${typed}” is not in this figure. Type a position as it is written here, such as ${example}.`;
      return;
    }
    const next = (found.indexOf(mode().chosen ?? -1) + 1) % found.length;
    result.textContent = found.length > 1 ? `${next + 1} of ${found.length}. Find again for the next.` : "";
    camera.visit(data.nodes[found[next]].box);
    mode().point(-1);
    mode().choose(found[next]);
    // The next key is then a label or an arrow, unless there is more to find.
    if (found.length === 1) byId("stage").focus();
  });
  input.addEventListener("focus", () => input.select());
}
