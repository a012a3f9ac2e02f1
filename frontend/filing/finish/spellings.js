/** Answers that the official form cannot print as written, for the applicant to approve. */

/** @import { Spelling } from "../../shared/types.js" */
/** @import { Filing } from "../filing.js" */
import { arrange, h, keyed, redraw, setAttributes, setText } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { labelled, PRIVATE, tag, textInput } from "../../shared/widgets.js";
import { card } from "./card.js";

const LONGEST_LINE = 60;

/** @param {Filing} filing */
export function spellingsCard(filing) {
  const list = h("div", { class: "rows" });
  const element = card("spellings", h("p", { class: "hint" }, t("finish.spellings.lead")), list);
  const linesFor = keyed((key) => line(filing, JSON.parse(key)));
  filing.watch(({ finish: { spellings } }) => {
    element.hidden = !spellings.length;
    const lines = linesFor(spellings.map(({ path, value }) => JSON.stringify({ path, value })));
    for (const [index, each] of lines.entries()) each.update(spellings[index]);
    arrange(
      list,
      lines.map((each) => each.form),
    );
  });
  return element;
}

/** @param {Filing} filing @param {{path: string, value: string}} answer */
function line(filing, { path, value }) {
  const input =
    value.length > LONGEST_LINE ? h("textarea", { class: "input", ...PRIVATE }) : textInput();
  const field = labelled(
    t("finish.spellings.printed", { label: filing.layout.label(path) }),
    input,
  );
  const error = h("p", { class: "error-text", role: "alert", id: `${input.id}-error` });
  const status = h("span", { role: "status" });
  const written = h("p", { id: `${input.id}-written` }, t("finish.spellings.written"), " ");
  written.append(h("strong", null, h("bdi", { class: "written" }, value)));
  input.setAttribute("aria-describedby", `${written.id} ${error.id}`);
  input.addEventListener("input", () => filing.refresh());
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const result = await filing.send({ type: "approve_spelling", path, printed: input.value });
    setText(error, result.error?.message ?? "");
    setAttributes(input, { "aria-invalid": result.error && "true" });
  };
  const approve = h("button", { class: "button small" }, t("finish.spellings.approve"));
  let offered = "";
  return {
    form: h(
      "form",
      { class: "stack tight", onsubmit },
      written,
      field,
      error,
      h("div", { class: "cluster" }, approve, status),
    ),
    /** @param {Spelling} spelling */
    update({ printed, approved }) {
      if (printed !== offered && input.value === offered) input.value = printed;
      offered = printed;
      const stands = approved && input.value.trim() === printed;
      approve.ariaDisabled = String(stands);
      redraw(status, stands, () => stands && tag("success", t("finish.spellings.approved")));
    },
  };
}
