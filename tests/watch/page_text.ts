import { parse } from "parse5";

const UNSEEN = "head script style noscript template title iframe noembed noframes svg datalist audio video".split(" ");

/** The text in a page's body without white space, read with none of the diff's code. `without` leaves out a tag. */
export function pageText(html, without) {
  const textOf = (node) =>
    UNSEEN.includes(node.nodeName) || node.nodeName === without
      ? ""
      : node.value ?? node.childNodes?.map(textOf).join("") ?? "";
  return textOf(parse(html)).replace(/[\s\u200b]/g, "");
}

/** Whether a difference page is the new text without its deletions, and the old without its insertions. */
export function givesBack(differencePage, [before, after]) {
  return pageText(differencePage, "del") === pageText(after) && pageText(differencePage, "ins") === pageText(before);
}
