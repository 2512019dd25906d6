import { styledWith, type Wrap } from "../parts/styled.js";
import css from "./later-views.css?inline";

/** Tables, progress bars and the like. Every lazy view gets them; wrap a first view in this if it needs them. */
export const withViewStyles: Wrap = styledWith(css);
