import type { Item } from "../item.ts";

function levelIn(text: string) {
  if (/研究科|大学院|修士|博士|専門職|学府|専攻科|(?<!under)graduate|master|doctor/i.test(text)) return "graduate";
  return /学部|学科|学類|学群|学士|undergraduate|bachelor/i.test(text) ? "undergraduate" : undefined;
}

export const level: Item<"level"> = {
  key: "level",
  names: { ja: "課程", en: "Level" },
  kind: "closed",
  type: { of: "text", among: ["undergraduate", "graduate"] },
  headings: `課程区分, 学位課程, 学部大学院区分, degree level, academic level`,
  weakHeadings: `課程, レベル, level`,
  read(text) {
    const level = text.length <= 40 ? levelIn(text) : undefined;
    return level && { level };
  },
  derive: ({ programmes, department }) => levelIn(programmes?.[0] ?? department ?? ""),
};
