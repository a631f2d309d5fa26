const written = new WeakMap<object, string>();

/**
 * `JSON.stringify` for a document that is never altered. An edit keeps most of its shapes as the same objects, and
 * their text is reused, so that the cost follows the edit rather than the map.
 */
export function serialise(document: object): string {
  const fields = Object.entries(document)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const json = Array.isArray(value) ? `[${value.map(serialiseItem).join()}]` : JSON.stringify(value);
      return `${JSON.stringify(name)}:${json}`;
    });
  return `{${fields.join()}}`;
}

function serialiseItem(item: unknown): string {
  if (typeof item !== "object" || item === null) return JSON.stringify(item);
  const json = written.get(item) ?? JSON.stringify(item);
  written.set(item, json);
  return json;
}
