/** The library's WebAssembly, in base 64. The build writes this module. */
export declare const base64: string;
