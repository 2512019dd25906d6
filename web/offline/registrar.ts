// A Worker that registers the service worker for a page, and answers with its scope, or null if it cannot.
import { register } from "./register.js";

addEventListener("message", async ({ data: url }: MessageEvent<string>) => {
  const registration = await register(url).catch(() => undefined);
  postMessage(registration?.scope ?? null);
});
