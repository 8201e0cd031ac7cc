export {
  barChart,
  type BarChartOptions,
  categoryColours,
  type Chart,
  Figure,
  figure,
  type FigureContext,
  type FigureOptions,
  heatMap,
  type HeatMapOptions,
  intervalChart,
  type IntervalChartOptions,
  type Label,
  lineChart,
  type LineChartOptions,
  scatterChart,
  type ScatterChartOptions,
  setLanguage,
  stackedBarChart,
  type StackedBarChartOptions,
} from "../../figure/mod.ts";
export { itemName } from "../../view/course/item_text.ts";
export { type Column, type Table, table, type TableOptions } from "../../view/mod.ts";
export { type ShownPage, showPage } from "./show_page.ts";
