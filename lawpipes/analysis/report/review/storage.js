// What the browser keeps between visits: one item for each text, so that two tabs don't overwrite each other.

const PREFIX = "lawpipes.2.";

/** What could not be stored, since the browser forbids it or has no room. It is lost when the page closes. */
const unkept = new Set();
export const isAllKept = () => unkept.size === 0;
let wasFull = false;
export const hasMadeRoom = () => wasFull;

function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/**
 * A Map by text_id that outlives the page. `onChange` hears of changes in other tabs. Values that are
 * `expendable` make room for new ones.
 */
export function keptMap(name, { onChange, expendable = () => false }) {
  const prefix = `${PREFIX}${name}.`;
  const values = new Map();
  const take = (key, json) => {
    const [id, value] = [key.slice(prefix.length), parsed(json)];
    return value ? values.set(id, value) : values.delete(id);
  };
  const succeeds = (work) => {
    try {
      work();
      return true;
    } catch {
      return false;
    }
  };
  const ownKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  succeeds(() => ownKeys().forEach((key) => take(key, localStorage.getItem(key))));
  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(prefix)) return;
    take(key, newValue);
    onChange();
  });

  function makeRoom() {
    for (const [id, value] of values) {
      if (!expendable(value)) continue;
      localStorage.removeItem(prefix + id);
      wasFull = true;
    }
  }

  function set(id, value) {
    const key = prefix + id;
    const write = () =>
      value ? localStorage.setItem(key, JSON.stringify(value)) : localStorage.removeItem(key);

    if (value) values.set(id, value);
    else values.delete(id);
    if (succeeds(write) || (succeeds(makeRoom) && succeeds(write)) || !value) unkept.delete(key);
    else unkept.add(key);
  }

  return { get: (id) => values.get(id), set };
}
