"""From Numba's LLVM to WebAssembly. As a program it writes the module to standard output.

The result is an object file that needs no linker: it imports only a memory and a stack pointer.
"""

import sys
from typing import Any

import numba
from llvmlite import binding as llvm

from grasshopper.kernel import entry_points
from grasshopper.kernel.ai.layer import PAIR_SUMS
from grasshopper.kernel.compiling import OPTIONS
from grasshopper.kernel.entry_points import EntryPoint

_TRIPLE = "wasm32-unknown-unknown"
# All of these are older than SIMD. Relaxed SIMD is left out, since its results depend on the processor.
_FEATURES = "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"
# LLVM does not find this instruction by itself. The linker prefers this function to the portable one.
_DOT_PRODUCT = f"""
    declare <4 x i32> @llvm.wasm.dot(<8 x i16>, <8 x i16>)
    define <4 x i32> @{PAIR_SUMS}(<8 x i16> %one, <8 x i16> %other) {{
        %sums = call <4 x i32> @llvm.wasm.dot(<8 x i16> %one, <8 x i16> %other)
        ret <4 x i32> %sums
    }}"""
_numba: Any = numba


def _translate(entry: EntryPoint) -> tuple[Any, str]:
    """The LLVM module of an entry point with all that it calls, and its name there."""
    types = tuple(
        getattr(numba, dtype) if row is None else _numba.types.Array(getattr(numba, dtype), 1 + len(row), "C")
        for dtype, row in entry.parameters
    )
    source: Any = entry.function
    (result,) = _numba.njit(types, **OPTIONS)(source.py_func).overloads.values()
    return llvm.parse_assembly(result.library.get_llvm_str()), result.fndesc.mangled_name


def _export(name: str, function: Any) -> str:
    """LLVM for an exported function that reads the arguments of `function` from words in memory."""
    types = [str(argument.type) for argument in function.arguments]
    loads = "\n".join(
        f"%at{index} = getelementptr i64, ptr %words, i32 {index}\n%word{index} = load {kind}, ptr %at{index}"
        for index, kind in enumerate(types)
    )
    words = ", ".join(f"{kind} %word{index}" for index, kind in enumerate(types))
    return f"""
        declare i32 @"{function.name}"({", ".join(types)})
        define i32 @{name}(ptr %words) "wasm-export-name"="{name}" {{
            {loads}
            %status = call i32 @"{function.name}"({words})
            ret i32 %status
        }}"""


def emit() -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine("mvp", _FEATURES, opt=3, reloc="static", codemodel="default")
    module = llvm.parse_assembly(_DOT_PRODUCT)
    for entry in entry_points.ALL:
        translated, symbol = _translate(entry)
        export = llvm.parse_assembly(_export(entry.name, translated.get_function(symbol)))
        for part in (module, translated, export):
            part.triple, part.data_layout = _TRIPLE, str(machine.target_data)
        module.link_in(translated)
        module.link_in(export)
    # Whatever is internal and unused is dropped: the wrappers for Python, and reference counting.
    exported = {entry.name for entry in entry_points.ALL}
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in exported:
            value.linkage = "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    builder.getModulePassManager().run(module, builder)
    module.verify()
    if needed := [f.name for f in module.functions if f.is_declaration and not _is_portable(f.name)]:
        raise RuntimeError(f"the kernel calls what WebAssembly lacks: {', '.join(needed)}")
    return bytes(machine.emit_object(module))


def _is_portable(name: str) -> bool:
    return name.startswith("llvm.") and not name.startswith(("llvm.x86.", "llvm.aarch64."))


if __name__ == "__main__":
    sys.stdout.buffer.write(emit())
