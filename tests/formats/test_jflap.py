import pytest

import mubc
from mubc.wording import Message
from tests.formats.cases import each_case, error, sentences, warning
from tests.helpers import read
from tests.support.golden import assert_golden


def state(number, *marks, name=None, body=None):
    tag = "block" if body else "state"
    inner = "".join(f"<{mark}/>" for mark in marks) + (f"<tag>{body}</tag>" if body else "")
    named = f' name="{name}"' if name else ""
    return f'<{tag} id="{number}"{named}><x>1.0</x>{inner}</{tag}>\n'


def arrow(origin, target, reads="", writes="", move="R"):
    fields = {"from": origin, "to": target, "read": reads, "write": writes, "move": move}
    inner = "".join(f"<{tag}>{text}</{tag}>" for tag, text in fields.items() if text is not None)
    return f"<transition>{inner}</transition>\n"


def element(tag, *parts):
    return f"<{tag}>\n{''.join(parts)}</{tag}>\n"


def jff(*parts, kind="turing"):
    body = element("automaton", *parts)
    declaration = '<?xml version="1.0" encoding="UTF-8"?>'
    return f"{declaration}<structure>&#13;<type>{kind}</type>{body}</structure>"


def simple(*arrows):
    return jff(state(0, "initial"), state(1), state(2, "final", name="the end"), *arrows)


def outcome(text, tape, **options):
    result = mubc.run(read(text, tape, **options), max_steps=100)
    return result.steps, result.state, result.outcome, "".join(result.tape)


SKIP_A = element("skip.jff", state(0, "initial", "final"), arrow(0, 0, "a", "A"))
BLOCKS = [
    state(0, "initial", name="one", body="skip.jff"),
    state(1, name="two", body="skip.jff"),
    SKIP_A,
]


@pytest.mark.parametrize(
    ("text", "tape", "expected"),
    [
        (simple(arrow(0, 2, "a", "b")), "a", (1, "the end", "accept", "b")),
        (
            simple(arrow(0, 1, "a", None, None), arrow(1, 1, "b", "b", "L")),
            "ab",
            (2, "q1", "reject", "b"),
        ),
        (simple(arrow(0, 2, None, " ", "S")), "", (1, "the end", "accept", " ")),
        (
            simple(arrow(0, 0, " ", "_"), arrow(0, 2, "_", "x")),
            " _",
            (2, "the end", "accept", "_x"),
        ),
        (simple(arrow(0, 2, "a", "a"), arrow(2, 1, "", "x")), "a", (1, "the end", "accept", "a")),
        (simple(arrow(0, 2, "~", "~")), "z", (1, "the end", "accept", "z")),
        (
            simple(arrow(0, 0, "!b", "x"), arrow(0, 2, "b", "~")),
            "a□b",
            (3, "the end", "accept", "xxb"),
        ),
        (simple(arrow(0, 0, "!", "x")), "ab", (2, "q0", "reject", "xx")),
        (simple(arrow(0, 0, "!□", "x")), "ab", (2, "q0", "reject", "xx")),
        (simple(arrow(0, 1, "!a,b", "x")), "b", (1, "q1", "reject", "x")),
        (
            simple(arrow(0, 1, "a,b}w", "x"), arrow(1, 2, "", "w")),
            "b",
            (2, "the end", "accept", "xb"),
        ),
        (simple(arrow(0, 1, "a,b}w", "x"), arrow(1, 1, "c", "w")), "zc", (2, "q1", "reject", "xz")),
        (
            simple(arrow(0, 2, "", "w"), arrow(0, 1, "a,b}w", "x")),
            "",
            (1, "the end", "accept", "w"),
        ),
        (simple(arrow(0, 1, "~}w", "w")), "c", (1, "q1", "reject", "c")),
        (simple(arrow(0, 2, "a", "b"), arrow(0, 2, "a", "b")), "a", (1, "the end", "accept", "b")),
        (simple(arrow(0, 2, "~", "b"), arrow(0, 2, "~", "b")), "a", (1, "the end", "accept", "b")),
        (simple(arrow(0, 2, "a", "b")), "b", (0, "q0", "reject", "b")),
        (
            jff(state(0, "initial", body="Machine0"), "<Machine0/>", arrow(0, 0, "a", "b")),
            "a",
            (1, "q0", "reject", "b"),
        ),
        (
            jff(*BLOCKS, arrow(0, 1, "~", "~"), kind="turingbb"),
            "aaba",
            (4, "two/q0", "reject", "AAbA"),
        ),
        (jff(*BLOCKS, arrow(0, 1, "c", "c")), "ab", (1, "one/q0", "reject", "Ab")),
        (
            jff(BLOCKS[0], state(1, "final", body="skip.jff"), SKIP_A, arrow(0, 1, "b", "b")),
            "ba",
            (1, "q1", "accept", "ba"),
        ),
        (
            jff(
                *BLOCKS,
                '<transition block="true"><from>0</from><to>1</to><read>b</read></transition>',
            ),
            "ab",
            (2, "two/q0", "reject", "Ab"),
        ),
        (
            jff(
                state(0, "initial", name="outer", body="Machine7"),
                state(1, "final"),
                element("Machine7", *BLOCKS, arrow(0, 1, "b", "B")),
                arrow(0, 1, "c", "C"),
            ),
            "abac",
            (4, "q1", "accept", "ABAC"),
        ),
    ],
)
def test_what_a_file_means(text, tape, expected):
    assert outcome(text, tape) == expected


def test_reads_that_overlap_on_several_tapes_are_refused_even_if_they_agree():
    def machine(*reads):
        second = '<read tape="2"/><write tape="2"/><move tape="2">S</move></transition>'
        arrows = (arrow(0, 2, each, "b").replace("</transition>", second) for each in reads)
        return with_tapes(2, simple(*arrows))

    error(machine("~", "a"), "formats.nondeterministic").check()
    assert mubc.run(read(machine("~", "~"), "a")).outcome == "accept"


def test_a_comment_may_stand_in_for_the_declaration():
    text = "<!--Created with JFLAP 6.4.-->" + simple(arrow(0, 2, "a", "b")).partition("?>")[2]
    assert outcome(text, "a") == (1, "the end", "accept", "b")


def test_version_4_has_no_automaton_element():
    text = simple(arrow(0, 2, "a", "b")).replace("<automaton>", "").replace("</automaton>", "")
    assert outcome(text, "a") == (1, "the end", "accept", "b")


def version_8(tapes=1, kind="turing"):
    def named(tag, number):
        return f"<{tag}><name>s{number}</name><id>{number}</id></{tag}>"

    def transition(origin, target, reads, writes):
        fields = (
            f"<read0>{reads}</read0><write0>{writes}</write0><move0>R</move0><tapes>{tapes}</tapes>"
        )
        return f"<transition>{fields}{named('to', target)}{named('from', origin)}</transition>"

    parts = {
        "final_states": named("state", 1),
        "transition_set": transition(0, 1, "~", "!") + transition(1, 0, "a", "□"),
        "blank_symbol": "<value>□</value>",
        "start_state": named("state", 0),
        "state_set": named("state", 0) + named("state", 1),
    }
    inner = "".join(f'<structure type="{name}">{body}</structure>' for name, body in parts.items())
    machine = f'<structure type="{kind}"><tapes>{tapes}</tapes>{inner}</structure>'
    return f'<structure type="editor_panel">{machine}</structure>'


def test_version_8_reads_literally_and_accepts_only_where_it_stops():
    assert outcome(version_8(), "~") == (1, "s1", "accept", "!")
    assert outcome(version_8(), "~a") == (2, "s0", "reject", "!")
    assert outcome(version_8(), "a") == (0, "s0", "reject", "a")


def doubling_blocks(levels):
    def level(n):
        return state(0, "initial", body=f"b{n + 1}") + state(1, body=f"b{n + 1}")

    bodies = (element(f"b{n}", level(n)) for n in range(1, levels))
    return jff(level(0), *bodies, element(f"b{levels}", state(0, "initial")))


def with_tapes(count, text):
    return text.replace("</type>", f"</type>\n<tapes>{count}</tapes>")


DIAGNOSTICS = [
    error(jff(state(0, "initial"), kind="fa"), "jflap.not_turing", kind="fa"),
    error(version_8(kind="fsa"), "jflap.not_turing", kind="fsa"),
    error(version_8(kind="block_tm"), "jflap.blocks_of_version_8"),
    error(version_8(2).replace("2</tapes><to>", "1</tapes><to>", 1), "jflap.wrong_tapes", tapes=2),
    error(with_tapes(20, simple()), "formats.tape_count", at=2, limit=10),
    error(with_tapes(2, jff(*BLOCKS)), "jflap.blocks_and_tapes"),
    error(simple(arrow(0, 1, "a").replace("<read>", '<read tape="2">')), "jflap.stray_field"),
    error(
        simple(arrow(0, 1, "a", "~"), arrow(0, 2, "a", "b")),
        "formats.nondeterministic",
        first=5,
        second=6,
        symbol="a",
    ),
    error(simple(arrow(0, 1, "!a", "b"), arrow(0, 2, "b", "b")), "formats.nondeterministic"),
    error(simple(arrow(0, 1, "~", "b"), arrow(0, 2, "", "b")), "formats.nondeterministic"),
    error(
        simple(arrow(0, 1, "!a", "b"), arrow(0, 2, "!b", "b")),
        "formats.nondeterministic",
        symbol=Message("jflap.any_other_symbol"),
    ),
    *(
        error(simple(arrow(0, 2, one, "~"), arrow(0, 2, other, write)), "formats.nondeterministic")
        for one, other, write in [
            ("~", "a", "a"),
            ("a", "~", "~"),
            ("!b", "a", "a"),
            ("!a", "!b", "~"),
            ("a", "a", "a"),
            ("!a", "a}w", "~"),
        ]
    ),
    error(simple(arrow(0, 1, "a,b}w"), arrow(0, 2, "c")), "jflap.list_hides_others", at=5),
    warning(jff(state(0, "initial"), arrow(0, 0, "a")), "jflap.no_final_state"),
    error(simple(arrow(0, 7, "a", "b")), "jflap.unknown_id", id="7"),
    error(simple(state(0)), "jflap.no_id"),
    error(simple(arrow(0, 1, "ab", "b")), "jflap.not_a_symbol", text="ab"),
    error(simple(arrow(0, 1, "a", "b", "U")), "jflap.not_a_move", text="U"),
    error(jff(), "jflap.no_start"),
    error(jff(state(0)), "jflap.no_start", advice=Message("jflap.mark_a_start", state="q0")),
    error(simple(state(3, "initial")), "jflap.second_start"),
    error(simple()[:-20], "xml.invalid"),
    error(jff(state(0, "initial", body="gone.jff")), "jflap.missing_body", block="gone.jff"),
    error(
        jff(state(0, "initial", body="a"), element("a", state(0, "initial", body="a"))),
        "jflap.recursive_block",
    ),
    error(jff(state(0, "initial", body="a"), element("a", state(0))), "jflap.block_without_start"),
    error(doubling_blocks(40), "jflap.blocks_too_large"),
    warning(simple(arrow(2, 1, "a", "b")), "jflap.leaves_final_state", at=5),
    warning(simple(arrow(0, 1, "a,b}w", "x")), "jflap.list_ignored", at=5),
    warning(simple(arrow(0, 1, "!a,b", "x")), "jflap.read_cut_short", text="!a,b", kept="!a"),
    warning("0 _ _ r halt", "jflap.accepts_on", to="jflap", halts=("halt",)),
    warning("0 _ _ r halt-no", "jflap.never_accepts", to="jflap"),
    warning(
        "0 a a r 0 ; $INITIAL_TAPE: aa\n0 _ _ r accept",
        "jflap.input_dropped",
        to="jflap",
        tape="aa",
    ),
]


@each_case(DIAGNOSTICS)
def test_a_diagnostic_has_its_code_and_values(case):
    case.check()


def test_the_sentences_are_as_in_their_golden_file():
    assert_golden(sentences(DIAGNOSTICS), "format-diagnostics/jflap.txt")


def test_a_blocks_body_is_found_without_the_spaces_of_its_name():
    text = """<structure><type>turingbb</type><automaton>
    <block id="0" name="step on"><tag>one step  on.jff</tag><initial/></block>
    <state id="1" name="end"><final/></state>
    <transition><from>0</from><to>1</to><read>a</read><write>c</write><move>S</move></transition>
    <onestepon.jff><state id="0"><initial/></state><state id="1"><final/></state>
    <transition><from>0</from><to>1</to><read>a</read><write>b</write><move>R</move></transition>
    </onestepon.jff></automaton></structure>"""
    assert outcome(text, "aa") == (2, "end", "accept", "bc")
