import { deepStrictEqual, match } from "node:assert";
import { task } from "../../scratch.ts";
import { bench } from "../bench.ts";
import { press, see, type } from "./user.ts";

// The form and the script make the inert copy's tree differ from the page's.
const book = (title, pages) =>
  `<script></script><form><div><dl><dt>書名<dd>${title}<dt>体裁<dd>${pages}<dt>棚<dd>${title.length}階</dl></div></form>`;

export const TEMPLATES = {
  async "templates: a click binds a statement, failures show, XPath is edited, and extract reads the file"(page) {
    await using workbench = await bench({
      "pages/1.html": book("行列の話", 240),
      "pages/2.html": book("海の統計学", 180),
      "pages/3.html": book("論理と夢", "不明"),
    });
    const frame = page.frameLocator("iframe");
    const results = page.locator(".results");
    await page.goto(workbench.url);
    await page.getByRole("link", { name: "Templates" }).click();
    await page.getByRole("button", { name: /^Book/ }).click();
    await page.locator("[name=title]").click();
    await frame.getByText("行列の話").click();
    await see(results, "海の統計学");
    match(await page.getByLabel("XPath", { exact: true }).inputValue(), /書名/);

    await page.locator("[name=pages]").click();
    await press(page, "Pick on the page");
    await type(page, "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
    await see(results, 'must be xsd:integer; found "不明"');
    await see(page, "Constraints fail on 1 page");
    await page.getByLabel("Pattern to cut out").fill("\\d+");
    await see(page, "No constraint fails");

    await press(page, "+ Add a statement");
    await page.getByLabel(/^Name/).fill("floor");
    await press(page, "Add");
    await page.locator("[name=floor][aria-expanded=true]").waitFor();
    await page.getByLabel("XPath", { exact: true }).fill("//dd[");
    await see(page, "cannot use the XPath");
    await page.getByLabel("XPath", { exact: true }).fill("//dd[3]");
    await see(results, "5階");

    await page.reload();
    await press(page, "Save…");
    await page.getByLabel("Format").selectOption("csv");
    await press(page, "Save");
    await see(page, "book.csv saved");
    const { stdout } = await task(["extract", "pages", "--template", "workspace/templates/book.csv"], {
      cwd: workbench.folder.path,
    });
    deepStrictEqual(
      stdout.trim().split("\n").map((line) => JSON.parse(line)).map(({ title, pages, floor }) => [title, pages, floor]),
      [[["行列の話"], 240, "4階"], [["海の統計学"], 180, "5階"], [["論理と夢"], undefined, "4階"]],
    );
  },
};
