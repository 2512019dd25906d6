import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { Command } from "commander";
import sirv from "sirv";
import { InputError, within } from "../lib/input-error.js";
import { toNumber } from "../lib/number-text.js";
import { parse, whole } from "../lib/schema.js";
import { checkIsSite, packagedSite } from "./packaged-site.js";
import { examples, print } from "./terminal.js";

const hiddenName = /(\/|\\|%5c)(\.|%2e)/i;

function siteListener(folder: string): RequestListener {
  const files = sirv(folder, {
    // Looks each file up afresh, so that the folder can be updated while it is served.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // The name of an asset holds a hash of its content.
      const isAsset = path.startsWith("/assets/");
      response.setHeader("Cache-Control", isAsset ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
  return (request, response) => {
    // Pages of other origins load the embed.
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.setHeader("X-Content-Type-Options", "nosniff");
    const notFound = (): unknown => response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    // The files are small, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    if (request.method !== "GET" && request.method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (hiddenName.test(request.url?.split("?")[0] ?? "")) notFound();
    else files(request, response, () => void notFound());
  };
}

async function serve(folder: string = packagedSite, flags: { host: string; port: string }): Promise<void> {
  const port = within("--port", () => parse(whole(0, 65535), toNumber(flags.port)));
  // Node would take an empty host for every interface.
  if (flags.host.trim() === "") throw new InputError("--host", "needs a value");
  checkIsSite(folder);

  const server = createServer(siteListener(folder)).listen(port, flags.host);
  await once(server, "listening").catch(({ code }: NodeJS.ErrnoException) => {
    if (code === "EADDRINUSE") throw new InputError("--port", `${port} is in use; name another, or 0 for any`);
    if (code === "EACCES") throw new InputError("--port", `${port} needs more privileges`);
    throw new InputError("--host", `${flags.host} cannot be listened on (${code})`);
  });
  const host = isIPv6(flags.host) ? `[${flags.host}]` : flags.host;
  print([`Serving Tuxcalc at http://${host}:${(server.address() as AddressInfo).port}/ until Ctrl+C`]);
}

export const serveCommand: Command = new Command("serve")
  .description("serve the page and the embed over HTTP")
  .argument("[dir]", "a folder that `tuxcalc site` wrote (default: the package's own site)")
  .option("--host <address>", "where to listen; 0.0.0.0 lets other devices in", "127.0.0.1")
  .option("--port <n>", "the port, or 0 for any that is free", "8080")
  .addHelpText("after", examples("serve", "serve public/calc --port 3000"))
  .action(serve);
