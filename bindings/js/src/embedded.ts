// The WebAssembly and the bots' data come as base64 in ordinary modules. So every bundler carries them
// without being told to, and nothing has to be awaited.

/** Data that the bots' module expects at an address of its memory. */
export interface Segment {
  address: number;
  base64: string;
}

export function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
