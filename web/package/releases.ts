import type { mount } from "../embed/mount.js";

/** An app deploys the embed with its own files, so there is no newer release to move to. */
export const loadMount = async (): Promise<typeof mount> => (await import("../embed/mount.js")).mount;
