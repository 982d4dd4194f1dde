// What wasm-bindgen makes of src/jobs/main.rs.

export function initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
export function serve(name: string, request: string): string;
