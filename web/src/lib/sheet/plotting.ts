/** uPlot with its styles, as one chunk that is loaded late. */

import "uplot/dist/uPlot.min.css";

export { default as uPlot } from "uplot";
