/* exported listenToPointer */

/**
 * Turns the mouse and fingers into panning, zooming, pointing and choosing.
 * @param {Parts} parts
 * @param {() => Mode} mode
 */
function listenToPointer({ data, board, camera }, mode) {
  const stage = byId("stage");
  /** @type {Map<number, {x: number, y: number}>} */
  const down = new Map();
  let dragged = false;
  let pointed = -1;

  /** @param {MouseEvent} event */
  const place = (event) => {
    const { left, top } = stage.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  /**
   * @param {MouseEvent} event
   * @param {number} reach In pixels.
   */
  const nodeAt = (event, reach) => {
    const group = event.target instanceof Element && event.target.closest("g.node");
    if (group) return board.nodes.indexOf(group);
    const { x, y } = place(event);
    return nodeNear(data.nodes, (x - camera.x) / camera.scale, (y - camera.y) / camera.scale, reach / camera.scale);
  };
  /** @param {number} id */
  const point = (id) => {
    if (id !== pointed) mode().point(id);
    pointed = id;
  };

  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) down.clear();
    down.set(event.pointerId, place(event));
    dragged = down.size > 1;
  });
  stage.addEventListener("pointermove", (event) => {
    const [before, now] = [down.get(event.pointerId), place(event)];
    if (!before) {
      if (event.pointerType !== "touch") point(nodeAt(event, 4));
      return;
    }
    if (!dragged && Math.hypot(now.x - before.x, now.y - before.y) < 6) return;
    dragged = true;
    stage.setPointerCapture(event.pointerId);
    const other = [...down.values()].find((p) => p !== before);
    down.set(event.pointerId, now);
    camera.pan((now.x - before.x) / down.size, (now.y - before.y) / down.size);
    if (other) {
      const span = (/** @type {typeof now} */ p) => Math.max(1, Math.hypot(p.x - other.x, p.y - other.y));
      camera.zoom(span(now) / span(before), (now.x + other.x) / 2, (now.y + other.y) / 2);
    }
  });
  const release = (/** @type {PointerEvent} */ event) => down.delete(event.pointerId);
  window.addEventListener("pointerup", release);
  window.addEventListener("pointercancel", release);
  stage.addEventListener("pointerleave", () => point(-1));
  stage.addEventListener("click", (event) => {
    // A screen reader's click has no press before it, and a detail of 0.
    if (!dragged || event.detail === 0) mode().choose(nodeAt(event, 12));
  });
  stage.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A touchpad's pinch comes as a slow wheel with Ctrl.
    const power = Math.max(-0.5, Math.min(0.5, -pixels * (event.ctrlKey ? 0.01 : 0.002)));
    const { x, y } = place(event);
    camera.zoom(Math.exp(power), x, y);
  }, { passive: false });
}
