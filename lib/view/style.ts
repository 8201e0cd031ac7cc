import { Html } from "./markup.ts";

/**
 * The style of every view. Text takes the colour of the page around it and tints are translucent, so it suits a light
 * or a dark theme. Classes for other views: `note`, `warning`, `scroll`, `number`, `lines`, `columns`.
 */
export const STYLE: Html = new Html(
  `
.shirabe { line-height: 1.5 }
.shirabe .scroll { overflow: auto; max-height: 72em }
div.shirabe table { border-collapse: collapse; table-layout: auto; margin: .3em 0; font-size: 13px; color: inherit }
div.shirabe table :is(th, td) { padding: .25em .6em; max-width: none; text-align: left; vertical-align: top }
div.shirabe table thead th { border-bottom: 1px solid #888; vertical-align: bottom; word-break: keep-all }
div.shirabe table tbody tr:nth-child(n) { background: none; border-bottom: 1px solid #8883 }
div.shirabe table tbody tr:hover { background: #8882 }
div.shirabe table .number { text-align: right; font-variant-numeric: tabular-nums }
div.shirabe table td.number { white-space: nowrap }
div.shirabe table .long { min-width: 12em; max-width: 36em; overflow-wrap: break-word }
.shirabe .lines { white-space: pre-wrap }
.shirabe summary { cursor: pointer }
.shirabe summary:has(.opening) { white-space: nowrap; overflow: hidden; text-overflow: ellipsis; contain: inline-size }
.shirabe .beside .scroll { max-height: 40em }
.shirabe details[open] > summary > .opening { display: none }
div.shirabe .title { font-weight: bold; margin: .8em 0 .2em }
div.shirabe .note { opacity: .75; font-size: 12px; margin: .2em 0 }
div.shirabe .warning { border-left: 3px solid #e69f00; background: #e69f0020; padding: .3em .7em; margin: .4em 0 }
.shirabe .columns { display: flex; flex-wrap: wrap; gap: 0 1.5em; align-items: flex-start }
.shirabe .untrusted { display: none }
.shirabe .figure { max-width: 100%; height: auto; box-sizing: border-box }
`.replaceAll("\n", ""),
);
