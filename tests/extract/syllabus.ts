/** A small fictional syllabus, as a table of these rows. */
export function syllabus(rows = {}) {
  const all = { 科目名: "海洋物理学", 単位数: "2", 授業の概要: "潮の満ち引きと海流のしくみを学ぶ。", ...rows };
  return `<table>${Object.entries(all).map(([heading, value]) => `<tr><th>${heading}<td>${value}`).join("")}</table>`;
}
