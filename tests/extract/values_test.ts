import { deepStrictEqual } from "node:assert";
import { itemNamed } from "../../lib/course/mod.ts";

const slots = (text) =>
  text.split(" ").map((slot) => ({
    ...slot.match(/\D+/) && { day: slot.match(/\D+/)[0] },
    ...slot.match(/\d+/) && { period: +slot.match(/\d+/)[0] },
  }));

/** For each item: spellings under its heading, and the values that they give. */
const READINGS = {
  academicYear: {
    "令和3年度": 2021,
    "令和元年度": 2019,
    "H26": 2014,
    "２０２５": 2025,
    "2024年度（令和6年度）": 2024,
    "AY2023": 2023,
    "毎年": undefined,
  },
  credits: {
    "2": 2,
    "１．５単位": 1.5,
    "学修単位: 2": 2,
    "2-1-0": 3,
    "210": 3,
    "4（各2）": 4,
    "二単位": 2,
    "青柳 三郎": undefined,
    "30時間": undefined,
    "124": undefined,
  },
  grades: {
    "2 - 4 年次": [2, 3, 4],
    "3回生": [3],
    "1・2": [1, 2],
    "1年次～3年次": [1, 2, 3],
    "第４学年": [4],
    "2年以上": [2],
    "B3": [3],
    "2nd year": [2],
    "2019年度以降": undefined,
    "全学年": undefined,
  },
  slots: {
    "秋AB 木3,4": slots("Thu3 Thu4"),
    "火曜5-8限": slots("Tue5 Tue6 Tue7 Tue8"),
    "水3-4(SL-101)": slots("Wed3 Wed4"),
    "月・木 第４時限": slots("Mon4 Thu4"),
    "水2,土1": slots("Wed2 Sat1"),
    "月曜日1講時 (9:00-10:30)": slots("Mon1"),
    "金": slots("Fri"),
    "Ⅲ": slots("3"),
    "Mon1-2 Thr3": slots("Mon1 Mon2 Thu3"),
    "前期 火②③": slots("Tue2 Tue3"),
    "9月7日から集中": undefined,
    "応談": undefined,
  },
  requirement: {
    "■必修 □選択": "required",
    "□必修 ■選択": "elective",
    "選択必修": "required-elective",
    "選": "elective",
    "機械：必修、電気：選択": undefined,
  },
  formats: { "講義と演習": ["lecture", "seminar"], "実技": ["practicum"], "□講義 ■実験": ["lab"], "対面": undefined },
  instructors: {
    "教授　青柳　澪": ["青柳　澪"],
    "青柳 澪(准教授)、黒部 陸 他2名": ["青柳 澪", "黒部 陸"],
    "青柳 澪 黒部 陸": ["青柳 澪", "黒部 陸"],
    "アオヤギ ミオ\n青柳 澪": ["青柳 澪"],
    "青柳 澪／AOYAGI Mio": ["青柳 澪"],
    "青柳 澪\nMarta VOSS": ["青柳 澪", "Marta VOSS"],
    "ジョン・ベル、髙橋・黒部": ["ジョン・ベル", "髙橋", "黒部"],
    "工学部 青柳 澪 ※": ["青柳 澪"],
    "VOSS, Marina": ["VOSS, Marina"],
    "各教員": undefined,
    "青柳 年男": ["青柳 年男"],
    "黒部(青柳) 陸, 汐見 航": ["黒部 陸", "汐見 航"],
    "青柳澪 黒部陸 汐見航太郎 他": ["青柳澪", "黒部陸", "汐見航太郎"],
    "ベル ジョン ポール マイケル": ["ベル ジョン ポール マイケル"],
    "海洋・気象工学コース担当教員": undefined,
    "青柳 澪, ノダ マリオ": ["青柳 澪", "ノダ マリオ"],
    "海洋科学専攻長": undefined,
  },
  title: {
    "数学Ⅱ": "数学Ⅱ",
    "情報基礎演習 II": "情報基礎演習 II",
    "プログラミング（Python）": "プログラミング（Python）",
    "機構学 (Mechanics)": "機構学",
    "[OC2104] 海洋学": "海洋学",
  },
  department: {
    "工学部 情報工学科": "情報工学科",
    "理学研究科数学専攻": "数学専攻",
    "教養教育センター": "教養教育センター",
  },
  keywords: {
    "潮汐, 海流": ["潮汐", "海流"],
    "潮汐　海流": ["潮汐", "海流"],
    "tidal flow; waves": ["tidal flow", "waves"],
  },
};

for (const [key, readings] of Object.entries(READINGS)) {
  Deno.test(`${key} is read as real pages spell it`, () => {
    const read = (text) => itemNamed(key).read(text, key === "credits" ? "単位数" : "授業形態")?.[key];
    deepStrictEqual(Object.fromEntries(Object.keys(readings).map((text) => [text, read(text)])), readings);
  });
}

/** For each derived item: the record that it is worked out from, and its value. */
const DERIVED = {
  semester: [
    ...Object.entries({
      前期: "first",
      春A: "first",
      秋ABC: "second",
      "1-2Q": "first",
      "2-3Q": "full-year",
      第4ターム: "second",
      通年: "full-year",
      後期前半: "second",
      第5セメスター: "first",
      Fall: "second",
      集中: undefined,
    })
      .map(([term, value]) => [{ term }, value]),
  ],
  offered: Object.entries({
    "今年度開講せず": false,
    "2026年度開講せず（隔年開講）": false,
    "隔年開講のため令和8年度は開講しない": false,
    "偶数年度は開講せず": false,
    "奇数年度は開講せず": undefined,
    "2026年度開講、2027年度は開講せず": undefined,
    "来年度は開講しません": undefined,
    "受講者が少ない場合は開講しない。": undefined,
  }).map(([notes, value]) => [{ notes, academicYear: 2026 }, value]),
  meetings: [
    [{ plan: "回\t内容\n1-2\t潮汐\n3\t海流" }, [{ number: 1, topic: "潮汐" }, { number: 2, topic: "潮汐" }, {
      number: 3,
      topic: "海流",
    }]],
    [{ plan: "第1回\n潮汐\n1. 月の引力\n第2回\n海流" }, [{ number: 1, topic: "潮汐" }, { number: 2, topic: "海流" }]],
    [{ plan: "受講者と相談して決める。" }, undefined],
  ],
  gradingWeights: [
    [{ grading: "小テスト(20%)と期末試験(80%)で評価し、60%以上を合格とする。" }, [{ method: "小テスト", percent: 20 }, {
      method: "期末試験",
      percent: 80,
    }]],
    [{ grading: "試験\tレポート\t合計\n割合\t70\t30\t100" }, [{ method: "試験", percent: 70 }, {
      method: "レポート",
      percent: 30,
    }]],
    [{ grading: "平常点\nParticipation\t100" }, [{ method: "平常点", percent: 100 }]],
    [{ grading: "出席は70%以上を求める。" }, undefined],
  ],
  books: [
    [{ references: "汐田満, 潮を読む, 架空書房, ISBN:4000000020" }, [{
      title: "潮を読む",
      isbn: "9784000000024",
      role: "reference",
    }]],
    [{ textbooks: "『潮を読む』ISBN 978-4-00-000001-8" }, [{ title: "潮を読む", role: "textbook" }]],
    [{ textbooks: "M. Voss, Tides, 2nd ed., Harbour Press" }, [{ title: "Tides", role: "textbook" }]],
    [{ textbooks: "使用しない。" }, undefined],
  ],
};

for (const [key, cases] of Object.entries(DERIVED)) {
  Deno.test(`${key} follows from the rest of the record`, () => {
    deepStrictEqual(cases.map(([course]) => [course, itemNamed(key).derive(course)]), cases);
  });
}
