export { findDivisor } from "./divisor.js";
export { study } from "./study.js";
