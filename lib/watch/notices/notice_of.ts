import type { Names } from "../../base/mod.ts";
import type { Outcome } from "../store/watch_store.ts";
import type { ComparedVersions } from "../snapshot.ts";
import type { Watch, WatchNotice } from "../watch.ts";
import { brief, comparisonText } from "./change_text.ts";

export const NOTICE_NAMES: Record<WatchNotice["kind"], Names> = {
  changed: { ja: "更新されました", en: "Changed" },
  reverted: { ja: "元に戻りました", en: "Changed back" },
  flipping: { ja: "二つの状態を行き来しています", en: "Flipping between two states" },
  gone: { ja: "なくなりました", en: "Gone" },
  failing: { ja: "確認できません", en: "Cannot be checked" },
  back: { ja: "復旧しました", en: "Back" },
};

const QUIET_FROM_NOW: Names = {
  ja: "落ち着くか別の変更があるまで、これ以上は通知しません。",
  en: "Nothing more is reported until it settles or changes in another way.",
};
const LONGEST_LINE = 300;

/** What happened, with the comparison that showed it or the cause of the trouble. */
export interface Event {
  kind: WatchNotice["kind"];
  at: string;
  problem?: string;
  change?: ComparedVersions & { from: number; to: number };
}

/** A notice and its difference page, both from the one comparison that decided to send it. */
export function noticeOf(watch: Watch, { kind, at, problem, change }: Event): Outcome["notices"][number] {
  const { id, url, name = url, lang } = watch;
  const summary = problem ? brief(problem, LONGEST_LINE) : comparisonText(change?.comparison ?? {}, { lang });
  const notice: WatchNotice = {
    ...{ id: crypto.randomUUID(), watch: id, name, url, at, kind },
    title: `${NOTICE_NAMES[kind][lang]}: ${brief(name, LONGEST_LINE)}`,
    text: kind === "flipping" ? `${summary}\n${QUIET_FROM_NOW[lang]}` : summary,
    ...change && { from: change.from, to: change.to, comparison: change.comparison },
  };
  return { notice, page: change?.html?.(summary) };
}
