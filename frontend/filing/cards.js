/** Suggestions with the applicant's Accept and Reject. */

/** @import { Proposal, View } from "../shared/types.js" */
/** @import { Filing } from "./filing.js" */
import { announce } from "../shared/announce.js";
import { arrange, h, keyed, setText } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { proposalCard } from "../shared/proposal.js";
import { button, icon, labelled, textInput } from "../shared/widgets.js";

const READING_MS = 800;

/**
 * A suggestion can be replaced just as the applicant presses. The button then rests a moment.
 * @returns {(proposals: Proposal[], buttonOf: (index: number) => Element) => void}
 */
function restWhenReplaced() {
  /** Paths and ids. @type {Set<string>} */
  let shown = new Set();
  return (proposals, buttonOf) => {
    for (const [index, { path, id }] of proposals.entries()) {
      if (!shown.has(path) || shown.has(id)) continue;
      const resting = buttonOf(index);
      resting.ariaDisabled = "true";
      setTimeout(() => resting.removeAttribute("aria-disabled"), READING_MS);
    }
    shown = new Set(proposals.flatMap(({ path, id }) => [path, id]));
  };
}

/** A list of cards that keeps each one, and a reason half typed in it, while others come and go.
 * @param {Filing} filing @param {boolean} named see `proposalCard` */
export function cardList(filing, named) {
  const element = h("div", { class: "stack" });
  const cardsFor = keyed((id) => card(filing, id, named));
  const rest = restWhenReplaced();
  return {
    element,
    /** @param {Proposal[]} proposals @param {View} view */
    update(proposals, view) {
      const cards = cardsFor(proposals.map(({ id }) => id));
      for (const [index, each] of cards.entries()) each.update(proposals[index], view);
      rest(proposals, (index) => cards[index].yes);
      arrange(
        element,
        cards.map((each) => each.element),
      );
    },
  };
}

/** One button for every suggestion that is on show beside it. @param {Filing} filing */
export function acceptAll(filing) {
  /** @type {string[]} */
  let shown = [];
  const label = h("span");
  const rest = restWhenReplaced();
  const element = button([icon("check"), label], async () => {
    const ids = shown;
    const unseen = withNeeds(filing.view, ids).filter((id) => !ids.includes(id));
    if (unseen.length && !(await filing.agreeTo(unseen))) return;
    await decide(filing, element, { type: "accept", proposals: [...unseen, ...ids] });
  });
  return {
    element,
    /** @param {Proposal[]} proposals */
    update(proposals) {
      shown = proposals.filter(({ dormant }) => !dormant).map(({ id }) => id);
      rest(proposals, () => element);
      element.hidden = shown.length < 2;
      setText(label, t("page.accept.all", { count: shown.length }));
    },
  };
}

/** @param {View} view @param {string[]} ids */
function withNeeds({ queue }, ids) {
  const all = new Set(ids);
  for (const id of all) {
    for (const needed of queue.find((each) => each.id === id)?.needs ?? []) all.add(needed);
  }
  return [...all];
}

/** @param {Filing} filing @param {string} id @param {boolean} named */
function card(filing, id, named) {
  /** @type {string[]} */
  let needs = [];
  const acceptLabel = h("span");
  const accept = () => decide(filing, element, { type: "accept", proposals: [...needs, id] });
  const reject = button([icon("close"), t("page.reject")], () => askWhy(true), "button small");
  const yes = button([icon("check"), acceptLabel], accept, "button primary small");
  const choices = h("div", { class: "cluster" }, yes, reject);

  const reason = textInput({ maxlength: 500 });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    decide(filing, element, { type: "reject", proposals: [id], reason: reason.value || null });
  };
  const why = h(
    "form",
    { class: "stack tight", hidden: true, onsubmit },
    labelled(t("page.reject.why"), reason),
    h(
      "div",
      { class: "cluster" },
      h("button", { class: "button danger small" }, t("page.reject.confirm")),
      button(t("common.cancel"), () => askWhy(false), "button small"),
    ),
  );
  /** @param {boolean} asking */
  function askWhy(asking) {
    choices.hidden = asking;
    why.hidden = !asking;
    (asking ? reason : reject).focus();
  }

  const { element, update } = proposalCard(filing.layout, { actions: [choices, why], named });
  return {
    element,
    yes,
    /** @param {Proposal} proposal @param {View} view */
    update(proposal, view) {
      needs = proposal.needs;
      setText(acceptLabel, t(needs.length ? "page.accept.together" : "page.accept"));
      update(proposal, view);
    },
  };
}

/**
 * Send a decision, then put focus on the next suggestion, or else on what the card stood under.
 * @param {Filing} filing @param {HTMLElement} source
 * @param {{type: "accept" | "reject", proposals: string[], reason?: string | null}} command
 */
async function decide(filing, source, command) {
  if (source.ariaBusy) return;
  const later = [...document.querySelectorAll(".proposal")].filter(
    (other) => source.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  const places = [...later, source.closest(".question"), document.querySelector("h1")];
  source.ariaBusy = "true";
  const result = await filing.run(command);
  source.ariaBusy = null;
  if (!result) return;
  const count = (result.accepted ?? result.rejected).length;
  announce(t(`page.heard.${command.type}`, { count }));
  filing.afterRefresh(() => {
    const focused = document.activeElement;
    if (focused !== document.body && !source.contains(focused)) return;
    /** @type {HTMLElement | undefined} */ (places.find((place) => place?.isConnected))?.focus();
  });
}
