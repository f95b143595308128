"""A report as one HTML page, which loads nothing and runs no script."""

from html import escape

from battlecry.balance import charts
from battlecry.balance.report import Report
from battlecry.balance.sections import Row, Section, conclusion, headline, sections

_STYLE = """
:root { color-scheme: light dark; --ink: #23202e; --faint: #6b6678; --paper: #fbf8f1; --line: #e5dfd0;
  --band: #dcebd3; --mark: #34599c; --weak: #8a3fb0; --strong: #c2411d; }
@media (prefers-color-scheme: dark) { :root { --ink: #ece7dc; --faint: #a09aad; --paper: #1b1924; --line: #322f40;
  --band: #283c2c; --mark: #8db1f2; --weak: #d39bf2; --strong: #ff9068; } }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.45 system-ui, sans-serif;
  color: var(--ink); background: var(--paper); }
h2 { margin: 2.2rem 0 0; }
p { margin: .3rem 0 .7rem; }
a { color: var(--mark); margin-right: 1rem; }
section { overflow-x: auto; }
section p, thead { color: var(--faint); }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 0 .6rem; text-align: right; white-space: nowrap; }
th:first-child { text-align: left; white-space: normal; overflow-wrap: anywhere; min-width: 7rem; padding-left: 0; }
thead th { font-weight: 400; border-bottom: 1px solid var(--line); }
tbody tr:hover { background: var(--line); }
.chart { width: 1px; padding: 0; }
svg { display: block; }
text { fill: var(--faint); font-size: 11px; text-anchor: middle; }
.band { fill: var(--band); } .track { fill: var(--line); } .middle { fill: var(--faint); } .mark { fill: var(--mark); }
.unsure { --mark: var(--faint); }
.weak { --mark: var(--weak); color: var(--weak); } .strong { --mark: var(--strong); color: var(--strong); }
"""
_LEGEND = (
    "A dot is a win rate, its line the 95% confidence interval, and the shaded strip what counts as fair. "
    "<b class='strong'>Strong</b> and <b class='weak'>weak</b> lie wholly outside the strip; "
    "<b>unsure</b> needs more battles. A draw is no win."
)


def page(report: Report) -> str:
    parts = sections(report)
    links = " ".join(f'<a href="#s{number}">{escape(part.title)}</a>' for number, part in enumerate(parts))
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>Battle Cry: balance</title>\n<style>{_STYLE}</style>\n</head>\n<body>",
            f"<h1>Battle Cry: balance</h1>\n<p>{escape(headline(report))}</p>",
            f"<p><b>{escape(conclusion(report))}</b></p>\n<p>{_LEGEND}</p>\n<nav>{links}</nav>",
            *(_section(number, part) for number, part in enumerate(parts)),
            "</body>\n</html>\n",
        ]
    )


def _section(number: int, section: Section) -> str:
    bins = max(len(row.histogram) for row in section.rows)
    heads = "".join(f'<th scope="col">{escape(column.capitalize())}</th>' for column in section.columns)
    axis = charts.seconds_axis(bins) if bins else charts.percent_axis()
    rows = "\n".join(_row(row, _chart(section, row, bins)) for row in section.rows)
    return (
        f'<section id="s{number}">\n<h2>{escape(section.title)}</h2>\n<p>{escape(section.about)}</p>\n<table>\n'
        f'<thead><tr>{heads}<td class="chart">{axis}</td></tr></thead>\n<tbody>\n{rows}\n</tbody>\n</table>\n</section>'
    )


def _row(row: Row, chart: str) -> str:
    name, *others = map(escape, row.cells)
    kind = f' class="{row.rate["verdict"]}"' if row.rate else ""
    cells = "".join(f"<td>{cell}</td>" for cell in others)
    return f'<tr{kind}><th scope="row">{name}</th>{cells}<td class="chart">{chart}</td></tr>'


def _chart(section: Section, row: Row, bins: int) -> str:
    if row.rate and section.fair:
        return charts.whisker(row.rate, section.fair)
    return charts.histogram(row.histogram, bins) if row.histogram else charts.bar(row.share or 0)
