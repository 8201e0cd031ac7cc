import { type Answer, call } from "./call.ts";
import { numeral, t } from "./language.ts";
import { currentRoute, go } from "./route.ts";
import { dialog } from "./ui/dialog.ts";
import { type Child, div, fill, h, span } from "./ui/dom.ts";
import { errorBox, reportIn } from "./ui/feedback.ts";
import { withArrows } from "./ui/keys.ts";

type Listing = Answer<"browse">;

/** Shows what has just been opened, in Templates if that is where the user is. */
export function showOpened(): void {
  go(currentRoute().view === "templates" ? "templates" : "review");
}

/** Lets the user choose a folder, or files in one, among the places that the workbench was started with. */
export async function openDialog(): Promise<void> {
  const label = t("ファイルかフォルダのパス", "Path of a file or folder");
  const path = h("input", { type: "text", ariaLabel: label, placeholder: label, spellcheck: false });
  const list = withArrows(h("ul", { className: "files" }), "button");
  const problem = errorBox();
  const ticked = () => Array.from(list.querySelectorAll<HTMLInputElement>(":checked"), ({ value }) => value);
  const row = (box: Child, name: Child, onclick: () => unknown) =>
    h("li", {}, span("tick", box), h("button", { type: "button", className: "plain", onclick }, name));

  function entryRow({ name, path, isFolder }: Listing["entries"][0], { folder }: Listing) {
    const box = h("input", {
      type: "checkbox",
      value: path,
      ariaLabel: t(`${name} を選ぶ`, `Choose ${name}`),
      tabIndex: -1,
    });
    const label = [span(isFolder ? "folder" : "file", name), !folder && span("muted", path)];
    return row(box, label, () => isFolder ? browse(path) : box.click());
  }

  function browse(folder?: string): Promise<void> {
    return reportIn(problem, async () => {
      const listing = await call("browse", { folder });
      const more = numeral(listing.total - listing.entries.length);
      path.value = listing.folder ?? "";
      fill(
        list,
        listing.folder && row("", span("muted", t("‹ 上へ", "‹ Up")), () => browse(listing.parent)),
        listing.entries.map((entry) => entryRow(entry, listing)),
        more !== "0" && h("li", { className: "muted more" }, t(`ほか${more}件`, `and ${more} more`)),
        !listing.total &&
          h("li", { className: "muted more" }, t("読めるファイルがありません", "Nothing here can be read")),
      );
      list.scrollTop = 0;
      list.querySelector("button")?.focus();
    });
  }

  function submit() {
    // A path that a file manager copied may be in quotation marks.
    const paths = ticked().length ? ticked() : [path.value.trim().replace(/^(["'])(.*)\1$/, "$2")];
    if (!paths[0]) throw new Error(t("フォルダかファイルを選んでください。", "Choose a folder or some files."));
    return call("open", { paths });
  }

  const hint = t(
    "何も選ばなければ、表示中のフォルダ全体を開きます。ほかの場所を開くには、起動時に --root で指定してください。",
    "With nothing ticked, the whole folder is opened. To reach other places, start the workbench with --root.",
  );
  const isOpened = dialog(
    { title: t("シラバスを開く", "Open syllabi"), action: t("開く", "Open"), submit },
    path,
    list,
    problem,
    div("hint", hint),
  );
  // The last place is the workspace, so with two there is only one of the user's own.
  const { entries: places } = await call("browse", {});
  await browse(places.length === 2 && places[0]!.isFolder ? places[0]!.path : undefined);
  if (await isOpened) showOpened();
}
