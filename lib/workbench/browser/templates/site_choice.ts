import type { Answer } from "../call.ts";
import { counted, t } from "../language.ts";
import { go } from "../route.ts";
import { select } from "../ui/controls.ts";
import type { Child } from "../ui/dom.ts";

/** The opened pages that a template is made for. */
export interface SitePages {
  opening: string;
  sites: Answer<"sites">;
  site: string;
}

/** Chooses among the hosts or folders that are open, if there are several. */
export function siteChoice({ sites, site }: SitePages): Child {
  const options = sites.map(({ name, pages }) =>
    [
      name,
      `${name.split("/").slice(-2).join("/") || t("すべて", "All")} (${counted(pages, "ページ", "page")})`,
    ] as const
  );
  const choice = select(options, { value: site, ariaLabel: t("サイト", "Site") });
  choice.onchange = () => {
    localStorage.setItem("site", choice.value);
    go("templates");
  };
  return sites.length > 1 && choice;
}
