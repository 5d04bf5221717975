/** Loads the kernel's WebAssembly module, which Python calls through `grasshopper.kernel.webassembly_host`. */

export interface Kernel {
  /** The address at which a call's frame begins. */
  readonly base: number;
  /** Makes room for a frame, and returns it. */
  frame(length: number): Uint8Array;
  /** Calls an entry point with the arguments at that address, and returns its status. */
  run(name: string, address: number): number;
}

const PAGE = 65_536;
// The module's few constants lie at the start of its memory, and its stack grows down toward them from here.
const BASE = 4 * PAGE;

export async function loadKernel(wasm: BufferSource): Promise<Kernel> {
  const memory = new WebAssembly.Memory({ initial: BASE / PAGE });
  const stack = new WebAssembly.Global({ value: "i32", mutable: true }, BASE);
  const env = { __linear_memory: memory, __stack_pointer: stack };
  const { instance } = await WebAssembly.instantiate(wasm, { env });
  const entryPoints = instance.exports as Record<string, (address: number) => number>;
  return {
    base: BASE,
    frame(length) {
      const lacking = BASE + length - memory.buffer.byteLength;
      if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE));
      return new Uint8Array(memory.buffer, BASE, length);
    },
    run(name, address) {
      // A call that was cut off has left the stack pointer where it was.
      stack.value = BASE;
      return entryPoints[name](address);
    },
  };
}
