"""Pictures that cannot be shown."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import shortened
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.checks.written_prose import written_prose
from rulewright.model.pictures import NoPicture


@check(Needs.ALL, ["missing-image", "unusable-image"])
def faulty_pictures(evidence: Evidence) -> Iterator[Diagnostic]:
    for owner, text in written_prose(evidence.pack, evidence.memo):
        for picture in text.pictures:
            if isinstance(picture.file, NoPicture):
                path = picture.written if picture.written == text.value else picture.written[1:-1]
                code = "missing-image" if picture.file.is_missing else "unusable-image"
                message = f"{shortened(path)} {picture.file.reason}"
                yield Diagnostic(code, message, picture.span, picture.file.help, severity="warning", entry=owner)
