import { styledWith, type Wrap } from "../../parts/styled.js";
import css from "./arena.css?inline";

export const withArenaStyles: Wrap = styledWith(css);
