/** Node's own modules are asked for in a way that bundlers do not follow. */
export const node = "process" in globalThis && "getBuiltinModule" in process ? process : undefined;
