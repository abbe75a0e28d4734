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

#let ruled(heading, cells, widths: auto, size: 8.4pt) = {
  set text(size: size, hyphenate: false)
  set par(justify: false)
  table(
    columns: if widths == auto { heading.len() } else { widths },
    inset: (x: 4pt, y: 3.4pt),
    stroke: (x, y) => (bottom: 0.4pt + luma(205)),
    fill: (x, y) => if y == 0 { accent },
    table.header(..heading.map(title => text(white, weight: "bold", title))),
    ..cells.map(cell => if type(cell) == content and cell.func() == table.cell { cell } else { table.cell(breakable: false, cell) }),
  )
}

// No larger than its own size, its column, or half a page.
#let picture(path) = layout(room => {
  let size = measure(image(path))
  let scale = calc.min(0.75, room.width / size.width, 120mm / size.height)
  image(path, width: size.width * scale)
})

#let rich(nodes) = for node in nodes {
  if type(node) == str { node; continue }
  let (tag, target, children) = node
  let within(parent) = parent.at(2).filter(child => type(child) != str)
  if tag == "ul" { list(..within(node).map(item => rich(item.at(2)))) }
  else if tag == "ol" { enum(..within(node).map(item => rich(item.at(2)))) }
  else if tag == "table" {
    let rows = within(node).map(within).join().map(row => within(row).map(cell => rich(cell.at(2))))
    ruled(rows.first(), rows.slice(1).join(default: ()))
  }
  else if tag == "a" { link(if target.starts-with("#") { label(target.slice(1)) } else { target }, text(accent, rich(children))) }
  else if tag == "p" or tag == "pre" { parbreak(); rich(children); parbreak() }
  else if tag == "strong" { strong(rich(children)) }
  else if tag == "em" { emph(rich(children)) }
  else if tag == "s" { strike(rich(children)) }
  else if tag == "br" { linebreak() }
  else if tag == "hr" { line(length: 100%, stroke: 0.4pt + soft) }
  else if tag == "blockquote" { pad(left: 1em, emph(rich(children))) }
  else if tag == "img" { picture(target) }
  else if tag == "aside" { block(width: 100%, inset: 5pt, stroke: (paint: wary, dash: "dashed"), rich(children)) }
  else if tag.starts-with("h") {
    let place = if target != "" [#metadata(none)#label(target)]
    block(sticky: true, above: 1.1em, below: 0.55em, place + text(size: 1.09em, weight: "bold", rich(children)))
  }
  else { rich(children) }
}

#let anchor(entry) = [#metadata(none)#label(entry.anchor)]
#let mark(entry) = if entry.mark != "" { [ ] + box(text(wary, size: 7.6pt, weight: "bold", "(" + entry.mark + ")")) }
#let facts(entry) = entry.facts.map(((title, value)) => [#text(soft, weight: "bold", title + ":") #rich(value)]).join(text(soft)[ · ])

#let grids(entry) = for grid in entry.grids {
  block(breakable: grid.rows.len() > 9, {
    if grid.title != "" { block(sticky: true, below: 0.4em, text(size: 8.6pt, weight: "bold", grid.title)) }
    ruled(grid.heading, grid.rows.join(default: ()).map(rich), size: if grid.heading.len() > 6 { 7pt } else { 8.2pt })
  })
}

#let written-out(entry) = {
  block(breakable: entry.facts.len() > 14, above: 1.05em, below: 0.5em, width: 100%, {
    set par(spacing: 0.5em)
    anchor(entry)
    text(size: 10.4pt, weight: "bold", entry.name)
    mark(entry)
    if entry.page != "" { h(1fr); text(soft, size: 7.6pt, "rulebook " + entry.page) }
    parbreak()
    rich(entry.summary)
    if entry.facts != () { parbreak(); text(size: 8.5pt, facts(entry)) }
  })
  rich(entry.image)
  rich(entry.text)
  grids(entry)
  rich(entry.gm_text)
}

#let tabulated(shelf) = {
  let cells = ()
  for group in shelf.groups {
    if group.title != "" {
      cells.push(table.header(level: 2, table.cell(colspan: shelf.columns.len() + 1, fill: tint, strong(group.title))))
    }
    for entry in group.entries {
      let notes = (rich(entry.summary), facts(entry), rich(entry.image), rich(entry.text), rich(entry.gm_text)).filter(note => note != none).join[ ]
      let first = [#anchor(entry)#strong(entry.name)#mark(entry)#if notes != none [\ #text(size: 7.7pt, notes)]]
      cells += (first, ..entry.cells.map(rich)).map(cell => table.cell(breakable: false, cell))
    }
  }
  set text(size: 8.4pt, hyphenate: false)
  table(
    columns: (1fr, ..shelf.widths.map(letters => letters * 4.3pt + 9pt)),
    inset: (x: 4pt, y: 3.4pt),
    stroke: (x, y) => (bottom: 0.4pt + luma(205)),
    fill: (x, y) => if y == 0 { accent },
    table.header(..("Name", ..shelf.columns).map(title => text(white, weight: "bold", title))),
    ..cells,
  )
}

#show heading: set text(hyphenate: false)
#show heading.where(level: 1): it => place(top, float: true, scope: "parent", clearance: 7mm, block(
  width: 100%, inset: (top: 9mm, bottom: 3.5mm), stroke: (bottom: 1.6pt + accent), text(size: 27pt, weight: "regular", it.body),
))
#show heading.where(level: 2): it => block(sticky: true, above: 1.7em, below: 0.8em, text(accent, size: 15.5pt, weight: "regular", it.body))
#show heading.where(level: 3): it => block(
  sticky: true, width: 100%, fill: tint, inset: (x: 5pt, y: 4.5pt), above: 1.3em, below: 0.7em, text(size: 10.5pt, smallcaps(it.body)),
)

#page(fill: accent, margin: 22mm, {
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

#set page(
  margin: (x: 17mm, top: 19mm, bottom: 20mm),
  columns: 2,
  footer: context {
    let titles = query(heading.where(level: 1)).filter(it => it.location().page() <= here().page())
    set text(soft, size: 8.4pt)
    book.title
    if titles != () and titles.last().body != [#book.title] [ · #titles.last().body]
    h(1fr)
    text(accent, weight: "bold", counter(page).display())
  },
)

#heading(outlined: false)[Contents]
#show outline.entry.where(level: 1): set block(above: 1.2em)
#show outline.entry.where(level: 1): set text(accent, weight: "bold")
#outline(title: none, depth: 2, indent: 0.9em)
#place(bottom, float: true, scope: "parent", text(soft, size: 8pt, book.notices.join(parbreak())))

#for section in book.sections {
  let is-wide(shelf) = shelf.columns != ()
  let (wide, narrow) = (section.shelves.filter(is-wide), section.shelves.filter(shelf => not is-wide(shelf)))
  let has-prose = section.chapters != () or narrow != ()
  if has-prose {
    page({
      heading(section.title)
      for chapter in section.chapters {
        heading(level: 2, chapter.name)
        anchor(chapter)
        mark(chapter)
        rich(chapter.image)
        set par(justify: true)
        rich(chapter.text)
        rich(chapter.gm_text)
      }
      for shelf in narrow {
        heading(level: 2, shelf.title)
        rich(shelf.about)
        for group in shelf.groups {
          if group.title != "" { heading(level: 3, group.title) }
          group.entries.map(written-out).join()
        }
      }
    })
  }
  if wide != () {
    page(columns: 1, {
      if not has-prose { heading(section.title) }
      for shelf in wide {
        heading(level: 2, shelf.title)
        block(sticky: true, rich(shelf.about))
        tabulated(shelf)
      }
    })
  }
}

#page(columns: 4, {
  heading[Index]
  set text(size: 7.8pt, hyphenate: false)
  set par(spacing: 0.45em, leading: 0.4em, hanging-indent: 0.8em)
  let letter = ""
  for (initial, name, target) in book.index {
    if initial != letter { block(sticky: true, above: 1.1em, below: 0.5em, text(accent, size: 11pt, weight: "bold", initial)) }
    letter = initial
    par(link(label(target))[#name#h(1fr)~#context text(soft, str(locate(label(target)).page()))])
  }
})
