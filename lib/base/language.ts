/** The language of tables, figures and the workbench. */
export type Language = "ja" | "en";

/** One label in both languages. */
export type Names = Record<Language, string>;
