import type { Language } from "../../base/mod.ts";

const chosen = localStorage.getItem("language") ?? navigator.language;

export const lang: Language = chosen.startsWith("ja") ? "ja" : "en";

/** One text in the reader's language. Both stand where they are used, so neither can be forgotten. */
export const t = (ja: string, en: string): string => lang === "ja" ? ja : en;

export function switchLanguage(): void {
  localStorage.setItem("language", t("en", "ja"));
  location.reload();
}

export const numeral = (number: number): string => number.toLocaleString(lang);

/** `3ページ` or `3 pages`. */
export function counted(number: number, counter: string, noun: string): string {
  return t(numeral(number) + counter, `${numeral(number)} ${noun}${number === 1 ? "" : "s"}`);
}

export function dateTime(iso: string, timeStyle: "short" | "medium" = "short"): string {
  return new Date(iso).toLocaleString(t("ja", "en-GB"), { dateStyle: "medium", timeStyle });
}
