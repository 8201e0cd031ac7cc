/** Remembers results by their text argument. It forgets all once `size` are held, which bounds memory. */
export function memoize<Result>(compute: (text: string) => Result, size = 5000): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined || results.has(text)) return known as Result;
    if (results.size >= size) results.clear();
    // A slice keeps the whole page that it was cut from alive; a copy does not.
    const copy = (" " + text).slice(1);
    const result = compute(copy);
    results.set(copy, result);
    return result;
  };
}
