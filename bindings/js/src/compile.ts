// Getting the WebAssembly, from a disk or a server.

/** Node's own modules are asked for in a way that bundlers do not follow. */
export const node = "process" in globalThis && "getBuiltinModule" in process ? process : undefined;

export async function compile(url: URL): Promise<WebAssembly.Module> {
  if (node && url.protocol === "file:") {
    return WebAssembly.compile(await node.getBuiltinModule("node:fs/promises").readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href} could not be loaded: HTTP ${response.status}`);
  // Streaming would need the server to know WebAssembly's media type.
  return WebAssembly.compile(await response.arrayBuffer());
}
