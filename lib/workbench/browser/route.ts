export type Parameters = Record<string, string | undefined>;

/** Where a view draws, and what tells it that the user has moved on. */
export interface Stage {
  main: HTMLElement;
  parameters: Parameters;
  signal: AbortSignal;
}

/** An address only ever says what to show, because any site can send the browser to it. */
export function linkTo(view: string, parameters: Parameters = {}): string {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value) as string[][]);
  return `#${view}${query.size ? `?${query}` : ""}`;
}

export function currentRoute(): { view: string; parameters: Parameters } {
  const [view = "", query] = location.hash.slice(1).split("?");
  return { view, parameters: Object.fromEntries(new URLSearchParams(query)) };
}

/** Shows a view, afresh if it is showing already. */
export function go(view: string, parameters: Parameters = {}): void {
  const link = linkTo(view, parameters);
  if (link === location.hash) dispatchEvent(new Event("hashchange"));
  else location.hash = link;
}

/** Notes a change within a view in the address, so that reloading and going back keep it. */
export function remember({ parameters, signal }: Stage, changes: Parameters): void {
  Object.assign(parameters, changes);
  if (!signal.aborted) history.replaceState(null, "", linkTo(currentRoute().view, parameters));
}
