"""One build of a program under check, which runs in a process of its own."""

from __future__ import annotations

from bufferize.runtime import lowering
from bufferize.runtime.errors import NotRunnableError
from bufferize.runtime.executable import Executable, Observation
from bufferize.runtime.signature import Array, Signature, functions_of, public_functions, read_signature

COMPILE_TIMEOUT = 3600.0


class Build:
    """The child's side. The reference also checks its bounds, and notes which ops run."""

    def __init__(self, text: str, is_reference: bool) -> None:
        self._text = text
        self._is_reference = is_reference
        self._executable: Executable | None = None

    def signatures(self) -> tuple[list[Signature], dict[str, str]]:
        """Those of the public functions, and the cause for each function that cannot be called."""
        signatures, causes = [], {}
        with lowering.new_context():
            module = lowering.parse(self._text)
            functions = functions_of(module)
            for name in public_functions(module):
                try:
                    signatures.append(read_signature(functions[name]))
                except NotRunnableError as error:
                    causes[name] = str(error)
        return signatures, causes

    def compile(self, name: str) -> None:
        if self._executable is None or self._executable.signature.name != name:
            extras = self._is_reference
            self._executable = Executable(self._text, name, checked=True, traffic=False, bounds=extras, coverage=extras)

    def observe(self, values: list[Array], poison: int | None) -> Observation:
        """Runs the function that was compiled last."""
        executable = self._executable
        assert executable is not None
        if executable.has_state:
            self._executable = None  # Each run starts from the globals' initial values.
        return executable.observe(*values, poison=poison)
