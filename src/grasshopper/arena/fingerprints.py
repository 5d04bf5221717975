"""What a bot's code is, in a few letters, so that a journal can tell when it has changed."""

import ast
import sys
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from grasshopper import bots

_OURS = Path(bots.__file__).parents[2]
_LIBRARY_FOLDERS = ("site-packages", "dist-packages")


def fingerprint(name: str) -> str:
    """Of a bot that has been loaded: its module, and what that imports of its own project and of this one."""
    start = f"{bots.__name__}.{name}" if name in bots.NAMES else name.rpartition(":")[0].removesuffix(".py")
    sources: dict[str, bytes] = {}
    waiting = [start]
    while waiting:
        module = waiting.pop()
        if module in sources or (path := _file_of(module, _root(module, start))) is None:
            continue
        tree = ast.parse(path.read_bytes())
        # Comments and layout change no move.
        sources[module] = ast.unparse(tree).encode(errors="replace")
        if (weights := path.with_suffix(".npz")).is_file():
            sources[module] += weights.read_bytes()
        waiting += _imports(tree, module if path.stem == "__init__" else module.rpartition(".")[0])
    return sha256(b"\0".join(sources[module] for module in sorted(sources))).hexdigest()[:16]


def _root(module: str, start: str) -> Path | None:
    """Where to look for `module`. Other people's libraries are not looked for."""
    package = module.partition(".")[0]
    if package == "grasshopper":
        return _OURS
    if (file := getattr(sys.modules.get(start), "__file__", None)) is None:
        return None
    root = Path(file).resolve().parents[start.count(".") + (Path(file).stem == "__init__")]
    return root if root.name not in _LIBRARY_FOLDERS or package == start.partition(".")[0] else None


def _file_of(module: str, root: Path | None) -> Path | None:
    stem = module.replace(".", "/")
    paths = (root / f"{stem}/__init__.py", root / f"{stem}.py") if root and stem else ()
    return next(filter(Path.is_file, paths), None)


def _imports(tree: ast.AST, package: str) -> Iterator[str]:
    """With some names that are no modules."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = package.rsplit(".", node.level - 1)[0] if node.level else ""
            yield (base := ".".join(filter(None, (above, node.module))))
            yield from (f"{base}.{each.name}".lstrip(".") for each in node.names)
