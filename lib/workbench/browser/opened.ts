import type { Status } from "../review/opened.ts";
import { call } from "./call.ts";
import { t } from "./language.ts";
import { openDialog, showOpened } from "./open_dialog.ts";
import { button, emptyState, PRIMARY } from "./ui/controls.ts";

/** The empty state of a view that needs pages. */
export function nothingOpen({ title, text }: { title: string; text: string }): HTMLElement {
  const sample = button(t("サンプルで試す", "Try the sample"), async () => {
    await call("openSample", {});
    showOpened();
  });
  return emptyState(
    { title, text },
    button(t("フォルダやファイルを開く", "Open a folder or files"), openDialog, PRIMARY),
    sample,
  );
}

/** A short name for what is open. */
export function nameOf({ paths }: Status): string {
  const first = paths[0]!.split(/[\\/]/).at(-1)!;
  return paths.length > 1 ? t(`${first} ほか${paths.length - 1}件`, `${first} and ${paths.length - 1} more`) : first;
}
