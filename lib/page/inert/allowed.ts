const setOf = (names: string) => new Set(names.trim().split(/\s+/));

/** Elements that only lay out or style text. Any other loses its tags and keeps its content. */
export const KEPT_ELEMENTS: ReadonlySet<string> = setOf(`
  a abbr address article aside b bdi bdo big blockquote br caption center cite code col colgroup dd del details dfn dir
  div dl dt em fieldset figcaption figure font footer h1 h2 h3 h4 h5 h6 header hgroup hr i img ins kbd label legend li
  main mark menu nav nobr ol p pre q rb rp rt ruby s samp section small span strike strong sub summary sup table tbody
  td tfoot th thead time tr tt u ul var wbr`);

export const VOID_ELEMENTS: ReadonlySet<string> = setOf("br col hr img wbr");

/** Elements that go with their content, which is code, or is not shown by a browser either. */
export const DROPPED_ELEMENTS: ReadonlySet<string> = setOf(
  "script noscript template title iframe noembed svg annotation annotation-xml datalist audio video",
);

/** Elements that act, and the harmless ones that look like them. */
export const STAND_INS: ReadonlyMap<string, string> = new Map(Object.entries({
  form: "div",
  dialog: "div",
  marquee: "div",
  button: "span",
  textarea: "pre",
  xmp: "pre",
  listing: "pre",
  plaintext: "pre",
}));

/** Attributes that name no resource and start nothing. `data-` attributes are kept too. */
export const KEPT_ATTRIBUTES: ReadonlySet<string> = setOf(`
  abbr align alt bgcolor border bordercolor cellpadding cellspacing class clear color colspan dir face frame headers
  height id lang noshade nowrap reversed rowspan rules scope size span start text title type valign value width`);
