"""A script that sets one volume of the book in a folder, so that typst's memory is given back when it ends."""

import sys
from pathlib import Path

import typst

if __name__ == "__main__":
    template, pdf, places = map(Path, sys.argv[1:])
    compiler = typst.Compiler(str(template), root=str(template.parent))
    compiler.compile(output=str(pdf))
    places.write_text(compiler.query("<places>", field="value", one=True), "utf-8")
