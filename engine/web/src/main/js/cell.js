const LIST_EDITS = new Set(["copyWithin", "fill", "pop", "push", "reverse", "shift", "sort", "splice", "unshift"]);

/** A copy that calls `commit` after each change at any depth; a list's method is one change. */
function watched(value, commit) {
  if (!isObject(value)) return value;
  const committed = (result) => {
    commit();
    return result;
  };
  return new Proxy(value, {
    get: (_, key) =>
      Array.isArray(value) && LIST_EDITS.has(key)
        ? (...items) => committed(value[key](...items))
        : watched(value[key], commit),
    set: (_, key, member) => committed(Reflect.set(value, key, member)),
    deleteProperty: (_, key) => committed(Reflect.deleteProperty(value, key)),
  });
}

/** A plain-looking cell whose reads and writes go to the board. */
function liveCell(handle, x, y) {
  const read = () => handle.ask("cell", { x, y });
  const write = (key, value) => {
    const cell = { ...read(), [key]: value };
    // The engine has no belt without a direction, nor the reverse, so either may be set first.
    if (key === "kind" && value === "conveyor") cell.conveyor ??= "right";
    if (key === "conveyor" && (value || cell.kind === "conveyor")) cell.kind = value ? "conveyor" : "normal";
    handle.tell("setCell", { x, y, cell });
    return true;
  };
  // The target is only what a console shows.
  return new Proxy(read(), {
    get(_, key) {
      const value = read()[key] ?? (key === "layers" ? [] : undefined);
      return watched(value, () => write(key, value));
    },
    set: (_, key, value) => write(key, value),
    deleteProperty: (_, key) => write(key, undefined),
    has: (_, key) => key in read(),
    ownKeys: () => Object.keys(read()),
    getOwnPropertyDescriptor: (_, key) => Object.getOwnPropertyDescriptor(read(), key),
  });
}
