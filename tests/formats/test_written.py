"""Machines in notes and READMEs: grids, δ lines, and rows amid prose."""

import json
import re
import shlex

import pytest

import mubc
from mubc.wording import Message
from tests.formats.cases import each_case, error, outcome, sentences, warning
from tests.helpers import SHARED, cli, read, write
from tests.support.golden import assert_golden

# Each of these turns every a into A, and accepts a word that ends in b.
RULES = [each.split() for each in ("0 a 0 A R", "0 b 1 b R", "1 a 0 A R", "1 b 1 b R", "1 _ 2 _ L")]


def lines(line="δ(q{q}, {r}) = (q{n}, {w}, {m})", blank="_"):
    return "".join(
        line.format(q=q, r=r.replace("_", blank), n=n, w=w.replace("_", blank), m=m) + "\n"
        for q, r, n, w, m in RULES
    )


def grid(cell="({n}, {w}, {m})", row="| {} | {} | {} | {} |", heads="→q0 q1 *q2", none="-"):
    """The rows of a grid whose columns are a, b and the blank."""
    cells = {(int(q), r): cell.format(n=f"q{n}", w=w, m=m) for q, r, n, w, m in RULES}
    return "".join(
        row.format(head.replace("~", " "), *(cells.get((at, r), none) for r in "ab_")) + "\n"
        for at, head in enumerate(heads.split())
    )


F = "F = {q2}\n"
DELTA = F + lines()
TOP = "| State | a | b | _ |\n|---|---|---|---|\n"
GRID = TOP + grid()
ROWS = "| Desde | Lee | Escribe | Mov. | Hacia |\n|-|-|-|-|-|\n"
ROW = "| q{q} | {r} | {w} | {m} | q{n} |"
PROSE = (
    "machine for words\nTable: below\nInput: a word\nInitial state\nStart: anywhere\n"
    "the head moves right now\n\n"
)
EXAMPLES = "\n| Input | Result |\n|---|---|\n| ab | yes |\n\n```sh\nrun ab -> Ab\n```\n"

SPELLINGS = [
    DELTA,
    GRID,
    "<!-- notes -->\n" + PROSE + GRID + EXAMPLES,
    PROSE + "δ(q, x) = (p, y, D) means that it goes to p.\n\n" + DELTA + EXAMPLES,
    PROSE + F + "\n" + ROWS + lines(ROW) + EXAMPLES,
    "F (the final states): {q2}\n" + lines(),
    F + "\n" + ROWS + "\n\n".join(reversed(lines(ROW).splitlines())) + "\n" + "start: q0",
    "Accept states: q2\n\n```\n" + lines() + "```\n",
    F + lines("- `delta(q{q},{r})=(q{n},{w},{m})` (a remark, of sorts)"),
    F + lines("δ(q{q}, {r}) = (q{n}, {w}, {m}) (saw it, keep count, go on)"),
    F + lines("1. d(q{q},{r}) = (q{n},{w},{m}) // a remark"),
    F + lines("δ(q{q}, {r}) → ({w}, {m}, q{n}) bare words"),
    F + "Z = $\nI = q0\n" + lines(blank="$"),
    "Estados finales: {q2}\nSímbolo blanco: !\n" + lines(blank="!"),
    "$F = \\{q_2\\}$\n" + lines("$\\delta(q_{q}, {r}) = (q_{{{n}}}, {w}, {m})$", "\\square"),
    F + lines("\\delta(q_{q}, {r}) &= (q_{n}, {w}, {m}),\\quad", "\\sqcup").replace("d\n", "d ", 1),
    F + lines("δ(q{q}, {r}) = {{ (q{n}, {w}, {m}) }}") + "δ(q0, _) = ∅\n",
    F + lines("### Step\nδ(q{q}, {r}) = (q{n}, {w}, {m})"),
    "M = ({q0, q1, q2}, {a, b}, {a, b, A, B}, δ, q0, B, {q2})\n" + lines(blank="B"),
    TOP + grid("{n};{w};{m}", heads="->~q0 q1 \\*q2", none="—"),
    TOP + grid("{w} {m} {n}", heads="q0,N q1,N q2,F", none=""),
    TOP + grid(heads="**q0**~(start) **q1** q2~(accept)"),
    F + "\n" + TOP.replace("State | a", "$\\large{\\delta}$ | lê `a`") + grid(heads="q0 q1"),
    TOP.replace("State | a", "State \\ Symbol | Input Symbol: a") + grid("${n},{w},{m}$"),
    GRID.replace("| q1 | (q0, A, R) | (q1,", "\n| q1 | (q0, A, R) | (self,"),
    "   | a | b | _\n" + grid("{n},{w},{m}", "{} | {} | {} | {}", ">~q0 q1 *q2"),
    "    a    b    _\n" + grid(row="{}  {}  {}  {}"),
    "\ta\tb\t_\n" + grid(row="{}\t{}\t{}\t{}", none=""),
    ",a,b,_\n" + grid('"{w}, {m}, {n}"', "{},{},{},{}", none=""),
    F + "\n| | q0 | q1 |\n|-|-|-|\n| a | q0,A,R | q0,A,R |\n| b | q1,b,R | q1,b,R |\n|_|-|q2,_,L|",
    F + "\n" + ROWS + lines(ROW).replace("| q1 | b", "| | b").replace("R |", "R (1) |"),
    F
    + "\n"
    + ROWS
    + lines(ROW).replace("q1 | b | b", "q1 | any symbol | unchanged").replace("q2", "q2 (end)"),
    F + lines("(q{q}, {r}) -> (q{n}, {w}, {m})").replace("\n", "   ", 2),
    F + lines("- `(q{q}, {r}) = (q{n}, {w}, {m})`").replace("q0", "begin"),
    F + lines("(q{q},{r}) → ({w},{m},q{n})"),
    F + "δ = {" + lines().replace("\n", ", ").rstrip(", ") + "}",
    DELTA + "δ(q0, c) = (q_reject) a stranger\n",
    DELTA + "Since δ(q0, _) is undefined, n = 0 is rejected.\n",
    "$Q_{accept} = q_2 \\in Q$\n" + lines(),
    "M = ({q0, q1, q2}, {a, b, A, _(blank)}, q0, {q2}, δ) with:\n" + lines(),
    "- q0: estado inicial\n- q1: final check\n- **q2**: estado de aceitação ✓\n" + lines(),
    "- q1 is the final state (of the scan)\n- q2 (accepting)\n" + lines(),
    "| Part | Value |\n|-|-|\n| **F** (final states) | `{q2}` |\n\n" + ROWS + lines(ROW),
    "$M_{+} = (\\{q0, q1, q2\\}, \\{a, b\\}, \\delta, q0, \\{q2\\})$\n" + lines(),
    F + "\n" + ROWS.replace("Mov. | Hacia", "Se mueve | Pasa a") + lines(ROW),
    F + "\n" + ROWS + lines(ROW).replace("L |", "L *(at last)* |") + "| q0 | _ | — | — | — |",
    F + "\n" + ROWS + lines(ROW).replace("q1 | _ | _ | L", "q1 | _ (blank) | — | —"),
    ROWS + lines(ROW).replace("q2", "q2 (accept)"),
    F + "\n" + ROWS + "|q0, q1|a|A|R|q0|\n|q0/q1|b|b|R|q1|\n|q1|_|_|L|q2|",
    F + "\n" + ROWS + "|q0|a/b|A/b|R|q0/q1|\n|q1|a|A|R|q0|\n|q1|b|same|R|same|\n|q1|_|_|L|q2|",
    TOP.replace("a | b | _", "Input a | Marker b | Blank symbol _")
    + grid(heads="q0 q1 $q_2^*$", none="- // none"),
    TOP + grid("{w}{m}{n}"),
    GRID + "\n| Step | Tape | Rule |\n|-|-|-|\n| 1 | q0 a b | (q0, A, R) |\n",
    GRID + "\n| n | Tape | Idea |\n|-|-|-|\n| 1 | ab | Skip 1, move on |\n",
    TOP.replace("| a |", "| Tape symbol a |") + grid(),
    "States: q0, q1, q2 (accept), qr (reject)\n" + lines(),
    F + "\n" + ROWS + lines(ROW, blank="''"),
    F + "\n" + ROWS + lines(ROW.replace("q{q}", "\\(q_{q}\\)")),
    "| States | q0 (first), q1 |\n|-|-|\n| Symbols | 0, 1, B |\n| Tape | any word |\n\n" + GRID,
    F + "- $\\#$: Blank symbol\n" + lines(blank="#"),
    "Let F = {q2}.\n" + lines("δ(q{q}, {r}) = ⟨q{n}, {w}, {m}⟩"),
    "Accepting states:\n- q2\n\n" + lines("δ(q{q}, {r}) = [q{n}, {w}, {m}]"),
    "- q2: the word ended in b (final)\n" + lines("δ({r}, q{q}) = ({w}, q{n}, {m})"),
    "| Final states | q2 |\n|-|-|\n\n" + TOP + grid("⟨{n}, {w}, {m}⟩", heads="q0 q1"),
    F + "\n" + ROWS + lines(ROW.replace("q{n}", "→ q{n}")),
    *(
        F + lines(f"δ(q{{q}}, {{r}}) = {a}q{{n}}, {{w}}, {{m}}{b}")
        for a, b in ("<>", "\u2329\u232a")
    ),
    F + "δ(q_old, s_read) → (q_new, s_written, d_move)\n" + lines(),
    F + "Símbolos: a, b, $ (blanco)\n" + lines(blank="$"),
    DELTA + "* δ(q0, [a]b) → δ(q0, A[b])\n",
    "| Input | Result | Reason |\n|-|-|-|\n| ab | yes | w = b |\n\n" + GRID,
    F
    + "\n| État | Lu | Écrit | Mouvement | État suivant |\n|-|-|-|-|-|\n"
    + lines(ROW).replace("b | b", "b | (idem)"),
    lines().replace("L)", "L)   q2 = final"),
    F + "\n" + TOP.replace("_", "Blank `B`") + grid(heads="q0 q1").replace("_", "B"),
    F + "\n" + ROWS + lines(ROW).replace("b | b", "b | —"),
    F + "\n| Estado | Símbolo | Transição |\n|-|-|-|\n" + lines("|q{q}|{r}|(q{n}, {w}, {m}) ; x|"),
    "- In state q0, the head reads each symbol and guesses whether the current position is the "
    "start of it.\n$$\\delta: Q \\times \\Gamma \\rightarrow P(Q \\times \\Gamma "
    "\\times \\{L, R\\})$$\nIt enters q2 (accept).\n" + DELTA,
    "add\nq0,q1\na,b\na,b,A,_\nq0\nq2\nqr\n" + lines("q{q},{r},q{n},{w},{m}"),
    "tr\n" + lines("{q} {r} {w} {m} {n}") + "acc\n2\nmax\n100\nrun\nab\nba\n",
]


@pytest.mark.parametrize("text", SPELLINGS, ids=range(len(SPELLINGS)))
def test_each_spelling_is_the_same_machine(text):
    assert outcome(text, "aab") == (4, "accept", "AAb")
    assert outcome(text, "ba") == (2, "reject", "bA")


@pytest.mark.parametrize(
    "rule",
    [
        "δ(q0, 0/1) = (q0, 0/1, R)",
        "δ(q0, x) = (q0, x, R) for all x ∈ {0, 1}",
        "Σ = {0, 1}\nδ(q0, x) = (q0, x, R), x ∈ Σ",
        "$\\delta(q_0, a) = (q_0, a, R) \\quad \\text{para todo }a\\in\\{0,1\\}$",
        "δ(q0, any) = (q0, same, R)",
        ROWS + '| q0 | "0" or "1" | "0" or "1" | R | q0 |\n',
    ],
)
def test_one_line_may_stand_for_several_rules(rule):
    assert outcome(rule + "\nδ(q0, _) = (end, 1, S)", "10") == (3, "end", "101")


@pytest.mark.parametrize(
    "text",
    [
        F + "δ(q0, a) = {(q0, a, R), (q1, a, R)}\nδ(q1, _) = (q2, _, S)",
        TOP + "| q0 | q0,a,R **\\|** q1,a,R | | |\n| q1 | | | q2,_,S |\n| *q2 | (aceita) | | |",
    ],
)
def test_rival_rules_are_choices_where_states_accept(text):
    assert outcome(text, "aaa") == (4, "accept", "aaa")


@pytest.mark.parametrize("head", ["{}", "Input symbol: {}"])
def test_a_busy_beaver_may_have_its_cells_run_together(head):
    top = f"| | {head.format(0)} | {head.format(1)} |\n|-|-|-|\n"
    text = "blank: 0\n\n" + top + "| A | 1RB | 1LB |\n| B | 1LA | 1RH |"
    assert outcome(text, "") == (6, "H", "1111")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("final: done\nq0,a,b,R,done", (1, "done", "b")),
        ("# accept: q0\naccept: none\nq0,a,b,R,done", (1, "done", "b")),
        ("F = {done}\nq0,a,b,R,done", (1, "accept", "b")),
        ("final: q1\nq0,a,b,R,q1", (1, "accept", "b")),
        ("q0,a,*,S,q1\nq1,*,*,R,done", (2, "done", "*")),
        ("q0,a,digit,S,q1\nq1,digit,b,R,done", (2, "done", "b")),
        ("q0,a,a,S,any\nany,a,a,S,q1/q2\nq1/q2,a,b,R,done", (3, "done", "b")),
    ],
)
def test_a_plain_table_keeps_its_names_unless_states_accept(text, expected):
    assert outcome(f"blank: _\nstate,read,write,move,next\n{text}", "a") == expected


@pytest.mark.parametrize("symbol", ["*", "digit"])
def test_naming_the_format_makes_a_likely_wildcard_a_symbol(symbol):
    text = f"state,read,write,move,next\nq0,_,_,R,q1\nq1,{symbol},{symbol},R,done"
    with pytest.raises(mubc.MubcError):
        read(text)
    assert read(text, format="table").symbols == ("_", symbol)


def test_no_row_of_three_cells_is_lost():
    text = "| State | Symbol | Action |\n|-|-|-|\n| q0 | a | (q1, b, R) |\n| q1 | _ | accept |"
    assert outcome(text, "a") == (2, "accept", "b")


def test_the_alphabets_may_leave_b_for_the_blank():
    text = "Σ = {1}\nΓ = {1, B}\nδ(q0, 1) = (q0, 1, R)\nδ(q0, B) = (end, 1, S)"
    assert outcome(text, "1") == (2, "end", "11")


def test_the_tape_alphabet_may_name_a_blank_that_no_rule_has():
    assert outcome("Γ = {a, ⊔}\n" + F + "δ(q0, a) = (q2, a, R)", "a") == (1, "accept", "a")


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("q0 1 q0 2 R\nq0 2 q0 1 R\nq0 0 end 0 L\n", "--blank 0"),
        ("δ(qS, a) = (q0, a, R)\n" + lines(), "--start qS"),
        ("δ(ql, _) = (q2, _, R)\n" + lines(), "--start q0"),
    ],
)
def test_a_hint_guesses_the_likelier_value(text, option):
    assert option in cli("run", write("m.txt", text)).err


@pytest.mark.parametrize(
    "declared",
    [
        "Accepting state: q2\nNon-accepting state: q3",
        "Estados finales: q2\nEstados no finales: q3",
        "Estado de aceptación: q2\nEstado de no aceptación: q3",
        "Final states: q2 (accept), q3 (reject)",
        "Estados finales: q2 (acepta), q3 (rechaza)",
        "Final states: q2, q3\nReject: q3",
        "Final states: q2, q3\nAccept: q2",
        "Accept state: q2; reject state: q3",
        "Accept: q2, Reject: q3",
        "q_accept: q2",
        "Final state - q2",
        "F = {q2}\nThe non-final state (q3) ends it too.",
    ],
)
def test_a_state_accepts_only_if_nothing_says_otherwise(declared):
    text = f"{declared}\n{lines()}δ(q0, _) = (q3, _, S)"
    assert [outcome(text, word)[1] for word in ("b", "a")] == ["accept", "reject"]


def test_a_final_state_that_is_said_to_reject_does_not_accept():
    text = "- q2: final state (rejects)\n" + lines()
    assert outcome(text, "b") == (2, "q2", "b")


def test_no_columns_are_suggested_for_the_sake_of_a_stray_line():
    text = "| state | on 0 | on 1 |\n|-|-|-|\n| A | go | stop |\n\nstate read 0 read 1\n"
    assert "--columns" not in cli("run", write("m.md", text), "--format", "table").err


TWO = f"# One\n\n{DELTA}\n# Two\n\nF = {{q1}}\n\n{TOP}| q0 | q1,b,R | - | q0,_,L |\n"


def test_the_start_picks_one_of_several_machines():
    path = write("two.md", TWO)
    assert mubc.run(mubc.load(path, start="1:"), input="a").outcome == "reject"
    assert mubc.run(mubc.load(path, start="2:q0"), input="a").outcome == "accept"


@pytest.mark.parametrize(
    "text", [TWO, lines(blank="!"), TWO.replace("_", "#"), lines("q{q} {r} {w} {m} q{n} ", "$")]
)
def test_a_file_reads_with_the_options_of_its_first_hint(text):
    refused = cli("run", write("m.md", text))
    options = shlex.split(re.search(r"--(?:columns|blank|start) [^;\n]*", refused.err)[0])
    assert (refused.status, cli("run", "m.md", *options, "--input", "b").status) == (2, 0)


needs_shared = pytest.mark.skipif(not SHARED, reason="MUBC_SHARED is not set")


@needs_shared
@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("makers.txt", "--blank 0 --input 000001", ("FIN", 6, "10101")),
        ("makers.tsv", "--blank 0 --input 000001", ("FIN", 6, "10101")),
        ("makers-any-only.txt", "--blank 0 --input 00", ("FIN", 3, "1")),
        ("grid.md", "--input aab", ("accept", 4, "AAb")),
        ("delta.txt", "--input aab", ("accept", 4, "AAb")),
        ("accept-line.csv", "--input ab", ("accept", 3, "ab")),
        ("fence-hides-table.md", "--input abb", ("done", 4, "baa")),
        ("latex-cells.md", "--input abb", ("q1", 4, "baa")),
        ("hint-blank.csv", "--input ABA", ("done", 4, "AAA")),
        ("hint-fence.md", "--input ab", ("done", 3, "ba")),
    ],
)
def test_the_shared_cases(name, options, expected):
    found = cli("run", SHARED / "cases" / "written" / name, *options.split(), "--json").json
    assert (found["outcome"], found["steps"], "".join(found["tape"])) == expected


@needs_shared
@pytest.mark.parametrize("prefix", ["grid", "delta", "rows", "nd-abc"])
def test_public_files_run_as_their_authors_say(prefix):
    corpus = SHARED / "corpus"
    listed = json.loads((corpus / "written.json").read_text("utf-8"))
    files = [each for each in listed if each["file"].startswith(f"written/{prefix}")]
    assert files
    for file in files:
        machine = mubc.load(corpus / file["file"], blank=file["blank"])
        for case in file["cases"]:
            run = mubc.run(machine, input=case["input"])
            assert case["accepted"] in (None, run.outcome == "accept")
            assert case["tape"] is None or case["tape"] == "".join(run.tape)
            assert case["steps"] in (None, run.steps)


def test_a_sentence_that_starts_with_a_keyword_is_no_program():
    with pytest.raises(mubc.MubcError) as refused:
        read("machine learning is another subject")
    assert refused.value.diagnostics[0].code == "formats.unrecognised"


def bad_row(text, code, /, **values):
    return error(text, "table.broken_row", fault=Message(code, **values))


DIAGNOSTICS = [
    error(TWO, "table.several_machines", count=2),
    error(DELTA + "δ(q1, c) = (q0, R)", "table.broken_delta", at=7),
    error(DELTA + "δ(q1, a, b) = (q0, a, b, R, R)", "table.broken_delta", at=7),
    error(DELTA + "δ(q1, x) = (q0, x, R) for any x but a", "table.broken_delta", at=7),
    error(DELTA + "Lastly δ(q1, c) = (q0, c, R).", "table.delta_in_prose", at=7),
    error(DELTA + "δ(q1, c) = (q0, c, R), (q1, c)", "table.broken_delta", at=7),
    error(DELTA + "...", "table.unfinished", at=7),
    error(lines() + "δ(q1, a) = (q1, a, R)", "formats.nondeterministic", first=3, second=6),
    bad_row(DELTA + "δ(q1, c) = (q0, c, up)", "table.not_a_move", text="up"),
    bad_row(GRID.replace("(q2, _, L)", "(q2, L)"), "table.not_an_action", text="(q2, L)"),
    bad_row(GRID.replace("(q2, _, L)", "q2 (go L)"), "table.not_an_action", text="q2 (go L)"),
    bad_row(GRID.replace("(q2, _, L)", "R"), "table.not_an_action", text="R"),
    bad_row(GRID.replace("L) |", "L) | q1,a,R |"), "table.cell_count", count=5, expected=4),
    error(
        "| | 0 | 1 |\n|-|-|-|\n| 0 | 0,1,R | 1,0,R |\n| 1 | 1,0,L | 0,0,L |",
        "table.ambiguous_order",
    ),
    error(DELTA + "... (and so on)", "table.unfinished", at=7),
    error(DELTA + "Step 2: δ(q1, c) → (q0, c, R)", "table.delta_in_prose", at=7),
    error(ROWS + lines(ROW) + "| q2 | * | * | R | end |", "table.wildcard", at=8),
    error(ROWS + lines(ROW) + "| q1 | digit | same | R | q1 |", "table.not_one_symbol", at=8),
    error(ROWS.replace("Hacia", "Idea") + lines(ROW), "table.unknown_headings", headings=("Idea",)),
    error(
        "δ(q0, a) = (q0, A, R)\n\n| Now | In | Out | Way | Then |\n|-|-|-|-|-|\n" + lines(ROW),
        "table.stray_rule",
    ),
    bad_row(ROWS + lines(ROW) + "|q0 … q2|c|c|R|q0|", "table.not_a_state", text="q0 … q2"),
    bad_row(ROWS + lines(ROW) + "| q0 | c | c | R | q0/q1 |", "table.not_a_state", text="q0/q1"),
    error(DELTA + "δ(q0, *) = (q0, *, R) // * = any", "table.wildcard", at=7, symbol="*"),
    error("Here ? means any symbol.\n" + DELTA + "δ(q0, ?) = (q0, ?, R)", "table.wildcard", at=1),
    error(lines() + "acept: q2", "table.says_accept", at=6, state="q2"),
    warning(DELTA + "δ(qO, _) = (q2, _, L)", "table.unreached_state", state="qO"),
    warning(lines() + "F = {q2, q7}", "table.unknown_accepting", states=("q7",)),
    warning(DELTA + "δ(q2, b) = (q2, b, S)", "table.accepting_has_rules", states=("q2",)),
    error(DELTA + "Or let δ(q1, a) = (q1, a, L).", "table.delta_in_prose", at=7),
    error(DELTA + "q1, c, q0, c, R", "table.stray_rule", at=7),
]


@each_case(DIAGNOSTICS)
def test_a_diagnostic_has_its_code_and_values(case):
    case.check()


def test_the_sentences_are_as_in_their_golden_file():
    assert_golden(sentences(DIAGNOSTICS), "format-diagnostics/written.txt")
