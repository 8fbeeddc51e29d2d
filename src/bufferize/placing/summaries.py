"""Sums a placed function up for its callers: what it does to each argument, and what each result may be."""

from ..conventions.base import LAYOUT
from ..program.facts import Motion
from ..program.graph import Op, Use
from ..program.positions import FOREVER
from ..program.summary import Outcome, Summary
from .ledger import AliasGroup, group_of
from .places import Place, PlaceIndex, Rigidity, Storage, rely_on
from .returns import Returns


class Summariser:
    def __init__(self, returns: Returns) -> None:
        self.returns, self.gate, self.draft = returns, returns.gate, returns.draft
        self.function, self.conventions = returns.function, returns.conventions
        self.donated: dict[int, int] = {}  # the argument that a result always is the whole of

    def summarise(self) -> Summary:
        function, conventions = self.function, self.conventions
        results = self._outcomes()
        reads, writes, flexible = 0, self.gate.written, 0
        for storage, number in self.returns.parameters.items():
            is_read, is_written = conventions.access(function, number) or (self._is_read(number), False)
            reads, writes = reads | is_read << number, writes | is_written << number
            takes_any_strides = storage.rigidity is Rigidity.FREE and LAYOUT not in function.input_marks[number]
            flexible |= (takes_any_strides and conventions.is_private(function)) << number
        motion = max(op.motion for block in function.blocks for op in block.ops)
        clobbers, has_effects = motion is Motion.BARRIER, motion is not Motion.FREE
        return Summary(
            reads, writes, self.gate.exposed, flexible, clobbers, has_effects, results, self.draft.source.pins
        )

    def _is_read(self, number: int) -> bool:
        return self.function.blocks[0].arguments[number] in self.gate.liveness.needed

    def _outcomes(self) -> tuple[Outcome, ...]:
        outcomes = list(self.conventions.optimistic_summary(self.function).results)
        for count, op in enumerate(self.function.returns):
            for number, outcome in self._outcomes_at(op).items():
                outcomes[number] = outcomes[number].join(outcome) if count else outcome
        if not self.returns.gives_results:
            return tuple(outcomes)
        self._find_donated()
        return tuple(map(self._as_given, range(len(outcomes)), outcomes))

    def _as_given(self, number: int, outcome: Outcome) -> Outcome:
        """A result that the caller owns is new, or else a donated argument."""
        given = Outcome(provided=outcome.provided, space=outcome.space)
        if number in self.donated:
            return given._replace(parameters=1 << self.donated[number], exactly=outcome.exactly)
        return given

    def _find_donated(self) -> None:
        for uses in zip(*(op.uses for op in self.function.returns), strict=True):
            whole, *others = {self._whole_argument(use) for use in uses}
            if whole is not None and not others and uses[0].number not in self.returns.outputs:
                self.donated[uses[0].number] = whole

    def _whole_argument(self, use: Use) -> int | None:
        place = self.draft.operand(use)[0]
        return self.returns.parameters.get(place.storage) if place.is_whole else None

    def _outcomes_at(self, op: Op) -> dict[int, Outcome]:
        outcomes = {}
        earlier: dict[AliasGroup, dict[Storage, PlaceIndex[int]]] = {}
        for use in op.uses:
            if use.number in self.returns.outputs:
                outcomes[use.number] = Outcome(provided=True, space=self.conventions.space(use.value.type))
                continue
            place, siblings = self.draft.operand(use)[0], 0
            if not self.returns.gives_results:
                relatives = earlier.setdefault(group_of(place.storage), {})
                siblings = self._siblings(place, relatives)
                relatives.setdefault(place.storage, PlaceIndex()).add(use.number, place)
            outcomes[use.number] = self._outcome(use, siblings)
        return outcomes

    def _siblings(self, place: Place, relatives: dict[Storage, PlaceIndex[int]]) -> int:
        """The earlier results that may overlap this one, as a bit mask."""
        return sum(
            1 << number
            for storage, index in relatives.items()
            for number in index.near(place if storage is place.storage else storage.whole)
            if self.gate.overlaps(place, [index.places[number]])
        )

    def _outcome(self, use: Use, siblings: int) -> Outcome:
        place, layout = self.draft.operand(use)
        storage, layouts = place.storage, self.returns.layouts
        is_exact = place is storage.whole and len(self.function.returns) == 1
        exactly = self._whole_argument(use) if is_exact else None
        keeps_identity = layouts == "infer" and exactly is None and layout is None
        if keeps_identity:
            rely_on(place, Rigidity.FIXED)
        return Outcome(
            storage.parameters,
            exactly,
            siblings=siblings,
            writable=place.is_writable and not self.gate.is_locked(place, FOREVER),
            foreign=storage.is_foreign,
            identity=keeps_identity or layouts == "identity",
            space=storage.space,
        )
