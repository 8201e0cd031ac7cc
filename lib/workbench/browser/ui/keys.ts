/** Gives a `keydown` listener for plain keys, by their names. It leaves alone what an input method is composing. */
export function onKeys(actions: Record<string, (event: KeyboardEvent) => unknown>): (event: KeyboardEvent) => void {
  return (event) => {
    const action = actions[event.key];
    if (!action || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    action(event);
  };
}

const isTyping = ({ target }: Event) => (target as Element).matches?.("input, textarea, select");

/** Keys that work anywhere in a view, except while typing or in a dialog. */
export function addShortcuts(actions: Record<string, () => unknown>, signal: AbortSignal): void {
  const listener = onKeys(actions);
  addEventListener("keydown", (event) => {
    if (!isTyping(event) && !document.querySelector("dialog[open], :popover-open")) listener(event);
  }, { signal });
}

/** Makes the up and down arrows move among the matching elements of a list, and returns the list. */
export function withArrows<List extends HTMLElement>(list: List, selector: string): List {
  const move = (step: number) => () => {
    const stops = [...list.querySelectorAll<HTMLElement>(selector)];
    stops[stops.indexOf(document.activeElement as HTMLElement) + step]?.focus();
  };
  const listener = onKeys({ ArrowDown: move(1), ArrowUp: move(-1) });
  list.addEventListener("keydown", (event) => void ((event.target as Element).matches(selector) && listener(event)));
  return list;
}
