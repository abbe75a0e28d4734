#let book = json("book.json")
#let accent = rgb(book.accent)
#let tint = accent.lighten(91%)
#let wary = rgb("#8a5a00")
#let soft = luma(85)

#set document(title: book.title + ": " + book.audience, date: none)
#set text(font: "Libertinus Serif", size: 9.6pt, lang: "en", hyphenate: true)
#set par(leading: 0.52em, spacing: 0.75em)
#set list(indent: 0.3em, marker: text(accent)[•])
#set columns(gutter: 7mm)

// No larger than its own size, its column, or half a page.
#let picture(path) = layout(room => {
  let size = measure(image(path))
  let scale = calc.min(0.75, room.width / size.width, 120mm / size.height)
  image(path, width: size.width * scale)
})

// A long book is set a volume at a time. `book.pages` then says where the anchors of other volumes are.
#let is-volume = book.pages != none
#let anchor(name) = if name != "" [#metadata(name)#label(name)]
#let link-to(name, body) = link(if is-volume { "handbook:" + name } else { label(name) }, body)
#let page-of(name) = if is-volume { str(book.pages.at(name, default: 1000)) } else { context str(locate(label(name)).page()) }
#let mark(words) = if words != "" { text(wary, size: 7.6pt, weight: "bold", " (" + words + ")") }

#let ruled(shares, rows, rich) = {
  set text(size: 8.2pt, hyphenate: false)
  set par(justify: false)
  let shares = shares.split().map(share => float(share) * 100%)
  let cells(row) = if row.at(0) == "group" {
    (table.header(level: 2, table.cell(colspan: shares.len(), fill: tint, strong(rich(row.at(2))))),)
  } else {
    row.at(2).map(cell => table.cell(breakable: row.at(1) == "tall", rich(cell.at(2))))
  }
  table(
    columns: shares,
    inset: (x: 4pt, y: 3.4pt),
    stroke: (x, y) => (bottom: 0.4pt + luma(205)),
    fill: (x, y) => if y == 0 { accent },
    table.header(..rows.first().at(2).map(cell => text(white, weight: "bold", rich(cell.at(2))))),
    ..rows.slice(1).map(cells).flatten(),
  )
}

#let rich(nodes) = for node in nodes {
  if type(node) == str { node; continue }
  let (tag, attribute, children) = node
  let items() = children.filter(child => type(child) != str).map(item => rich(item.at(2)))
  if tag == "a" {
    let words = text(accent, rich(children))
    if attribute.starts-with("#") { link-to(attribute.slice(1), words) } else { link(attribute, words) }
  }
  else if tag == "p" { parbreak(); rich(children); parbreak() }
  else if tag == "facts" { parbreak(); text(size: 0.89em, rich(children)); parbreak() }
  else if tag == "label" { text(soft, weight: "bold", rich(children)) }
  else if tag == "name" { anchor(attribute); strong(rich(children)) }
  else if tag == "mark" { mark(children.first()) }
  else if tag == "notes" { set par(spacing: 0.52em); text(size: 7.9pt, rich(children)) }
  else if tag == "strong" { strong(rich(children)) }
  else if tag == "em" { emph(rich(children)) }
  else if tag == "s" { strike(rich(children)) }
  else if tag == "br" { linebreak() }
  else if tag == "ul" { list(..items()) }
  else if tag == "ol" { enum(start: if attribute == "" { 1 } else { int(attribute) }, ..items()) }
  else if tag == "table" { ruled(attribute, children, rich) }
  else if tag == "caption" { block(sticky: true, below: 0.4em, text(size: 8.6pt, weight: "bold", rich(children))) }
  else if tag == "whole" { block(breakable: false, width: 100%, rich(children)) }
  else if tag == "pre" { set par(justify: false); block(text(font: "DejaVu Sans Mono", size: 0.8em, rich(children))) }
  else if tag == "hr" { line(length: 100%, stroke: 0.4pt + soft) }
  else if tag == "blockquote" { pad(left: 1em, emph(rich(children))) }
  else if tag == "img" { picture(attribute) }
  else if tag == "aside" { block(width: 100%, inset: 5pt, stroke: (paint: wary, dash: "dashed"), rich(children)) }
  else if tag.starts-with("h") {
    block(sticky: true, above: 1.1em, below: 0.55em, anchor(attribute) + text(size: 1.09em, weight: "bold", rich(children)))
  }
  else { rich(children) }
}

#let written-out(entry) = {
  let title = {
    anchor(entry.anchor)
    text(size: 10.4pt, weight: "bold", entry.name)
    mark(entry.mark)
    if entry.page != "" { h(1fr); text(soft, size: 7.6pt, "rulebook " + entry.page) }
  }
  let head = { set par(spacing: 0.5em); rich(entry.head) }
  if entry.is_head_short and entry.head != () {
    block(breakable: false, above: 1.05em, below: 0.5em, width: 100%, { set par(spacing: 0.5em); par(title); head })
  } else {
    block(sticky: entry.head + entry.body != (), above: 1.05em, below: 0.5em, width: 100%, title)
    head
  }
  rich(entry.body)
}

#let boxes(count) = range(count).chunks(5).map(five => box(
  stack(dir: ltr, spacing: 0.25em, ..five.map(_ => square(size: 1.05em, stroke: 0.5pt + soft))),
)).join(h(0.7em, weak: true))

#let sheet-line(line) = block(
  width: 100%, breakable: line.is_long, spacing: 0pt, inset: (y: 0.36em), stroke: (bottom: 0.3pt + luma(205)), {
    set par(spacing: 0.45em, leading: 0.42em)
    if line.name != () {
      block(sticky: line.is_long, width: 100%, spacing: 0.45em, strong({ rich(line.name); h(0.6em); h(1fr); rich(line.value) }))
    }
    if line.boxes > 0 { par(boxes(line.boxes)) }
    else if line.is_tracker { rect(width: 100%, height: 1.6em, stroke: 0.5pt + soft) }
    text(size: 0.92em, rich(line.notes))
  },
)

#let sheet-body(character, size) = {
  set text(size: size)
  rich(character.summary)
  for part in character.parts {
    if part.heading != "" {
      block(
        sticky: true, width: 100%, fill: tint, inset: 0.4em, above: 0.9em, below: 0.1em,
        text(size: 1.1em, weight: "bold", smallcaps(part.heading)),
      )
    }
    part.lines.map(sheet-line).join()
  }
  v(1em)
  rich(character.story)
}

// In the largest type that keeps it to one page, or else to two. Nothing is cut from one that needs still more.
#let sheet(character, above) = page(columns: 3, {
  above
  place(top, float: true, scope: "parent", clearance: 4mm, block(
    width: 100%, inset: (bottom: 2.5mm), stroke: (bottom: 1pt + accent),
    { anchor(character.anchor); text(size: 19pt, hyphenate: false, character.name); mark(character.mark) },
  ))
  let (column, first-page, second-page) = (54mm, if above == none { 690mm } else { 570mm }, 740mm)
  context {
    let fits(size, room) = measure(sheet-body(character, size), width: column).height <= room
    let on-one = (9pt, 8pt).find(size => fits(size, first-page))
    let on-two() = (9pt, 8pt, 7.4pt).find(size => fits(size, first-page + second-page))
    sheet-body(character, (on-one, if on-one == none { on-two() }, 6.8pt).find(size => size != none))
  }
})

#show heading: set text(hyphenate: false)
#show heading.where(level: 1): it => place(top, float: true, scope: "parent", clearance: 7mm, block(
  width: 100%, inset: (top: 9mm, bottom: 3.5mm), stroke: (bottom: 1.6pt + accent), text(size: 27pt, weight: "regular", it.body),
))
#show heading.where(level: 2): it => block(sticky: true, above: 1.7em, below: 0.8em, text(accent, size: 15.5pt, weight: "regular", it.body))
#show heading.where(level: 3): it => block(
  sticky: true, width: 100%, fill: tint, inset: (x: 5pt, y: 4.5pt), above: 1.3em, below: 0.7em, text(size: 10.5pt, smallcaps(it.body)),
)

#let cover = page(fill: accent, margin: 22mm, {
  set text(white, hyphenate: false)
  place(rect(width: 100%, height: 100%, outset: 9mm, stroke: 1.4pt + white))
  place(rect(width: 100%, height: 100%, outset: 7mm, stroke: 0.4pt + white))
  set align(center)
  v(1fr)
  text(size: 13pt, tracking: 0.16em, upper(book.game))
  block(above: 13mm, below: 12mm, par(leading: 0.35em, text(size: 46pt, book.title)))
  stack(dir: ltr, spacing: 4mm, ..range(3).map(_ => rotate(45deg, square(size: 2.2mm, fill: white))))
  show link: it => it.body
  show text: set text(white)
  block(width: 78%, above: 12mm, text(size: 12.5pt, style: "italic", rich(book.summary)))
  v(1.5fr)
  text(size: 14pt, tracking: 0.2em, upper(book.audience))
})

#if "front" in book.has { cover }

#set page(
  margin: (x: 17mm, top: 19mm, bottom: 20mm),
  columns: 2,
  footer: context {
    let titles = query(heading.where(level: 1)).filter(it => it.location().page() <= here().page())
    let section = if titles == () [#book.section] else { titles.last().body }
    set text(soft, size: 8.4pt)
    book.title
    if section != [#book.title] [ · #section]
    h(1fr)
    text(accent, weight: "bold", str(book.first_page - 1 + here().page()))
  },
)

#if "front" in book.has {
  page({
    heading(outlined: false)[Contents]
    for line in book.contents {
      let words = link-to(line.anchor)[#line.title #box(width: 1fr, repeat(gap: 0.15em)[.])~#page-of(line.anchor)]
      if line.level == 1 { block(above: 1.2em, below: 0.52em, sticky: true, text(accent, weight: "bold", words)) }
      else { block(spacing: 0.52em, inset: (left: 0.9em), words) }
    }
    rich(book.gm_text)
    place(bottom, float: true, scope: "parent", text(soft, size: 8pt, book.notices.join(parbreak())))
  })
}

// Its anchor follows it, so as to be on the page that it is on.
#let titled(piece) = {
  heading(level: piece.level, piece.title)
  if piece.level == 1 { anchor(piece.anchor) } else { block(sticky: true, spacing: 0pt, anchor(piece.anchor)) }
}

#let sheets(pieces) = {
  let above = none
  for (sort, piece) in pieces {
    if sort == "Heading" {
      above += if piece.level == 1 { titled(piece) } else {
        place(top, float: true, scope: "parent", clearance: 4mm, block(width: 100%, titled(piece)))
      }
    } else {
      if piece.preface != () { page(above + rich(piece.preface)); above = none }
      sheet(piece, above)
      above = none
    }
  }
}

#for run in book.runs {
  if run.columns == 3 { sheets(run.pieces); continue }
  page(columns: run.columns, for (sort, piece) in run.pieces {
    if sort == "Heading" { titled(piece) }
    else if sort == "Article" { written-out(piece) }
    else { set par(justify: piece.is_justified); rich(piece.content) }
  })
}

#if "index" in book.has {
  page(columns: 4, {
    titled((level: 1, title: "Index", anchor: "index"))
    set text(size: 7.8pt, hyphenate: false)
    set par(spacing: 0.45em, leading: 0.4em, hanging-indent: 0.8em)
    let letter = ""
    for (initial, name, target) in book.index {
      if initial != letter { block(sticky: true, above: 1.1em, below: 0.5em, text(accent, size: 11pt, weight: "bold", initial)) }
      letter = initial
      par(link-to(target)[#name#h(1fr)~#text(soft, page-of(target))])
    }
  })
}

#if is-volume {
  context {
    let anchors = query(metadata).filter(it => type(it.value) == str).map(it => {
      let (page, x, y) = it.location().position()
      (it.value, book.first_page - 1 + page, x.pt(), y.pt())
    })
    [#metadata((anchors: anchors, next_page: book.first_page + counter(page).final().first()))<places>]
  }
}
