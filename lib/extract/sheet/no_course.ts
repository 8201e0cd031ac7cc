/** Why an input, or a part of it, was skipped. */
export const NO_COURSE = {
  page: "it describes no course (an index, search or error page)",
  sheet: "it is no syllabus form, and has no column known to hold course titles (name one with --heading)",
  list: "it has a header, but lists no course",
  row: "the row has neither a course title nor a code",
  printedPage: "it has no text layer (a scan, a picture or a blank page)",
} as const;
