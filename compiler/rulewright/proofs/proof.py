"""What is proved of one view."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from propcache.api import cached_property

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.frozen import frozen
from rulewright.graph.failure import Failure
from rulewright.logic.statements import state
from rulewright.logic.theory import Theory
from rulewright.proofs.search import Verdicts
from rulewright.views.reasons import Reason
from rulewright.views.view import View

_MOST_STEPS = 100


@frozen(eq=False)
class Round:
    """The verdicts on a view as it stood at one time."""

    view: View
    theory: Theory
    verdicts: Verdicts
    effort: int

    def explain(self, options: Collection[str]) -> Mapping[str, Failure]:
        """Returns why each of these impossible options is so."""
        if self.verdicts.deadlock is not None:
            return dict.fromkeys(options, Failure("clash", state(self.verdicts.deadlock, self.view)))
        if not options:
            return {}
        from rulewright.proofs.tracing import trace  # late, since it brings networkx in

        return trace(options, self.theory, self.view, self.effort)


@frozen(eq=False)
class Proof:
    """A view is proved again each time that it loses something. `all` loses nothing, and so has one round."""

    rounds: Sequence[Round]
    survivors: View  # the same entries as `view`, without the work of explaining the rest
    diagnostics: Sequence[Diagnostic]  # met while making the view and its theories

    @property
    def first(self) -> Round:
        return self.rounds[0]

    @property
    def last(self) -> Round:
        return self.rounds[-1]

    @property
    def is_deadlocked(self) -> bool:
        """Whether there is no legal character at all."""
        return self.last.verdicts.deadlock is not None

    def is_obtainable(self, option: str) -> bool:
        """Or at least not shown to be impossible."""
        theory = self.last.theory
        is_offered = option in theory.requires or option in theory.ratings
        return is_offered and option not in self.last.verdicts.impossible

    @cached_property
    def failures(self) -> Mapping[str, Failure]:
        return {id: failure for one in self.rounds for id, failure in one.explain(one.verdicts.impossible).items()}

    @cached_property
    def view(self) -> View:
        """What the reader gets: nothing that cannot be taken, and a reason for each entry that is missing."""
        if self.survivors is self.first.view:
            return self.survivors
        reasons = {option: self._reason(option, failure) for option, failure in self.failures.items()}
        return replace(self.survivors, left_out={**self.survivors.left_out, **reasons})

    def links(self, id: str) -> list[Label]:
        """Returns why an entry is left out or impossible, step by step down to the root."""
        links: list[Label] = []
        seen: list[str] = []
        cause: str | None = id
        while cause and cause not in seen and len(seen) < _MOST_STEPS:
            seen.append(cause)
            is_unproved = cause in self.first.view.left_out  # its reason needs no explaining of failures
            if not is_unproved and (failure := self.failures.get(cause)):
                links += failure.links
                cause = next(iter(failure.causes), None)
            else:
                reason = (self.first.view if is_unproved else self.view).why_out(cause)
                links.append(Label(reason.span, reason.text))
                cause = reason.cause
        return list(dict.fromkeys(links))

    def _reason(self, option: str, failure: Failure) -> Reason:
        entry = self.survivors.everything[option]
        text = "; ".join(link.text for link in failure.links)
        if failure.form != "follows":
            text = f"no character can take {entry.name}" + (f": {text}" if text else "")
        return Reason(text, failure.links[0].span if failure.links else entry.span, next(iter(failure.causes), None))
