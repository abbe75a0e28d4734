"""The protocol's requests, each answered by the compiler or by one of its tools."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from rulewright import __version__
from rulewright.base.diagnostics import Diagnostic, UsageError
from rulewright.base.resources import MANIFESTS
from rulewright.base.source import Span
from rulewright.game import Game
from rulewright.load import locate
from rulewright.load.packs import related_roots
from rulewright.lsp import completion, declared, navigation
from rulewright.lsp.context import rules_context, yaml_context
from rulewright.lsp.positions import Positions, path_of
from rulewright.lsp.session import Result, Session
from rulewright.resolve.names import Symbol
from rulewright.syntax.files import parse_file
from rulewright.tools.editing import TextEdit, declarations_of, is_yaml
from rulewright.tools.fixing import offered
from rulewright.tools.formatting import layout_edits
from rulewright.tools.measure_names import Measured
from rulewright.tools.renaming import rename
from rulewright.tools.spelling import name_in_yaml
from rulewright.tools.trial import Trial

server = LanguageServer("rulewright", __version__)
_sessions: dict[tuple[Path, ...], Session] = {}
_roots: dict[Path, tuple[Path, ...]] = {}  # for each pack, those that are checked together with it
_REQUEST_FAILED = -32803
_ITEM_KINDS = {
    "kind": types.CompletionItemKind.Class,
    "field": types.CompletionItemKind.Field,
    "value": types.CompletionItemKind.EnumMember,
    "name": types.CompletionItemKind.Reference,
    "word": types.CompletionItemKind.Keyword,
}


def _unsaved() -> dict[Path, str]:
    return {path_of(document.uri): document.source for document in server.workspace.text_documents.values()}


def _pack_of(uri: str) -> Path | None:
    path = path_of(uri)
    root = locate.enclosing_pack(path)
    return root if root and not any(part.startswith(".") for part in path.relative_to(root).parts) else None


def _refresh(uri: str, looks_again: bool = True) -> None:
    if (root := _pack_of(uri)) is None:
        return
    is_known = root in _roots and all(map(locate.manifest_in, _roots[root]))
    if looks_again or not is_known or path_of(uri).name.lower() in MANIFESTS:
        folders = [path_of(folder.uri) for folder in server.workspace.folders.values()] or [
            Path(server.workspace.root_path or root)
        ]
        together = tuple(related_roots(root, folders, _unsaved()))
        for outdated in [roots for roots in _sessions if roots != together and set(roots) & set(together)]:
            _sessions[outdated].close()
            _publish(_sessions.pop(outdated), [])
        _roots.update(dict.fromkeys(together, together))
    roots = _roots[root]
    if roots not in _sessions:
        _sessions[roots] = Session(
            _publish, lambda text: server.window_show_message(types.ShowMessageParams(types.MessageType.Error, text))
        )
    _sessions[roots].changed(list(roots), _unsaved())


def _session(uri: str) -> Session | None:
    return _sessions.get(_roots.get(root, ())) if (root := _pack_of(uri)) else None


async def _games(uri: str) -> list[Game]:
    session = _session(uri)
    return await session.current() if session else []


def _publish(session: Session, diagnostics: list[Diagnostic]) -> None:
    positions = Positions(server.workspace)
    by_file: dict[Path, list[types.Diagnostic]] = {path: [] for path in session.published}
    by_file |= {path: [] for path, document in positions.open.items() if _session(document.uri) is session}
    for found in diagnostics:
        by_file.setdefault(found.span.source.path, []).append(_diagnostic(found, positions))
    session.published = {path for path, found in by_file.items() if found}
    for path, shown in by_file.items():
        version = positions.open[path].version if path in positions.open else None
        server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(positions.uri(path), shown, version))


def _diagnostic(found: Diagnostic, positions: Positions) -> types.Diagnostic:
    related = (label for label in found.related[:30] if label.span.source.text)
    return types.Diagnostic(
        positions.range(found.span),
        "\n".join(filter(None, [found.message, found.label, *found.notes, found.help and f"help: {found.help}"])),
        types.DiagnosticSeverity.Error if found.severity == "error" else types.DiagnosticSeverity.Warning,
        found.code,
        source="rulewright",
        related_information=[
            types.DiagnosticRelatedInformation(positions.location(span), text) for span, text in related
        ],
    )


def _workspace_edit(edits: Iterable[TextEdit]) -> types.WorkspaceEdit:
    positions = Positions(server.workspace)
    changes: dict[str, list[types.TextEdit]] = defaultdict(list)
    for span, text in edits:
        changes[positions.uri(span.source.path)].append(types.TextEdit(positions.range(span), text))
    return types.WorkspaceEdit(changes=dict(changes))


async def _under_cursor(uri: str, position: types.Position) -> tuple[Symbol, Span, Game] | None:
    games = await _games(uri)
    return navigation.symbol_at(Positions(server.workspace).cursor(uri, position), games)


async def _declared(uri: str, position: types.Position) -> declared.Found | None:
    games, session = await _games(uri), _session(uri)
    game = next((game for game in games if game.world.pack.root == _pack_of(uri)), None)
    if game is None or session is None or path_of(uri).name.lower() in MANIFESTS:
        return None
    cursor = Positions(server.workspace).cursor(uri, position)
    return await session.in_turn(partial(declared.declared_under, cursor, game, game.prover.workspace.memo))


async def _renamable(uri: str, position: types.Position) -> tuple[Symbol | Measured, Span] | None:
    if entry := await _under_cursor(uri, position):
        return entry[0], entry[1]
    found = await _declared(uri, position)
    return (found.declared, found.span) if found and isinstance(found.declared, Measured) else None


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
async def _opened(
    params: types.DidOpenTextDocumentParams | types.DidSaveTextDocumentParams | types.DidCloseTextDocumentParams,
) -> None:
    _refresh(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
async def _changed(params: types.DidChangeTextDocumentParams) -> None:
    _refresh(params.text_document.uri, looks_again=False)


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
async def _changed_on_disk(params: types.DidChangeWatchedFilesParams) -> None:
    uris = [change.uri for change in params.changes if _session(change.uri)]
    if len(uris) < len(params.changes):  # a pack that an open one needs may have come or gone
        uris += server.workspace.text_documents
    for uri in {_pack_of(uri): uri for uri in uris}.values():
        _refresh(uri)


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=[":", " ", "[", "("]))
async def _complete(params: types.CompletionParams) -> list[types.CompletionItem]:
    uri = params.text_document.uri
    session = _session(uri)
    # Names change little from one key to the next, so the last reading will do, and spares the wait for a new one.
    games = session.games if session and session.games else await _games(uri)
    game = next((game for game in games if game.world.pack.root == _pack_of(uri)), None)
    positions = Positions(server.workspace)
    source, _, end = positions.cursor(uri, params.position)
    if game is None or source.path.name.lower() in MANIFESTS:
        return []
    context = (yaml_context if is_yaml(source) else rules_context)(source.text[:end])
    offers, length = completion.offers(context, game.names)
    replaced = positions.range(Span(source, end - length, end))
    is_whole = is_yaml(source) and length == len(context.typed)
    return [
        types.CompletionItem(
            offer.label,
            kind=_ITEM_KINDS[offer.form],
            detail=offer.detail,
            text_edit=types.TextEdit(
                replaced, name_in_yaml(offer.text) if is_whole and offer.form == "name" else offer.text
            ),
        )
        for offer in offers
    ]


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def _hover(params: types.HoverParams) -> types.Hover | None:
    found, session = await _under_cursor(params.text_document.uri, params.position), _session(params.text_document.uri)
    if found and session:
        symbol, span, game = found
        text = navigation.description(symbol, game, await session.views_of(game))
    elif other := await _declared(params.text_document.uri, params.position):
        span, text = other.span, declared.description(other.declared)
    else:
        return None
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text), Positions(server.workspace).range(span))


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
async def _definition(params: types.DefinitionParams) -> types.Location | None:
    if found := await _under_cursor(params.text_document.uri, params.position):
        symbol, _, game = found
        return Positions(server.workspace).location(game.names.span_of(symbol))
    other = await _declared(params.text_document.uri, params.position)
    return Positions(server.workspace).location(other.home) if other and other.home else None


@server.feature(types.TEXT_DOCUMENT_REFERENCES)
async def _references(params: types.ReferenceParams) -> list[types.Location]:
    if not (found := await _under_cursor(params.text_document.uri, params.position)):
        return []
    symbol, _, game = found
    declared_at = [game.names.span_of(symbol)] if params.context.include_declaration else []
    spans = navigation.references(symbol, await _games(params.text_document.uri))
    return list(map(Positions(server.workspace).location, [*declared_at, *spans]))


@server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)
async def _prepare_rename(params: types.PrepareRenameParams) -> types.PrepareRenamePlaceholder | None:
    found = await _renamable(params.text_document.uri, params.position)
    return found and types.PrepareRenamePlaceholder(Positions(server.workspace).range(found[1]), found[0].name)


@server.feature(types.TEXT_DOCUMENT_RENAME)
async def _rename(params: types.RenameParams) -> types.WorkspaceEdit | None:
    uri = params.text_document.uri
    found, session = await _renamable(uri, params.position), _session(uri)
    if not found or not session:
        return None
    edits = await _rewriting(session, partial(rename, found[0], params.new_name, await _games(uri), _unsaved()))
    return _workspace_edit(edit for in_file in edits.values() for edit in in_file)


@server.feature(
    types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix])
)
async def _quick_fixes(params: types.CodeActionParams) -> list[types.CodeAction]:
    uri = params.text_document.uri
    games, session, positions = await _games(uri), _session(uri), Positions(server.workspace)
    start, end = positions.cursor(uri, params.range.start), positions.cursor(uri, params.range.end)
    here = (
        found
        for found in (session.diagnostics if session else ())
        if (found.span.source.path, found.span.source.text) == (start.source.path, start.source.text)
    )
    touched = [found for found in here if found.span.start <= end.start and start.start <= found.span.end]
    fixes = await _rewriting(session, partial(offered, touched, games, _unsaved())) if session and touched else []
    return [
        types.CodeAction(
            fix.title,
            types.CodeActionKind.QuickFix,
            [_diagnostic(fix.diagnostic, positions)],
            is_preferred=fix.is_certain,
            edit=_workspace_edit(fix.edits),
        )
        for fix in fixes
    ]


@server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def _outline(params: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
    positions = Positions(server.workspace)
    path = path_of(params.text_document.uri)
    outline = []
    for found in parse_file(positions.source(path)).value if path.name.lower() not in MANIFESTS else ():
        name, body = found.name.span, found.body.span
        whole = Span(name.source, min(name.start, body.start), max(name.end, body.end))
        form = types.SymbolKind.Class if found.kind.text in ("kind", "record", "measure") else types.SymbolKind.Object
        outline += (
            [
                types.DocumentSymbol(
                    found.name.text, form, positions.range(whole), positions.range(name), found.kind.text
                )
            ]
            if found.name.text.strip()
            else []
        )
    return outline


@server.feature(types.TEXT_DOCUMENT_FORMATTING)
async def _format(params: types.DocumentFormattingParams) -> list[types.TextEdit]:
    uri = params.text_document.uri
    games, session, positions = await _games(uri), _session(uri), Positions(server.workspace)
    source = positions.source(path_of(uri))
    declarations = None if is_yaml(source) else declarations_of(source)
    edits = layout_edits(source, declarations) if declarations is not None else []
    if session:
        await _rewriting(session, partial(Trial.on(games, _unsaved()).refuse_new_meaning, {source: edits}))
    return [types.TextEdit(positions.range(span), text) for span, text in edits]


async def _rewriting(session: Session, job: Callable[[], Result]) -> Result:
    """Returns what a job that works out edits returns. If it refuses, so does the request."""
    unsaved = _unsaved()
    try:
        result = await session.in_turn(job)
    except UsageError as error:
        raise JsonRpcException(str(error), _REQUEST_FAILED) from None
    if _unsaved() != unsaved:
        raise JsonRpcException("the text was changed meanwhile", types.LSPErrorCodes.ContentModified)
    return result
