/* exported nodeNear, nodeTowards */

/**
 * Returns the position nearest to a point of the figure, or -1 if none is in reach.
 * @param {Position[]} nodes
 * @param {number} x
 * @param {number} y
 * @param {number} reach
 */
function nodeNear(nodes, x, y, reach) {
  let best = -1;
  nodes.forEach(({ box: [left, top, width, height] }, id) => {
    const distance = Math.hypot(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height));
    if (distance < reach) [best, reach] = [id, distance];
  });
  return best;
}

/**
 * Returns the next position in a direction, or the same one if it is the last.
 * @param {Position[]} nodes
 * @param {number} from
 * @param {number[]} direction
 */
function nodeTowards(nodes, from, [dx, dy]) {
  const centre = (/** @type {Box} */ [x, y, width, height]) => [x + width / 2, y + height / 2];
  const [fromX, fromY] = centre(nodes[from].box);
  const level = nodes[from].box[3] / 2;
  let [best, least] = [from, Infinity];
  nodes.forEach((node, id) => {
    const [x, y] = centre(node.box);
    const ahead = (x - fromX) * dx + (y - fromY) * dy;
    const aside = Math.abs((x - fromX) * dy - (y - fromY) * dx);
    // Sideways keeps to the row, and up or down takes the next row, so none is skipped.
    const cost = dx ? ahead + (aside > level ? 1e6 + 3 * aside : 0) : 1e3 * Math.round(ahead / level) + aside / level;
    if (ahead > level && cost < least) [best, least] = [id, cost];
  });
  return best;
}
