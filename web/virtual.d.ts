/** Data that the build generates; see scripts/lib/data-modules.mjs. */
declare module "virtual:*" {
  const data: unknown;
  export default data;
}
