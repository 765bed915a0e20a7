// The table of stacks by shapes.

import { editCard, editStack, removeShape } from "./cards.js";
import { button, byId, fill, make, page, sign } from "./dom.js";
import { failureBox, notify } from "./notices.js";
import { focusOption } from "./options.js";
import { ask } from "./python.js";
import { rowControls } from "./row.js";
import { current, edit, open, settings } from "./workspace.js";
import * as signs from "./signs.js";
import { language, say } from "./words.js";

/** @typedef {import("./types.js").Table} Table */

/**
 * @param {import("./types.js").Reading} reading
 * @param {import("./types.js").Legend} legend The shapes that the compiler chose.
 */
export function showTable(reading, legend) {
  const chosen = new Map(legend);
  const table = reading.table && {
    ...reading.table,
    symbols: reading.table.symbols.map((s) => ({ ...s, shapes: chosen.get(s.name) ?? s.shapes })),
  };
  byId("table-parts").hidden = !table;
  // An example's own comment is in English, so the gallery speaks for it.
  const exhibit = page.gallery.find((each) => each.reading?.about === reading.about);
  const caption = reading.about && exhibit?.captions[language];
  fill(byId("about"), caption ? `${caption.title}. ${caption.about}` : reading.about);
  fill(byId("fixed"), ...whyFixed(table));
  if (!table) return;
  showRow(table, reading.format === "mub" || !table.fixed);
  byId("table-tools").hidden = Boolean(table.fixed);
  byId("add-shape").onclick = () => edit("add_shape", { shown: signs.legendOf(table) });
  byId("remove-shape").onclick = () => removeShape(table);
  byId("remove-shape").hidden = table.symbols.length < 2;
  fill(byId("cards-help"), say(table.fixed ? "cards_reading" : "cards_help"));
  const heads = table.symbols.map(({ name }) =>
    make("th", { scope: "col" }, ...signs.namedSign(table.symbols, name)),
  );
  const corner = make("td", { className: "corner" }, say("in_the_ring"));
  fill(
    byId("table"),
    make("thead", {}, make("tr", {}, corner, ...heads)),
    make("tbody", {}, ...table.stacks.map((_, at) => stackLine(table, at))),
  );
}

/**
 * @param {Table} table
 * @param {boolean} canChange
 */
function showRow(table, canChange) {
  /** @param {import("./types.js").Row} row */
  const set = (row) => edit("row", { ...row, shown: signs.legendOf(table) });
  const { row, symbols } = table;
  const another = button(say("another_input"), () => focusOption("input"), { className: "link" });
  fill(byId("row"), ...(row ? rowControls("row", symbols, row, canChange ? set : null) : []));
  fill(
    byId("row-help"),
    !row && `${say("row_too_long")} `,
    row && canChange ? say("row_help") : another,
  );
}

/** @param {import("./types.js").UniversalRow | null} row Null unless the dance is of one. */
export function showUniversalRow(row) {
  const heading = row ? "rows_tape" : "first_row";
  fill(byId("row-heading"), say(heading)).dataset.say = heading;
  byId("save-row").hidden = !row;
  if (!row) return void fill(byId("universal-row"));
  const parts = row.parts.map(([label, shapes]) =>
    make("div", {}, make("span", {}, ...signs.shapeSigns(shapes)), label && make("small", {}, label)),
  );
  const ariaLabel = [...row.parts.map(([, shapes]) => shapes).join("")].join(" ");
  fill(
    byId("universal-row"),
    make("div", { className: "titled" }, make("h2", {}, say("row_to_dance")), row.size),
    parts.length
      ? make("div", { className: "parts", role: "img", ariaLabel }, ...parts)
      : make("p", { className: "note" }, say("row_too_long")),
  );
}

/** @param {Table | null} table */
function whyFixed(table) {
  if (!table) return [make("p", {}, say("no_table"))];
  if (!table.fixed) return [];
  return [make("p", {}, say(`fixed_${table.fixed}`)), button(say("plain_copy"), plainCopy)];
}

async function plainCopy() {
  const { options } = current();
  try {
    const copy = await ask("table_edits.plain_copy", settings());
    open({ ...copy, options: { ...options, input: "", columns: "", blank: "", start: "" } });
  } catch (error) {
    notify(failureBox(say("could_not"), error));
  }
}

/**
 * @param {Table} table
 * @param {number} at
 */
function stackLine(table, at) {
  const stack = table.stacks[at];
  const head = fill(
    button("", () => editStack(table, at), { id: `stack-${at}`, disabled: Boolean(table.fixed) }),
    signs.numeral(at + 1),
    make("span", { className: "name" }, stack.name),
    stack.activity && make("small", {}, stack.activity),
  );
  const cards = stack.cards.map((_, column) => make("td", {}, cardButton(table, at, column)));
  return make("tr", {}, make("th", { scope: "row" }, head), ...cards);
}

/**
 * @param {Table} table
 * @param {number} at
 * @param {number} column
 */
function cardButton(table, at, column) {
  const [card, symbol] = [table.stacks[at].cards[column], table.symbols[column]];
  const face = button("", () => editCard(table, at, column), {
    id: `card-${at}-${column}`,
    className: "card",
    disabled: Boolean(table.fixed),
  });
  let says = say(card ? "never_played" : "no_rule");
  if (!card || card.outcome === "mistake") {
    face.classList.add("empty");
    fill(face, says);
  } else {
    const number = signs.numberOf(table, card.next);
    const outcome = card.outcome && signs.outcomeWord(card.outcome);
    const then = outcome || say("stack_number", { number });
    says = `${signs.symbolNamed(table.symbols, card.write).shown}, ${say(card.move)}, ${then}`;
    fill(
      face,
      signs.symbolSign(table.symbols, card.write),
      card.move === "stay" ? make("small", {}, say("stay")) : sign(card.move),
      make(
        "span",
        { className: "then" },
        signs.numeral(number),
        outcome && make("small", {}, outcome),
      ),
    );
  }
  face.ariaLabel = face.title = say("card_label", { stack: at + 1, shape: symbol.shown, says });
  return face;
}

byId("add-stack").onclick = () => edit("add_stack", { stem: say("stem") });
