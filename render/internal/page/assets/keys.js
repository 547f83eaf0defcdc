/* exported listenToKeys, zoomStep */

const zoomStep = 1.4;

/** @type {Record<string, number[] | undefined>} */
const directions = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Listens on the whole page, so that a presenter's clicker works wherever the focus is.
 * @param {Parts} parts
 * @param {() => Mode} mode
 */
function listenToKeys({ data, camera }, mode) {
  /** @param {number} id */
  const go = (id) => {
    camera.reveal(data.nodes[id].box);
    mode().point(-1);
    mode().choose(id);
  };

  /** @param {KeyboardEvent} event */
  const handle = ({ key, shiftKey }) => {
    const direction = directions[key];
    const chosen = mode().chosen;
    if (!(direction && shiftKey) && mode().key?.(key)) return true;
    if (direction && !shiftKey && chosen !== undefined && chosen >= 0) go(nodeTowards(data.nodes, chosen, direction));
    else if (direction) camera.pan(-80 * direction[0], -80 * direction[1]);
    else if (key === "+" || key === "=") camera.zoom(zoomStep);
    else if (key === "-" || key === "_") camera.zoom(1 / zoomStep);
    else if (key === "0") camera.fit();
    else if (key === "?") byId("help-open").click();
    else if (chosen === undefined) return false;
    else if (key === "/") byId("find-text").focus();
    else if (key === "Escape") mode().choose(-1);
    else if (key === "Enter" && chosen < 0) go(Math.max(0, data.nodes.findIndex((node) => node.start)));
    else return false;
    return true;
  };

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element) || byId("help").hasAttribute("open")) return;
    if (target.id === "find-text") {
      if (key === "Escape") byId("stage").focus();
      return;
    }
    const presses = (key === "Enter" || key === " ") && target.matches("button, input");
    if (!presses && handle(event)) event.preventDefault();
  });
}
