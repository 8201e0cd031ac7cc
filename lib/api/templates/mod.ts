export type {
  Authority,
  Binding,
  Description,
  Example,
  LinkOptions,
  PageViolation,
  Problem,
  Statement,
  Template,
  TemplateChanges,
  TemplateRecord,
} from "../../template/mod.ts";
export { type Applied, type ApplyOptions, applyTemplate } from "./apply_template.ts";
export { bindValues, type PickedValue } from "./bind_values.ts";
export { chooseTemplate, type TemplateFit } from "./choose_template.ts";
export { draftTemplate, type LearnedTemplate, type LearnOptions, learnTemplate } from "./learn_template.ts";
export { openStore, type Store } from "./open_store.ts";
export type { PageContent } from "./page_sources.ts";
export { type RdfOptions, toRdf, writeRdf } from "./rdf.ts";
export { type ProfileSuggestion, suggestProfile } from "./suggest_profile.ts";
export { extendTemplate, formatTemplate, parseTemplate, readTemplate, saveTemplate } from "./template_files.ts";
