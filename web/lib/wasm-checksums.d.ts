declare module "virtual:wasm-checksums" {
  /** By the file's name. */
  const checksums: Record<string, number>;
  export default checksums;
}
